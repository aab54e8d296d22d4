//! The page that a puzzle link opens.

use chesscode::link::Link;
use leptos::prelude::*;

use crate::{components::puzzle::Puzzle, stores::Panels};

#[component]
pub fn Player() -> impl IntoView {
    let playing = expect_context::<Panels>().puzzle;
    view! {
        <main class="player">
            <For each=move || playing.get() key=Link::to_string let:link><Puzzle link /></For>
            <p class="hint made-with">"Made with "<a href="./">"Chesscode Studio"</a></p>
        </main>
    }
}
