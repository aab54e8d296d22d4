//! The page that a puzzle link opens.

use leptos::prelude::*;

use crate::{
    components::{puzzle::Puzzle, widgets::Each},
    stores::Opener,
};

#[component]
pub fn Player() -> impl IntoView {
    let playing = expect_context::<Opener>().playing;
    let puzzle =
        move |()| Vec::from_iter(playing.get().map(|link| view! { <Puzzle link /> }.into_any()));
    view! {
        <Each of=puzzle />
        <p class="hint made-with">"Made with "<a href="./">"Chesscode Studio"</a></p>
    }
}
