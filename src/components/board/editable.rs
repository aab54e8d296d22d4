//! The editor's board, and the lines under it.

use chesscode::Status;
use leptos::prelude::*;

use super::{Drag, drag::Ghost, overlay, picture::Board, squares::Squares, strip::BoardStrip};
use crate::{
    components::{
        later::{Later, Part},
        widgets::{Announcement, When},
    },
    stores::{MessageStore, Studio},
};

#[component]
pub fn EditableBoard() -> impl IntoView {
    let (studio, message, drag) =
        (expect_context::<Studio>(), expect_context::<MessageStore>(), expect_context::<Drag>());
    let hints = Memo::new(move |_| {
        message.state.read().verdict.offers.first().map_or(Vec::new(), |offer| offer.marks.clone())
    });
    view! {
        <div class=move || if studio.hand.read().draws_lines() { "stage drawing" } else { "stage" }.to_owned()>
            <Board document=studio.pictured style=studio.style themes=studio.themes>
                <div class="overlay" aria-hidden="true" inner_html=move || overlay::markup(studio, drag, hints.get())></div>
                <Squares drag />
                <When is=move || studio.document.read().hands.is_some()><Later part=Part::Pockets quiet=true /></When>
                <When is=message.is_stale>
                    <div class="stale"><p>"This board is not your message yet"</p></div>
                </When>
            </Board>
            <Ghost drag />
        </div>
    }
}

/// The state of the game, the last change, and the other boards.
#[component]
pub fn BoardStatus() -> impl IntoView {
    let studio = expect_context::<Studio>();
    let message = expect_context::<MessageStore>();
    let is_message =
        Memo::new(move |_| message.state.read().has_message() || studio.is_reading.get());
    let state = Memo::new(move |_| match studio.document.read().status() {
        // A message's board is not meant to be legal, an empty one has not begun to be, and drops have rules of their own.
        Status::Illegal(_)
            if is_message.get()
                || studio.document.read().hands.is_some()
                || studio.document.read().diagram.pieces().next().is_none() =>
        {
            String::new()
        }
        // A problem's stipulation says who moves.
        Status::Quiet(_) if studio.document.read().problem.is_some() => String::new(),
        status => status.to_string(),
    });
    view! {
        <div class="status">
            <Announcement class="state" text=state />
            <Announcement class="remark" text=studio.remark />
            <BoardStrip />
        </div>
    }
}
