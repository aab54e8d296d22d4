//! How a message becomes a position.

use leptos::prelude::*;

use super::Messenger;
use crate::{
    chess::{Board, square_names},
    message::{Scheme, classic},
    web::widgets::{dynamic, element, hint, pointer, text},
};

pub(super) fn view(messenger: Messenger) -> AnyView {
    dynamic(move || match messenger.scheme() {
        Scheme::Classic => classic_parts(messenger),
        Scheme::Dense => vec![hint(
            "The text is compressed, given a 16-bit check, and read as one large number. Every way to set out pieces of one \
             chess set has its own number, the emptiest boards first. All the pieces together carry all the text, so one that \
             is out of place fails the check, and can usually be found.",
        )],
        Scheme::Natural => vec![hint(
            "The compressed text and a check choose the material and then each piece’s square, at the odds of a model of real \
             games. Positions with a check or a hanging piece are passed over. This fools a glance, not a statistical test.",
        )],
    })
}

fn classic_parts(messenger: Messenger) -> Vec<AnyView> {
    let board = Board::try_from(&messenger.studio.document.read().diagram);
    let row = |part: classic::Part| {
        let cells = vec![
            text("code", "", &part.text.replace(' ', "␣")),
            text("span", "", &format!("{}: {}", part.pieces, square_names(part.squares))),
        ];
        pointer("", messenger.studio.highlight, part.squares, cells)
    };
    let rows =
        board.map_or(Vec::new(), |board| classic::explain(&board)).into_iter().map(row).collect();
    let words = "Pieces are placed in a fixed order, and each group’s choice among the free squares spells its characters. \
                 There is no check. Point at a group to see it on the board.";
    vec![hint(words), element("ol", "parts", rows)]
}
