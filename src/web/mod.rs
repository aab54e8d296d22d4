//! The browser app. Signals and the DOM live only here.

mod address;
mod app;
mod board;
mod help;
mod message;
mod notices;
mod palette;
mod panels;
mod persistence;
mod picker;
mod platform;
mod studio;
mod tabs;
mod themes;
mod toolbar;
mod two_way;
mod widgets;
mod worker;

use leptos::{mount::mount_to, prelude::document};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
pub use worker::jobs::answer;

use crate::model::positions::Table;

/// Starts the page, with its storage, links and offline copy.
pub fn start_page() {
    platform::crash::show_panics();
    if let Some(parent) = document().get_element_by_id("app") {
        mount_to(parent.unchecked_into(), app::page).forget();
    }
}

/// Mounts a fresh editor that stores and fetches nothing, for tests. Dropping the result removes it.
pub fn mount_editor(parent: HtmlElement) -> impl Sized + use<> {
    use_embedded_model();
    mount_to(parent, app::bare_editor)
}

/// Makes `predicted` work without fetching its model.
pub fn use_embedded_model() {
    Table::embedded().install();
}
