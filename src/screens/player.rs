//! The page that a puzzle link opens.

use leptos::prelude::*;

use super::reader::Reader;
use crate::{
    components::{puzzle::Puzzle, widgets::Button},
    platform::dom::Target,
    stores::{Editor, Panels, Workspace},
};

#[component]
pub fn Player(reader: Workspace, studio: Editor) -> impl IntoView {
    let Panels { puzzle, is_player_reading, .. } = expect_context();
    let way_to_the_reader =
        || Target::new(|| document().query_selector(".answering button").ok()?);
    view! {
        <main class="player" hidden=move || is_player_reading.get()>
            <For each=move || puzzle.get() key=String::clone let:fragment><Puzzle fragment /></For>
            <p class="hint made-with">"Made with "<a href="./">"Chesscode Studio"</a></p>
        </main>
        <Show when=move || is_player_reading.get()>
            <header>
                <h1>"Read a board"</h1>
                <Button name="Back to the puzzle" class="back" then_focus=way_to_the_reader() on_press=move |()| is_player_reading.set(false) />
            </header>
            <Reader workspace=reader studio />
        </Show>
    }
}
