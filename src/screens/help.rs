//! The jobs, the keys, and the credits.

use leptos::prelude::*;

use crate::components::widgets::Hint;

/// Each with its page of the manual.
const JOBS: [(&str, &str, &str); 5] = [
    (
        "Hide a message",
        "Type in the message box, and the board becomes your text. Share gives a picture or a link, and “Make a puzzle” a page for players.",
        "messages",
    ),
    (
        "Read a message",
        "Choose “Read a board”. Point the camera at the board, paste it, or set it up.",
        "messages",
    ),
    (
        "Draw a diagram",
        "Press “New diagram”, choose a piece, and tap where it stands. Position has other board sizes, variants and problems. Style has colours and captions.",
        "diagrams",
    ),
    ("Enter a game", "Choose the knight beside the pieces, and play the moves.", "games"),
    (
        "Compare notations",
        "Each row shows the position in one code. Type in any of them, and the board follows. Press its name to see how it works.",
        "notations",
    ),
];

const KEYS: [(&str, &str); 11] = [
    ("Arrows, Home, End", "On the board, go to another square"),
    ("Left, Right, Home, End", "Elsewhere, step through a game"),
    ("K Q R B N P", "Place a white piece; a variant’s own letters work too"),
    ("k q r b n p", "Place a black piece"),
    ("Enter or Space", "Use the tool: place, or pick up and put down"),
    ("Delete", "Remove the piece"),
    ("*", "Make a hole, or fill it in"),
    ("Escape", "Put the piece back, or close More pieces"),
    ("Ctrl+Z, Ctrl+Y", "Undo, redo (⌘Z and ⇧⌘Z on a Mac)"),
    ("Ctrl+V", "Paste a position in any notation, a game, or a picture"),
    ("?", "Show this help"),
];

#[component]
pub fn Help() -> impl IntoView {
    let row = |(keys, effect): (&'static str, &'static str)| {
        view! { <dt>{keys}</dt><dd>{effect}</dd> }.into_any()
    };
    let job = |(title, words, page): (&'static str, &'static str, &'static str)| {
        view! { <section><h3><a href=format!("manual/{page}.html")>{title}</a></h3><p>{words}</p></section> }.into_any()
    };
    view! {
        {Vec::from(JOBS.map(job))}
        <p><a href="manual/index.html">"The whole manual"</a></p>
        <h3>"Keys"</h3>
        <dl class="keys">{Vec::from(KEYS.map(row))}</dl>
        <Hint text="Drag a piece off the board to remove it. Drag with the right button for an arrow; right-click for a ring." />
        <Hint text="Everything runs in this browser, offline too. Free software under the GPL, version 3 or later. Classic messages \
            follow Logan Spears’s Chesscode, and diagrams H. G. Muller’s fen2.php. Word frequencies come from wordfreq by \
            Robyn Speer (CC BY-SA 4.0), which draws on the freely available SUBTLEX lists; the models of positions and moves learnt \
            from Lichess players’ games." />
        <p><a href="notices.html">"Licences, credits and source code"</a></p>
    }
}
