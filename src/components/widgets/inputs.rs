//! Boxes to tick, lists to choose from, and files to open.

use leptos::{html, prelude::*};
use web_sys::{File, HtmlInputElement};

use super::Group;
use crate::platform::files;

#[component]
pub fn Checkbox(
    #[prop(into)] name: String,
    #[prop(into)] checked: Signal<bool>,
    #[prop(into)] on_change: Callback<()>,
    /// Makes it a radio button.
    #[prop(optional)]
    group: Option<&'static str>,
) -> impl IntoView {
    view! {
        <label class="tick">
            <input
                type=if group.is_some() { "radio" } else { "checkbox" }
                name=group
                autocomplete="off"
                prop:checked=move || checked.get()
                on:change=move |_| on_change.run(())
            />
            <span>{name}</span>
        </label>
    }
}

/// Radio buttons side by side. No two groups on the page may share a name.
#[component]
pub fn Choice(
    name: &'static str,
    #[prop(into)] options: Vec<&'static str>,
    #[prop(into)] chosen: Signal<usize>,
    #[prop(into)] on_choose: Callback<usize>,
) -> impl IntoView {
    let option = move |(place, label): (usize, &'static str)| {
        view! { <Checkbox name=label group=name checked=move || chosen.get() == place on_change=move |()| on_choose.run(place) /> }.into_any()
    };
    view! { <Group class="choice" name>{options.into_iter().enumerate().map(option).collect::<Vec<_>>()}</Group> }
}

/// A labelled list of `(value, label)` options.
#[component]
pub fn Select(
    #[prop(into)] name: String,
    #[prop(into)] options: Signal<Vec<(String, String)>>,
    #[prop(into)] chosen: Signal<String>,
    #[prop(into)] on_choose: Callback<String>,
) -> impl IntoView {
    let options = Memo::new(move |_| options.get());
    let option = move |(value, label): (String, String)| {
        let own = value.clone();
        view! { <option value=value prop:selected=move || chosen.read().eq_ignore_ascii_case(&own)>{label}</option> }.into_any()
    };
    view! {
        <label class="labelled">
            <span>{name.clone()}</span>
            <select aria-label=name on:change=move |event| on_choose.run(event_target_value(&event))>
                <For each=move || options.get() key=|(value, name)| format!("{value} {name}") children=option />
            </select>
        </label>
    }
}

#[component]
pub fn FileButton(
    name: &'static str,
    #[prop(into)] on_choose: Callback<Vec<File>>,
    /// The endings that it offers.
    #[prop(optional)]
    accept: &'static str,
    #[prop(default = "button")] class: &'static str,
    /// Asks for a folder.
    #[prop(optional)]
    folder: bool,
    /// Asks a phone for its camera.
    #[prop(optional)]
    camera: bool,
    /// Makes it the one that opens any file. That is unseen, and other buttons press it.
    #[prop(optional)]
    opens_anything: bool,
    #[prop(optional)] node_ref: NodeRef<html::Input>,
) -> impl IntoView {
    let change = move |event| {
        let input: HtmlInputElement = event_target(&event);
        let chosen = files::listed(input.files());
        // Choosing the same file again should count as a change.
        input.set_value("");
        if !chosen.is_empty() {
            on_choose.run(chosen);
        }
    };
    let input = view! { <input type="file" node_ref=node_ref multiple accept=accept capture=camera.then_some("environment") data-open=opens_anything on:change=change /> };
    view! { <label class=class hidden=opens_anything>{name}{input.attr("webkitdirectory", folder)}</label> }
}
