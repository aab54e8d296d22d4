//! The orthodox pieces and the tools, right under the board.

use std::sync::Arc;

use leptos::prelude::*;

use super::{
    board::Drag,
    studio::Studio,
    widgets::{Button, button, choice, div, group, icons, image, live, text, when},
};
use crate::{
    board::{Color, MarkColor, Piece, Role},
    editor::{Pairing, Tool},
    render::{self, Style},
    share::snippets,
};

/// A piece's picture in the present theme and colours, as an address for an `img`.
pub(super) fn picture(studio: Studio, piece: &Piece) -> String {
    let mut style: Style = studio.style.get();
    style.square = 100;
    snippets::data_uri(&render::draft_piece(piece, &style, &studio.themes.read()))
}

fn tool_button(studio: Studio, name: &str, tool: Tool) -> Button {
    let own = tool.clone();
    let take = move || {
        studio.hand.update(|hand| (hand.tool, hand.picked) = (tool.clone(), None));
        studio.say(&match &tool {
            Tool::Move => "Drag a piece, or pick it and then its new square.".to_owned(),
            Tool::Place(piece) => format!("Pick empty squares to place a {piece}."),
            Tool::Erase => "Pick pieces to remove them.".to_owned(),
            Tool::Hole => {
                "Pick squares to cut them out of the board, or to put them back.".to_owned()
            }
            Tool::Mark => {
                "Drag for an arrow, or tap for a ring. The same again removes it.".to_owned()
            }
        });
    };
    button(name, take).pressed(move || studio.hand.read().tool == own)
}

pub(super) fn piece_button(studio: Studio, piece: Piece) -> Button {
    let button = tool_button(studio, &piece.to_string(), Tool::Place(piece.clone())).class("piece");
    button.face(image("", "", live(move || picture(studio, &piece))))
}

pub(super) fn view(studio: Studio, drag: Drag, picker_open: RwSignal<bool>) -> AnyView {
    let men = Color::ALL.into_iter().flat_map(|color| Role::DESCENDING.map(|role| role.of(color)));
    let pieces = group(
        "pieces",
        "Pieces",
        men.map(|man| piece_button(studio, man.into()).piece(Piece::from(man).name()).view())
            .collect(),
    );
    let tools = [
        ("Move pieces", icons::MOVE, Tool::Move),
        ("Eraser", icons::ERASE, Tool::Erase),
        ("Arrows and marks", icons::ARROW, Tool::Mark),
        ("Holes", icons::HOLE, Tool::Hole),
    ];
    let mut tools: Vec<_> = tools
        .into_iter()
        .map(|(name, icon, tool)| tool_button(studio, name, tool).icon(icon).view())
        .collect();
    tools.push(
        button("More pieces", move || picker_open.update(|open| *open ^= true))
            .class("more")
            .pressed(move || picker_open.get())
            .view(),
    );
    let is_marking = move || studio.hand.read().tool == Tool::Mark;
    let options = [
        when(is_marking, move || vec![inks(studio)]),
        when(move || !is_marking(), move || vec![pairs(studio)]),
    ];
    let second_row =
        div("tools", [group("row", "Tools", tools)].into_iter().chain(options).collect());
    view! { <div class="palette" on:pointerdown=move |event| drag.start_in_palette(&event)>{pieces}{second_row}</div> }.into_any()
}

fn pairs(studio: Studio) -> AnyView {
    let choose = move |place: usize| {
        studio.set_pairing([Pairing::Off, Pairing::Mirror, Pairing::Rotate][place])
    };
    let chosen = live(move || studio.settings.read().pairing as usize);
    div(
        "row",
        vec![
            text("span", "hint", "Pairs"),
            choice("Pairs", &["Asymmetric", "Mirrored", "180°"], chosen, Arc::new(choose)),
        ],
    )
}

fn inks(studio: Studio) -> AnyView {
    let choose = move |place: usize| studio.hand.write().ink = MarkColor::ALL[place];
    choice(
        "Colour of marks",
        &["Green", "Red", "Blue", "Yellow", "Black"],
        live(move || studio.hand.read().ink as usize),
        Arc::new(choose),
    )
}
