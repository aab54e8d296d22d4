//! Events and the focus.

use gloo_events::{EventListener, EventListenerOptions};
use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{
    Element, Event, EventTarget, HtmlElement, ScrollIntoViewOptions, ScrollLogicalPosition,
};

/// Listens for as long as the view that is being built exists.
pub fn listen(target: &EventTarget, name: &'static str, handle: impl Fn(&Event) + 'static) {
    #[inline(never)]
    fn erased(target: &EventTarget, name: &'static str, handle: Box<dyn Fn(&Event)>) {
        let options = EventListenerOptions::enable_prevent_default();
        StoredValue::new_local(EventListener::new_with_options(target, name, options, handle));
    }
    erased(target, name, Box::new(handle));
}

/// Moves the focus, once the page has caught up, and so scrolls there. A control that removes itself must call this.
pub fn focus_soon(selector: &'static str) {
    focus_later(selector.to_owned());
}

pub fn focus_later(selector: String) {
    Timeout::new(0, move || focus(&selector)).forget();
}

/// The first match of the first of some selectors, with commas between them, that has one.
fn find(selectors: &str) -> Option<HtmlElement> {
    selectors
        .split(", ")
        .find_map(|selector| document().query_selector(selector).ok()?)
        .map(JsCast::unchecked_into)
}

pub fn focus(selector: &str) {
    find(selector).iter().for_each(|found| drop(found.focus()));
}

/// Scrolls something into view, once the page has caught up.
pub fn show_soon(selector: &'static str) {
    let show = move || {
        let options = ScrollIntoViewOptions::new();
        options.set_block(ScrollLogicalPosition::Nearest);
        find(selector)
            .iter()
            .for_each(|found| found.scroll_into_view_with_scroll_into_view_options(&options));
    };
    Timeout::new(30, show).forget();
}

pub fn click(selector: &str) {
    find(selector).iter().for_each(HtmlElement::click);
}

/// Opens a `details` element, once the page has caught up, and goes there.
pub fn disclose_soon(selector: &'static str) {
    let disclose = move || {
        find(selector).iter().for_each(|found| drop(found.set_attribute("open", "")));
        focus(&format!("{selector} summary"));
    };
    Timeout::new(0, disclose).forget();
}

/// The element around an event's target that matches a selector.
pub fn closest(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

/// Whether a key or a paste belongs to a field, which has its own undo.
pub fn is_in_text_field(event: &Event) -> bool {
    closest(
        event,
        "textarea, input[type=text], input[type=search], input[type=password], input[type=url]",
    )
    .is_some()
}
