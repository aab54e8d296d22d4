//! Buttons over the two hands, for taps, drags and the keyboard.

use chesscode::{
    board::{Color, Piece},
    render::{Layout, Tray},
    wording::decimal,
};
use leptos::prelude::*;

use super::Drag;
use crate::{components::widgets::Each, platform::dom, stores::Studio};

/// A box in hundredths of a square, as percentages of the image.
fn placed(layout: &Layout, (x, y): (i32, i32), (width, height): (i32, i32)) -> [String; 4] {
    let percent = |part: i32, whole: u32| decimal(part.max(0) as u64 * 100, whole.into(), 3) + "%";
    let (left, top) = (layout.inset as i32 + x, layout.top as i32 + y);
    [
        percent(left, layout.width),
        percent(top, layout.height),
        percent(width, layout.width),
        percent(height, layout.height),
    ]
}

#[component]
fn Place(name: String, color: Color, piece: Option<Piece>, at: [String; 4]) -> impl IntoView {
    let (studio, drag) = (expect_context::<Studio>(), expect_context::<Drag>());
    let ([left, top, width, height], own, pressed) = (at, piece.clone(), piece.clone());
    let tap = move |_| {
        drag.tap_pocket(color, piece.as_ref());
        // The buttons are made anew when the hands change.
        dom::focus_later(format!(":focus, [data-hand={color}]"));
    };
    view! {
        <button
            type="button"
            aria-label=name
            data-hand=color.to_string()
            data-held=own.as_ref().map(Piece::name)
            aria-pressed=move || own.as_ref().map(|own| (studio.hand.read().held.as_ref() == Some(own)).to_string())
            style:left=left
            style:top=top
            style:width=width
            style:height=height
            on:pointerdown=move |event| pressed.iter().for_each(|piece| drag.start_in_pocket(piece, &event))
            on:click=tap
        ></button>
    }
}

#[component]
pub fn Pockets() -> impl IntoView {
    let drag = expect_context::<Drag>();
    let buttons = move |()| {
        let (layout, mut views) = (drag.layout.get(), Vec::new());
        for &Tray { color, top, height, ref slots, .. } in layout.trays() {
            let at = placed(&layout, (0, top), (i32::from(layout.size.files()) * 100, height));
            views.push(
                view! { <Place name=format!("{}’s hand", color.player()) color piece=None at /> }
                    .into_any(),
            );
            views.extend(slots.iter().map(|(piece, count, corner)| {
                let at = placed(&layout, *corner, (Tray::SLOT, Tray::SLOT));
                view! { <Place name=format!("{piece} in hand, {count}") color piece=Some(piece.clone()) at /> }.into_any()
            }));
        }
        views
    };
    view! { <div class="pockets" role="group" aria-label="Hands"><Each of=buttons /></div> }
}
