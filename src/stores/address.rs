//! The address bar, and links to this editor.

use chesscode::{TEXT_LIMIT, link::Link};
use leptos::prelude::*;
use wasm_bindgen::JsValue;

/// Leaves only the page's own path in the address bar.
pub fn clear() {
    if let (Ok(history), Ok(path)) = (window().history(), location().pathname()) {
        drop(history.replace_state_with_url(&JsValue::NULL, "", Some(&path)));
    }
}

/// The address of the site's folder, with its last slash.
pub fn folder() -> String {
    let path = location().pathname().unwrap_or_default();
    location().origin().unwrap_or_default() + path.trim_end_matches(|symbol| symbol != '/')
}

/// This page's address with a fragment, which browsers never send to a server.
pub fn with(fragment: &str) -> Result<String, String> {
    if fragment.len() > TEXT_LIMIT {
        return Err("the link would be over the limit of 64 KiB; share a file instead".to_owned());
    }
    let [origin, path] =
        [location().origin(), location().pathname()].map(Result::unwrap_or_default);
    Ok(format!("{origin}{path}#{fragment}"))
}

/// A link to this editor.
pub fn of(link: &Link) -> Result<String, String> {
    with(&link.to_string())
}
