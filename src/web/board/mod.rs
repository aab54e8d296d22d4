//! The board: the renderer's own picture, an overlay for what is only passing, and a grid of
//! squares for the pointer, the keyboard and screen readers.

mod drag;
mod keys;
mod overlay;
mod picture;
mod squares;
mod strip;

pub(super) use drag::Drag;
use leptos::prelude::*;

use super::{
    studio::Studio,
    widgets::{announcement, div, live},
};
use crate::{
    board::Document,
    chess::Position,
    phrase::decimal,
    render::{Style, layout::Layout},
};

/// The style at a size in which the frame is a whole number of units. CSS scales the result.
fn screen_style(studio: Studio) -> Style {
    let mut style = studio.style.get();
    style.square = 100;
    style
}

pub(super) fn view(studio: Studio, drag: Drag) -> AnyView {
    let layout = drag.layout;
    let geometry = move || {
        let Layout { size, inset, width, height, .. } = layout.get();
        let percent = |part: u32, whole: u32| decimal(u64::from(part) * 100, whole.into(), 3) + "%";
        let (across, down) = (u32::from(size.files()) * 100, u32::from(size.ranks()) * 100);
        [
            decimal(width.into(), height.into(), 5),
            format!(
                "{} {} {} {}",
                percent(inset, height),
                percent(width - inset - across, width),
                percent(height - inset - down, height),
                percent(inset, width)
            ),
        ]
    };
    view! {
        <div class="stage">
            <div class="board" style=("--ratio", move || geometry()[0].clone()) style=("--squares", move || geometry()[1].clone())>
                {picture::view(studio)}
                <div class="overlay" aria-hidden="true" inner_html=move || overlay::markup(studio, drag)></div>
                {squares::view(studio, drag)}
            </div>
            {drag.ghost()}
        </div>
    }
    .into_any()
}

fn describe(document: &Document) -> String {
    match Position::try_from(document) {
        Ok(position) => position.status().to_string(),
        Err(why) => format!("A fairy diagram: {why}."),
    }
}

/// What stands under the palette: the state of the game, the last change, and the other boards.
pub(super) fn status(studio: Studio) -> AnyView {
    let state = Memo::new(move |_| describe(&studio.document.read()));
    div(
        "status",
        vec![
            announcement("state", live(move || state.get())),
            announcement("remark", live(move || studio.remark.get())),
            strip::view(studio),
        ],
    )
}
