//! The editor's board, and the lines under it.

use leptos::prelude::*;

use super::{Drag, drag::Ghost, overlay, picture::Board, squares::Squares, strip::BoardStrip};
use crate::{
    components::widgets::{Announcement, When},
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
        <div class="stage">
            <Board document=studio.pictured style=studio.style themes=studio.themes>
                <div class="overlay" aria-hidden="true" inner_html=move || overlay::markup(studio, drag, hints.get())></div>
                <Squares drag />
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
    let state = Memo::new(move |_| studio.document.read().status().to_string());
    view! {
        <div class="status">
            <Announcement class="state" text=state />
            <Announcement class="remark" text=studio.remark />
            <BoardStrip />
        </div>
    }
}
