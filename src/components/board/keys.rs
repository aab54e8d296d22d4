//! The keys of the board.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, KeyboardEvent};

use super::{Drag, drag::target_square};
use chesscode::board::Square;

use crate::{state::Edit, stores::Studio};

pub fn focus(grid: &Element, square: Square) {
    if let Ok(Some(element)) = grid.query_selector(&format!("[data-square={square}]")) {
        drop(element.unchecked_into::<HtmlElement>().focus());
    }
}

pub fn press(studio: Studio, drag: Drag, event: &KeyboardEvent) {
    let (Some(square), Some(grid)) = (target_square(event), drag.grid.get_untracked()) else {
        return;
    };
    if event.ctrl_key() || event.meta_key() || event.alt_key() {
        return;
    }
    let (layout, pairing) = (drag.layout.get_untracked(), studio.pairing());
    let (column, row) = layout.place(square);
    let go = |column, row| {
        if let Some(square) = layout.square_at(column, row) {
            focus(&grid, square);
            drag.hover.set(Some(square));
        }
    };
    match event.key().as_str() {
        "ArrowLeft" => go(column - 1, row),
        "ArrowRight" => go(column + 1, row),
        "ArrowUp" => go(column, row - 1),
        "ArrowDown" => go(column, row + 1),
        "Home" => go(0, row),
        "End" => go(i32::from(layout.size.files()) - 1, row),
        "Enter" | " " => drag.tap(square),
        "Delete" | "Backspace" => studio.edit(&Edit::Remove(square, pairing)),
        "*" => studio.edit(&Edit::ToggleHole(square, pairing)),
        "Escape" => {
            studio.hand.update(|hand| (hand.picked, hand.held) = (None, None));
            drag.press.set(None);
        }
        key => match key.as_bytes() {
            &[letter]
                if let Ok(piece) =
                    format!("{}{key}", if letter.is_ascii_uppercase() { 'w' } else { 'b' })
                        .parse() =>
            {
                studio.edit(&Edit::Place(square, piece, pairing));
            }
            _ => return,
        },
    }
    event.prevent_default();
}
