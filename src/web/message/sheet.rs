//! The printable puzzle: diagrams and set-up lists, a key for classic, and the answer on its own page.

use leptos::prelude::*;

use super::Messenger;
use crate::{
    board::{Color, Document, Square},
    message::{Scheme, classic},
    render::{self, PRESETS},
    share::snippets,
    web::widgets::{button, dialog, div, dynamic, element, image, live, text},
};

pub(in crate::web) fn view(messenger: Messenger) -> AnyView {
    let content = move || {
        vec![
            button("Print", || drop(window().print())).class("primary").view(),
            dynamic(move || pages(messenger)),
        ]
    };
    dialog("sheet", "Printable sheet", messenger.sheet_open, live(content))
}

fn pages(messenger: Messenger) -> Vec<AnyView> {
    let studio = messenger.studio;
    let mut style = studio.style.get();
    style.set_colors(PRESETS[PRESETS.len() - 1].1);
    (style.coordinates, style.square) = (true, 100);
    let boards = studio.work().boards;
    let figure = |(board, number): (&Document, usize)| {
        let source = snippets::data_uri(&render::draft_board(board, &style, &studio.themes.read()));
        let mut parts = vec![image("", "Chess diagram", live(move || source.clone()))];
        parts.extend((boards.all().len() > 1).then(|| text("h4", "", &format!("Board {number}"))));
        parts.extend(
            Color::ALL.map(|color| text("p", "", &snippets::set_up_list(&board.diagram, color))),
        );
        div("figure", parts)
    };
    let mut puzzle = vec![
        text("h3", "", "What does the board say?"),
        div("figures", boards.all().iter().zip(1..).map(figure).collect()),
    ];
    if messenger.scheme() == Scheme::Classic {
        puzzle.push(key());
    }
    let is_on_board = messenger.typed.error().is_none() && !messenger.text().is_empty();
    let (answer, method) = match messenger.scheme() {
        _ if !is_on_board => ("These boards hold no message.".to_owned(), String::new()),
        Scheme::Classic => (messenger.text().to_ascii_uppercase(), "Classic Chesscode.".to_owned()),
        scheme if messenger.passphrase.read().is_empty() => {
            (messenger.text(), format!("The {scheme} scheme of Chesscode Studio."))
        }
        scheme => (
            messenger.text(),
            format!("The {scheme} scheme of Chesscode Studio, with a passphrase."),
        ),
    };
    vec![
        div("page", puzzle),
        div(
            "page",
            vec![text("h3", "", "Answer"), text("p", "answer", &answer), text("p", "", &method)],
        ),
    ]
}

fn key() -> AnyView {
    let cell = |(&character, number): (&u8, u8)| {
        let character =
            if character == b' ' { "space".to_owned() } else { char::from(character).to_string() };
        element(
            "li",
            "",
            vec![
                text("b", "", &character),
                text("small", "", &Square::from_number(number).to_string()),
            ],
        )
    };
    let cells: Vec<_> = classic::ALPHABET.iter().zip(0..).collect();
    let steps = "The white king’s square is the first character in this table. The black king, the white queen and the black queen \
                 give the next three. For each of these, first step back one place in the table for every earlier one of the four \
                 that stands before it in the order a1, b1 … h1, a2 and so on. After f5 come g5, h5 and a6.";
    div(
        "key",
        vec![
            text("h4", "", "Key to the first four characters"),
            text("p", "", steps),
            element("ol", "", cells.into_iter().map(cell).collect()),
        ],
    )
}
