//! Things that hold other things.

use leptos::{html, prelude::*};

use super::Button;

/// A named group of controls.
#[component]
pub fn Group(
    class: &'static str,
    name: &'static str,
    #[prop(optional)] node_ref: NodeRef<html::Div>,
    children: Children,
) -> impl IntoView {
    view! { <div class=class role="group" aria-label=name node_ref=node_ref>{children()}</div> }
}

/// A heading and what belongs under it.
#[component]
pub fn Part(title: &'static str, children: Children) -> impl IntoView {
    view! { <section class="part"><h2>{title}</h2>{children()}</section> }
}

/// Options that stay out of the way. They exist only while it is open.
#[component]
pub fn Disclosure(
    #[prop(into)] title: Signal<String>,
    #[prop(optional)] open: RwSignal<bool>,
    #[prop(optional)] node_ref: NodeRef<html::Details>,
    children: ChildrenFn,
) -> impl IntoView {
    let toggle =
        move |event| _ = open.try_set(event_target::<web_sys::HtmlDetailsElement>(&event).open());
    view! {
        <details node_ref=node_ref open=move || open.get() on:toggle=toggle>
            <summary><super::Text of=title /></summary>
            <Show when=move || open.get()>{children()}</Show>
        </details>
    }
}

/// A modal dialog, which exists only while it is open.
#[component]
pub fn Dialog(
    class: &'static str,
    title: &'static str,
    #[prop(into)] is_open: Signal<bool>,
    #[prop(into)] on_close: Callback<()>,
    children: ChildrenFn,
) -> impl IntoView {
    let shown = move || {
        let node = NodeRef::<html::Dialog>::new();
        node.on_load(|dialog| drop(dialog.show_modal()));
        view! {
            <dialog class=class aria-label=title node_ref=node on:close=move |_| on_close.run(())>
                <div class="dialog-head">
                    <h2>{title}</h2>
                    <Button name="Close" on_press=move |()| node.get_untracked().iter().for_each(|dialog| dialog.close()) />
                </div>
                {children()}
            </dialog>
        }
    };
    view! { <Show when=move || is_open.get()>{untrack(&shown)}</Show> }
}
