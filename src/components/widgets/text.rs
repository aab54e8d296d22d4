//! Words and pictures that follow a value.

use chesscode::board::Square;
use leptos::prelude::*;

/// Text that follows a value.
#[component]
pub fn Text(#[prop(into)] of: Signal<String>) -> impl IntoView {
    move || of.get()
}

#[component]
pub fn Hint(#[prop(into)] text: Signal<String>) -> impl IntoView {
    view! { <p class="hint"><Text of=text /></p> }
}

/// A line that screen readers read out when it changes.
#[component]
pub fn Announcement(class: &'static str, #[prop(into)] text: Signal<String>) -> impl IntoView {
    view! { <p class=class role="status"><Text of=text /></p> }
}

#[component]
pub fn Picture(
    #[prop(into)] source: Signal<String>,
    #[prop(optional)] alt: &'static str,
    #[prop(optional)] class: &'static str,
) -> impl IntoView {
    view! { <img class=class alt=alt draggable="false" src=move || Some(source.get()).filter(|source| !source.is_empty()) /> }
}

/// A bar filled to a percentage. The figure always stands beside it in words.
#[component]
pub fn Bar(#[prop(into)] percent: Signal<usize>) -> impl IntoView {
    view! { <span class="bar" aria-hidden="true"><span style:width=move || format!("{}%", percent.get().min(100))></span></span> }
}

/// An item that lights up some squares while it is pointed at or has the focus.
#[component]
pub fn Pointer(
    #[prop(optional)] class: &'static str,
    squares: Vec<Square>,
    highlight: RwSignal<Vec<Square>>,
    children: Children,
) -> impl IntoView {
    on_cleanup(move || _ = highlight.try_maybe_update(|lit| (!std::mem::take(lit).is_empty(), ())));
    let follow = move |event: web_sys::Event| {
        let is_in = ["pointerenter", "focus"].contains(&&event.type_()[..]);
        highlight.try_set(if is_in { squares.clone() } else { Vec::new() });
    };
    let on = leptos::ev::Custom::<web_sys::Event>::new;
    leptos::html::li()
        .class(class)
        .tabindex("0")
        .child(children())
        .on(on("pointerenter"), follow.clone())
        .on(on("pointerleave"), follow.clone())
        .on(on("focus"), follow.clone())
        .on(on("blur"), follow)
}
