//! Buttons.

use leptos::{html, prelude::*};

use crate::platform::dom::{self, Target};

#[component]
pub fn Button(
    /// Its text. With an icon or children, it is the label and the tooltip instead.
    #[prop(into)]
    name: String,
    #[prop(into)] on_press: Callback<()>,
    #[prop(optional)] class: &'static str,
    /// Strokes in a box of 24.
    #[prop(optional)]
    icon: Option<&'static str>,
    #[prop(optional, into)] enabled: Option<Signal<bool>>,
    #[prop(optional, into)] pressed: Option<Signal<bool>>,
    /// For a button that opens and closes what follows it.
    #[prop(optional, into)]
    expanded: Option<Signal<bool>>,
    /// For a button that goes away when it is pressed: where the focus goes then.
    #[prop(optional, into)]
    then_focus: Option<Target>,
    #[prop(optional)] node_ref: NodeRef<html::Button>,
    #[prop(optional, into)] data_piece: Signal<Option<String>>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let drawn = icon.map(|path| {
        view! { <svg viewBox="0 0 24 24" aria-hidden="true"><path d=path /></svg> }.into_any()
    });
    let face = drawn.or(children.map(|children| children()));
    let label = face.is_some().then(|| name.clone());
    let press = move |event: web_sys::MouseEvent| {
        // The second click of a double one would land on whatever has taken this button's place.
        if then_focus.is_some() && event.detail() > 1 {
            return;
        }
        on_press.try_run(());
        then_focus.clone().into_iter().for_each(dom::focus_soon);
    };
    view! {
        <button
            type="button"
            node_ref=node_ref
            class=if icon.is_some() { "icon" } else { class }
            title=label.clone()
            aria-label=label
            data-piece=move || data_piece.get()
            disabled=move || enabled.is_some_and(|enabled| !enabled.get())
            aria-pressed=move || pressed.map(|pressed| pressed.get().to_string())
            aria-expanded=move || expanded.map(|expanded| expanded.get().to_string())
            on:click=press
        >
            {face.unwrap_or_else(|| name.into_any())}
        </button>
    }
}
