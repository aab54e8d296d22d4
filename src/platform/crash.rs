//! What the user sees if the page panics, and how the work gets across a reload.

use std::{cell::Cell, rc::Rc};

use chesscode::render::escape;
use leptos::prelude::{document, location};

/// The query that starts the page without its stored work, in case that is what breaks it.
pub const START_AFRESH: &str = "?afresh";

thread_local! {
    static UNSAVED: Cell<Option<String>> = const { Cell::new(None) };
    static RESCUES: Cell<Vec<Rc<dyn Fn()>>> = const { Cell::new(Vec::new()) };
}

/// Runs this at a panic, or before a reload, to store what is still waiting.
pub fn rescue_with(rescue: Rc<dyn Fn()>) {
    RESCUES.set([RESCUES.take(), vec![rescue]].concat());
}

/// Holds the work as a link's fragment while storage does not have it.
pub fn set_unsaved(fragment: Option<String>) {
    UNSAVED.set(fragment);
}

/// An address that loads the page anew with the work in hand.
fn reload_address() -> String {
    RESCUES.take().iter().for_each(|rescue| rescue());
    let unsaved = UNSAVED.take();
    UNSAVED.set(unsaved.clone());
    unsaved
        .map_or(location().pathname().unwrap_or_default(), |fragment| format!("?reopen#{fragment}"))
}

pub fn reload() {
    drop(location().assign(&reload_address()));
}

/// After a panic no Rust can be trusted to run, so the notice has plain links.
pub fn show_panics() {
    std::panic::set_hook(Box::new(|panic| {
        let place = panic.location().map_or(String::new(), |at| {
            format!("{}:{}", at.file().rsplit("src/").next().unwrap_or_default(), at.line())
        });
        let notice = format!(
            r#"<div class="crash" role="alert"><p>Chesscode Studio has stopped because of a fault of its own ({}). Your work is safe.</p>
            <p><a href="{}">Reload with your work</a> · <a href="{START_AFRESH}">Start afresh, keeping it under Saved</a></p></div>"#,
            escape(&place),
            escape(&reload_address()),
        );
        document()
            .body()
            .iter()
            .for_each(|body| drop(body.insert_adjacent_html("afterbegin", &notice)));
    }));
}
