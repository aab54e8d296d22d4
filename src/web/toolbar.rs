//! The buttons above the board.

use leptos::prelude::*;

use super::{
    studio::Studio,
    widgets::{button, div, group, icons},
};
use crate::{board::Document, editor::Pairing};

pub(super) fn view(studio: Studio) -> AnyView {
    let new_diagram = move || {
        studio.begin(Document::default(), "An empty board. Pieces are placed in mirrored pairs.");
        studio.set_pairing(Pairing::Mirror);
    };
    let read = move || {
        studio.begin(
            Document::default(),
            "Set up the pieces as you see them, and the message will follow.",
        );
        studio.is_reading.set(true);
    };
    let starts = vec![
        button("New diagram", new_diagram).view(),
        button("Read a board", read).view(),
        button("Start position", move || studio.begin(Document::start(), "The start position."))
            .view(),
    ];
    let changes = vec![
        button("Undo", move || studio.undo())
            .icon(icons::UNDO)
            .enabled(move || studio.history.read().can_undo())
            .view(),
        button("Redo", move || studio.redo())
            .icon(icons::REDO)
            .enabled(move || studio.history.read().can_redo())
            .view(),
        button("Flip view", move || studio.change(None, |work| work.style.view = !work.style.view))
            .icon(icons::FLIP)
            .view(),
        button("Coordinates", move || studio.change(None, |work| work.style.coordinates ^= true))
            .icon(icons::COORDINATES)
            .pressed(move || studio.style.read().coordinates)
            .view(),
    ];
    group("toolbar", "Board actions", vec![div("row", starts), div("row", changes)])
}
