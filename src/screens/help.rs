//! The keys, and the credits.

use leptos::prelude::*;

use crate::components::widgets::Hint;

const KEYS: [(&str, &str); 11] = [
    ("Arrows, Home, End", "On the board, go to another square"),
    ("Left, Right, Home, End", "Elsewhere, step through a game"),
    ("K Q R B N P", "Place a white piece; any fairy letter works too"),
    ("k q r b n p", "Place a black piece"),
    ("Enter or Space", "Use the tool: place, or pick up and put down"),
    ("Delete", "Remove the piece"),
    ("*", "Make a hole, or fill it in"),
    ("Escape", "Put the piece back"),
    ("Ctrl+Z, Ctrl+Y", "Undo, redo (⌘Z and ⇧⌘Z on a Mac)"),
    ("Ctrl+V", "Paste a position in any notation, or a game"),
    ("?", "Show this list"),
];

#[component]
pub fn Help() -> impl IntoView {
    let row = |(keys, effect): (&'static str, &'static str)| {
        view! { <dt>{keys}</dt><dd>{effect}</dd> }.into_any()
    };
    view! {
        <dl class="keys">{Vec::from(KEYS.map(row))}</dl>
        <Hint text="Drag a piece off the board to remove it. Drag with the right button for an arrow; right-click for a ring." />
        <Hint text="Everything runs in this browser, offline too. Free software under the GPL, version 3 or later. Classic messages \
            follow Logan Spears’s Chesscode, and diagrams H. G. Muller’s fen2.php. Word frequencies come from wordfreq by \
            Robyn Speer (CC BY-SA 4.0), which draws on the freely available SUBTLEX lists; the models of positions and moves learnt \
            from Lichess players’ games." />
        <p><a href="notices.html">"Licences, credits and source code"</a></p>
    }
}
