//! Links to the editor: opening the one in the address bar, and making new ones.

use leptos::prelude::*;
use wasm_bindgen::JsValue;

use super::{persistence::Persistence, platform, studio::Studio};
use crate::{coding::TEXT_LIMIT, image_query::QueryError, share::Work};

/// Opens the address now, and whenever its fragment changes.
pub(super) fn follow(studio: Studio, persistence: Persistence) {
    open(studio, persistence);
    platform::listen(&window(), "hashchange", move |_| open(studio, persistence));
}

/// Whether text has the keys of a link or a fen2 query.
pub(super) fn names_a_diagram(text: &str) -> bool {
    text.replace("&amp;", "&")
        .split(['?', '#', '&'])
        .any(|part| part.starts_with("f=") || part.starts_with("p="))
        || text.contains("#v=")
}

fn open(studio: Studio, persistence: Persistence) {
    let (query, fragment) =
        (location().search().unwrap_or_default(), location().hash().unwrap_or_default());
    if !names_a_diagram(&query) && !fragment.contains('=') {
        return;
    }
    match Work::from_address(&format!("{query}{fragment}")) {
        Ok(work) => {
            if work != studio.work() {
                persistence.keep_before_link(studio.work());
            }
            studio.open(work, "Opened the link. Undo brings back what you had.");
            // Otherwise a reload would open the link again, over whatever has been done since.
            clear();
        }
        Err(error) => {
            studio.notices.show(&format!(
                "This link could not be opened: {error}. Its text is in the paste box."
            ));
            studio.unopened.set(Some((location().href().unwrap_or_default(), error.to_string())));
        }
    }
}

/// Leaves only the page's own path in the address bar.
pub(super) fn clear() {
    if let (Ok(history), Ok(path)) = (window().history(), location().pathname()) {
        drop(history.replace_state_with_url(&JsValue::NULL, "", Some(&path)));
    }
}

/// A link to this editor. The work is in the fragment, which browsers never send to a server.
pub(super) fn link(work: &Work) -> Result<String, String> {
    let fragment = work.fragment();
    if fragment.len() > TEXT_LIMIT {
        return Err(QueryError::TooLong.to_string());
    }
    Ok(format!(
        "{}{}#{fragment}",
        location().origin().unwrap_or_default(),
        location().pathname().unwrap_or_default()
    ))
}
