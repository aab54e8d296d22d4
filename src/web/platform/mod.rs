//! Thin wrappers around what the browser offers.

pub(super) mod clipboard;
pub(super) mod crash;
pub(super) mod database;
pub(super) mod files;
pub(super) mod offline;
pub(super) mod raster;

use gloo_events::{EventListener, EventListenerOptions};
use gloo_timers::callback::Timeout;
use js_sys::Uint8Array;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Element, Event, EventTarget, HtmlElement, Response};

/// The address of a file of this build. Each build has a folder of its own, so versions cannot mix.
pub(super) fn asset(name: &str) -> String {
    let tag = document().query_selector("meta[name=chesscode-assets]").ok().flatten();
    tag.and_then(|tag| tag.get_attribute("content")).unwrap_or_default() + name
}

pub(super) async fn fetch(path: &str) -> Option<Vec<u8>> {
    let response: Response =
        JsFuture::from(window().fetch_with_str(path)).await.ok()?.unchecked_into();
    let buffer =
        JsFuture::from(response.array_buffer().ok().filter(|_| response.ok())?).await.ok()?;
    Some(Uint8Array::new(&buffer).to_vec())
}

/// Listens for as long as the view that is being built exists.
pub(super) fn listen(target: &EventTarget, name: &'static str, handle: impl Fn(&Event) + 'static) {
    #[inline(never)]
    fn erased(target: &EventTarget, name: &'static str, handle: Box<dyn Fn(&Event)>) {
        let options = EventListenerOptions::enable_prevent_default();
        StoredValue::new_local(EventListener::new_with_options(target, name, options, handle));
    }
    erased(target, name, Box::new(handle));
}

/// Moves the focus, once the page has caught up, and so scrolls there. A control that removes itself must call this.
pub(super) fn focus_soon(selector: &'static str) {
    let focus = move || {
        document()
            .query_selector(selector)
            .ok()
            .flatten()
            .map(|found| found.unchecked_into::<HtmlElement>().focus())
    };
    Timeout::new(0, move || drop(focus())).forget();
}

/// The element around an event's target that matches a selector.
pub(super) fn closest(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

/// Whether a key or a paste belongs to a field, which has its own undo.
pub(super) fn is_in_text_field(event: &Event) -> bool {
    closest(
        event,
        "textarea, input[type=text], input[type=search], input[type=password], input[type=url]",
    )
    .is_some()
}
