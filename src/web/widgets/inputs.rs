//! Boxes to tick, lists to choose from, and files to open.

use std::sync::Arc;

use leptos::{html, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::{Event, File, HtmlInputElement};

use super::{Action, Live, dynamic, group};
use crate::web::platform::files;

#[inline(never)]
fn tick(
    name: String,
    radio_group: Option<&'static str>,
    checked: Live<bool>,
    action: Action,
) -> AnyView {
    view! {
        <label class="tick">
            <input
                type=if radio_group.is_some() { "radio" } else { "checkbox" }
                name=radio_group
                autocomplete="off"
                prop:checked=move || checked()
                on:change=move |_| action()
            />
            <span>{name}</span>
        </label>
    }
    .into_any()
}

pub(in crate::web) fn checkbox(
    name: &str,
    checked: impl Fn() -> bool + Send + Sync + 'static,
    toggle: impl Fn() + Send + Sync + 'static,
) -> AnyView {
    tick(name.to_owned(), None, Arc::new(checked), Arc::new(toggle))
}

/// Radio buttons side by side. No two groups on the page may share a name.
#[inline(never)]
pub(in crate::web) fn choice(
    name: &'static str,
    options: &[&str],
    chosen: Live<usize>,
    choose: Arc<dyn Fn(usize) + Send + Sync>,
) -> AnyView {
    let option = |(place, label): (usize, &&str)| {
        let (chosen, choose) = (Arc::clone(&chosen), Arc::clone(&choose));
        tick(
            (*label).to_owned(),
            Some(name),
            Arc::new(move || chosen() == place),
            Arc::new(move || choose(place)),
        )
    };
    group("choice", name, options.iter().enumerate().map(option).collect())
}

/// A labelled list of `(value, label)` options.
#[inline(never)]
pub(in crate::web) fn select(
    name: &'static str,
    options: Live<Vec<(String, String)>>,
    chosen: Live<String>,
    choose: Arc<dyn Fn(String) + Send + Sync>,
) -> AnyView {
    let options = Memo::new(move |_| options());
    let option = move |(value, label): (String, String)| {
        let (chosen, own) = (Arc::clone(&chosen), value.clone());
        view! { <option value=value prop:selected=move || chosen().eq_ignore_ascii_case(&own)>{label}</option> }.into_any()
    };
    view! {
        <label class="labelled">
            <span>{name}</span>
            <select aria-label=name on:change=move |event| choose(event_target_value(&event))>
                {dynamic(move || options.get().into_iter().map(&option).collect())}
            </select>
        </label>
    }
    .into_any()
}

/// What a file button asks for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::web) enum Accept {
    Files(&'static str),
    Folder,
}

#[inline(never)]
pub(in crate::web) fn file_button(
    name: &'static str,
    accept: Accept,
    take: Arc<dyn Fn(Vec<File>) + Send + Sync>,
) -> AnyView {
    let chosen = move |event: Event| {
        let Some(input) = event.target().map(JsCast::unchecked_into::<HtmlInputElement>) else {
            return;
        };
        let chosen = files::listed(input.files());
        // Choosing the same file again should count as a change.
        input.set_value("");
        if !chosen.is_empty() {
            take(chosen);
        }
    };
    let endings = if let Accept::Files(endings) = accept { Some(endings) } else { None };
    let input = html::input()
        .r#type("file")
        .multiple(true)
        .accept(endings)
        .attr("webkitdirectory", accept == Accept::Folder);
    view! { <label class="button">{name}{input.on(leptos::ev::change, chosen)}</label> }.into_any()
}
