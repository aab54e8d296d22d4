//! The page's controls. Each has one body for all its callers, which keeps the download small.

mod button;
pub(super) mod icons;
mod inputs;

use std::sync::Arc;

pub(super) use button::{Button, button};
pub(super) use inputs::{Accept, checkbox, choice, file_button, select};
use leptos::{html, prelude::*};
use web_sys::Event;

/// A value that is read inside a view, and followed.
pub(super) type Live<T> = Arc<dyn Fn() -> T + Send + Sync>;
pub(super) type Action = Arc<dyn Fn() + Send + Sync>;

pub(super) fn live<T>(read: impl Fn() -> T + Send + Sync + 'static) -> Live<T> {
    Arc::new(read)
}

/// An element with a class and children.
#[inline(never)]
pub(super) fn element(tag: &'static str, class: &'static str, children: Vec<AnyView>) -> AnyView {
    html::custom(tag).class((!class.is_empty()).then_some(class)).child(children).into_any()
}

pub(super) fn div(class: &'static str, children: Vec<AnyView>) -> AnyView {
    element("div", class, children)
}

/// An element that holds only text.
#[inline(never)]
pub(super) fn text(tag: &'static str, class: &'static str, words: &str) -> AnyView {
    element(tag, class, vec![words.to_owned().into_any()])
}

pub(super) fn hint(words: &str) -> AnyView {
    text("p", "hint", words)
}

/// Views that are built anew whenever what they read changes.
pub(super) fn dynamic(build: impl Fn() -> Vec<AnyView> + Send + Sync + 'static) -> AnyView {
    #[inline(never)]
    fn erased(build: Live<Vec<AnyView>>) -> AnyView {
        // Leptos would otherwise patch the old elements, and keep their listeners' captured values.
        let generation = StoredValue::new(0u32);
        (move || {
            generation.update_value(|count| *count = count.wrapping_add(1));
            let views = std::cell::Cell::new(build());
            leptos::tachys::view::keyed::keyed(
                [generation.get_value()],
                |key| *key,
                move |_, _| (|_| {}, views.take()),
            )
        })
        .into_any()
    }
    erased(Arc::new(build))
}

/// Views that exist only while a condition holds.
pub(super) fn when(
    holds: impl Fn() -> bool + Send + Sync + 'static,
    build: impl Fn() -> Vec<AnyView> + Send + Sync + 'static,
) -> AnyView {
    #[inline(never)]
    fn erased(holds: Live<bool>, build: Live<Vec<AnyView>>) -> AnyView {
        let holds = Memo::new(move |_| holds());
        dynamic(move || if holds.get() { untrack(|| build()) } else { Vec::new() })
    }
    erased(Arc::new(holds), Arc::new(build))
}

/// An element whose text follows a value.
#[inline(never)]
pub(super) fn live_text(tag: &'static str, class: &'static str, words: Live<String>) -> AnyView {
    element(tag, class, vec![(move || words()).into_any()])
}

/// Like [`live_text`], and read out by screen readers when it changes.
#[inline(never)]
pub(super) fn announcement(class: &'static str, words: Live<String>) -> AnyView {
    view! { <p class=class role="status">{move || words()}</p> }.into_any()
}

#[inline(never)]
pub(super) fn image(class: &'static str, alt: &'static str, source: Live<String>) -> AnyView {
    view! { <img class=class alt=alt draggable="false" src=move || Some(source()).filter(|source| !source.is_empty()) /> }.into_any()
}

/// A bar filled to a percentage. The figure always stands beside it in words.
#[inline(never)]
pub(super) fn bar(percent: Live<usize>) -> AnyView {
    view! { <span class="bar" aria-hidden="true"><span style:width=move || format!("{}%", percent().min(100))></span></span> }.into_any()
}

/// A named group of controls.
#[inline(never)]
pub(super) fn group(class: &'static str, name: &'static str, children: Vec<AnyView>) -> AnyView {
    view! { <div class=class role="group" aria-label=name>{children}</div> }.into_any()
}

/// A heading and what belongs under it.
pub(super) fn section(title: &str, mut children: Vec<AnyView>) -> AnyView {
    children.insert(0, text("h2", "", title));
    element("section", "part", children)
}

/// Options that stay out of the way. They are built when it is first opened.
#[inline(never)]
pub(super) fn disclosure(title: &'static str, build: Live<Vec<AnyView>>) -> AnyView {
    let opened = RwSignal::new(false);
    view! {
        <details on:toggle=move |_| opened.set(true)>
            <summary>{title}</summary>
            {when(move || opened.get(), move || build())}
        </details>
    }
    .into_any()
}

/// Something that lights up squares of the board while it is pointed at or has the focus.
#[inline(never)]
pub(super) fn pointer(
    class: &'static str,
    highlight: RwSignal<u64>,
    squares: u64,
    children: Vec<AnyView>,
) -> AnyView {
    on_cleanup(move || {
        highlight.try_maybe_update(|lit| (std::mem::take(lit) != 0, ())).unwrap_or(())
    });
    let light = move |squares: u64| move |_: Event| highlight.set(squares);
    let event = |name: &'static str| leptos::ev::Custom::<Event>::new(name);
    html::li()
        .class(class)
        .tabindex("0")
        .child(children)
        .on(event("pointerenter"), light(squares))
        .on(event("focus"), light(squares))
        .on(event("pointerleave"), light(0))
        .on(event("blur"), light(0))
        .into_any()
}

/// A modal dialog, which exists only while it is open.
#[inline(never)]
pub(super) fn dialog(
    class: &'static str,
    title: &'static str,
    open: RwSignal<bool>,
    build: Live<Vec<AnyView>>,
) -> AnyView {
    when(
        move || open.get(),
        move || {
            let node = NodeRef::<html::Dialog>::new();
            node.on_load(|dialog| drop(dialog.show_modal()));
            let close = button("Close", move || {
                node.get_untracked().iter().for_each(|dialog| dialog.close())
            });
            let head = div("dialog-head", vec![text("h2", "", title), close.view()]);
            vec![view! { <dialog class=class aria-label=title node_ref=node on:close=move |_| open.set(false)>{head}{build()}</dialog> }.into_any()]
        },
    )
}
