//! The address bar, and links to this editor.

use chesscode::{TEXT_LIMIT, import, link::Link};
use leptos::prelude::*;
use wasm_bindgen::JsValue;

/// The query and fragment of the page's address, if they are meant as a link.
pub fn linked() -> Option<String> {
    // `location.hash` drops a last `#`, which may be a caption's sign of mate.
    let address = location().href().ok()?;
    let rest = &address[address.find(['?', '#'])?..];
    let (query, fragment) = rest.split_once('#').unwrap_or((rest, ""));
    (import::names_a_diagram(query) || query.contains("fen=") || fragment.contains('='))
        .then(|| rest.to_owned())
}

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

/// A link to this editor. The work is in the fragment, which browsers never send to a server.
pub fn of(link: &Link) -> Result<String, String> {
    let fragment = link.to_string();
    if fragment.len() > TEXT_LIMIT {
        return Err("the link would be over the limit of 64 KiB; share a file instead".to_owned());
    }
    Ok(format!(
        "{}{}#{fragment}",
        location().origin().unwrap_or_default(),
        location().pathname().unwrap_or_default()
    ))
}
