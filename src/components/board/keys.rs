//! The keys of the board.

use chesscode::board::{Color, Figure, Piece};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, KeyboardEvent};

use super::{Drag, drag::target_square};
use crate::state::Edit;

/// Moves the focus to the square at a column and a row.
pub fn focus(grid: &Element, (column, row): (i32, i32)) {
    let square =
        grid.children().item(row as u32).and_then(|row| row.children().item(column as u32));
    square.into_iter().for_each(|square| drop(square.unchecked_into::<HtmlElement>().focus()));
}

pub fn press(drag: Drag, event: &KeyboardEvent) {
    let editor = drag.editor;
    let (Some(square), Some(grid)) = (target_square(event), drag.grid.get_untracked()) else {
        return;
    };
    if event.ctrl_key() || event.meta_key() || event.alt_key() {
        return;
    }
    let (layout, pairing) = (drag.layout.get_untracked(), editor.pairing.get_untracked());
    let (column, row) = layout.place(square);
    let go = |column, row| {
        if let Some(square) = layout.square_at(column, row) {
            focus(&grid, (column, row));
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
        "Delete" | "Backspace" => editor.edit(&Edit::Remove(square, pairing)),
        "*" => editor.edit(&Edit::ToggleHole(square, pairing)),
        "Escape" => {
            drag.tools.release();
            drag.press.set(None);
        }
        key => {
            let Some(letter) = key.parse::<char>().ok() else { return };
            let Some(kind) = editor.document.read_untracked().letters.kind(letter) else { return };
            let color = if letter.is_ascii_uppercase() { Color::White } else { Color::Black };
            editor.edit(&Edit::Place(
                square,
                Piece::new(Figure::upright(color, kind), None),
                pairing,
            ));
        }
    }
    event.prevent_default();
}
