//! The board that can be changed, and the lines under it.

use chesscode::{Status, render::Themes};
use leptos::prelude::*;

use super::{Drag, drag::Ghost, overlay, picture::Board, pockets::Pockets, squares::Squares};
use crate::{
    components::widgets::Announcement,
    stores::{Editor, Landmarks, sentences},
};

/// Its children lie over it.
#[component]
pub fn EditableBoard(#[prop(optional)] children: Option<Children>) -> impl IntoView {
    let drag = expect_context::<Drag>();
    let editor = expect_context::<Editor>();
    let landmarks = expect_context::<Landmarks>();
    let themes = expect_context::<RwSignal<Themes>>();
    let hints = Memo::new(move |_| {
        editor.message.read().verdict.offers.first().map_or(Vec::new(), |offer| offer.marks.clone())
    });
    let overlay = Memo::new(move |_| overlay::markup(drag, hints.get()));
    view! {
        <div class=move || if editor.tools.hand.read().draws_lines() { "stage drawing" } else { "stage" } node_ref=landmarks.stage>
            <Board document=editor.pictured style=editor.style themes=themes>
                <div class="overlay" aria-hidden="true" inner_html=move || overlay.get()></div>
                <Squares drag />
                <Show when=move || editor.document.read().hands.is_some()><Pockets /></Show>
                {Vec::from_iter(children.map(|children| children()))}
            </Board>
            <Ghost drag />
        </div>
    }
}

/// The state of the game, and the last change.
#[component]
pub fn BoardStatus() -> impl IntoView {
    let editor = expect_context::<Editor>();
    let is_message = Memo::new(move |_| {
        editor.message.with(|state| state.has_message() || state.seen.is_reading)
    });
    let state = Memo::new(move |_| {
        let board = editor.document.read();
        // A message's board is not meant to be legal, an empty one has not begun to be, and drops have rules of their own.
        if is_message.get() && editor.games.read().is_none()
            || board.diagram.pieces().next().is_none()
        {
            return String::new();
        }
        match board.status() {
            Status::Illegal(_) if board.hands.is_some() => String::new(),
            // A problem's stipulation says who moves.
            Status::Quiet(_) if board.problem.is_some() => String::new(),
            Status::Fairy(_) => String::new(),
            status => status.to_string(),
        }
    });
    let remark = Memo::new(move |_| sentences([editor.remark.get(), editor.losses()]));
    view! {
        <div class="status">
            <Announcement class="state" text=state />
            <Announcement class="remark" text=remark />
        </div>
    }
}
