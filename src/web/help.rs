//! The keys that work everywhere, and the dialog that lists them all.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;

use super::{
    platform,
    studio::Studio,
    widgets::{dialog, element, hint, live, text},
};

const KEYS: [(&str, &str); 10] = [
    ("Arrows, Home, End", "Go to another square"),
    ("K Q R B N P", "Place a white piece; any fairy letter works too"),
    ("k q r b n p", "Place a black piece"),
    ("Enter or Space", "Use the tool: place, or pick up and put down"),
    ("Delete", "Remove the piece"),
    ("*", "Make a hole, or fill it in"),
    ("Escape", "Put the piece back"),
    ("Ctrl+Z, Ctrl+Y", "Undo, redo (⌘Z and ⇧⌘Z on a Mac)"),
    ("Ctrl+V", "Paste a position in any notation"),
    ("?", "Show this list"),
];

pub(super) fn listen_for_shortcuts(studio: Studio, help_open: RwSignal<bool>) {
    platform::listen(&window(), "keydown", move |event| {
        let Some(event) = event.dyn_ref::<KeyboardEvent>().filter(|event| {
            !platform::is_in_text_field(event) && platform::closest(event, "dialog").is_none()
        }) else {
            return;
        };
        match (event.key().to_ascii_lowercase().as_str(), event.ctrl_key() || event.meta_key()) {
            ("z", true) if !event.shift_key() => studio.undo(),
            ("z" | "y", true) => studio.redo(),
            ("?", false) => help_open.set(true),
            _ => return,
        }
        event.prevent_default();
    });
}

pub(super) fn view(open: RwSignal<bool>) -> AnyView {
    let content = || {
        let keys = KEYS
            .iter()
            .flat_map(|(keys, effect)| [text("dt", "", keys), text("dd", "", effect)])
            .collect();
        vec![
            element("dl", "keys", keys),
            hint(
                "Drag a piece off the board to remove it. Drag with the right button for an arrow; right-click for a ring.",
            ),
            hint(
                "Everything runs in this browser, offline too. Free software under the GPL, version 3 or later. Classic messages \
                 follow Logan Spears’s Chesscode, and diagrams H. G. Muller’s fen2.php. Word frequencies come from wordfreq by \
                 Robyn Speer (CC BY-SA 4.0), which draws on the freely available SUBTLEX lists; the position model learnt from \
                 Lichess players’ games.",
            ),
        ]
    };
    dialog("help", "Keys and credits", open, live(content))
}
