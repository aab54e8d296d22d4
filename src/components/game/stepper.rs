//! Steps through the game, by button and by key.

use chesscode::game::Game;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;

use crate::{
    components::widgets::{Announcement, Button, Group, icons},
    platform::dom,
    state::Settings,
    stores::Editor,
};

/// A button's name and icon, its key, and the node that it leads to from another.
type Step = (&'static str, &'static str, &'static str, fn(&Game, usize) -> Option<usize>);

const STEPS: [Step; 4] = [
    ("Start of the game", icons::FIRST, "Home", |_, _| Some(0)),
    ("Previous move", icons::BACK, "ArrowLeft", Game::previous),
    ("Next move", icons::FORWARD, "ArrowRight", Game::next),
    ("End of the game", icons::LAST, "End", |game, _| Some(game.end())),
];

#[component]
pub fn GameStepper() -> impl IntoView {
    let editor = expect_context::<Editor>();
    let settings = expect_context::<RwSignal<Settings>>();
    let go = move |step: &Step| {
        editor.browse(&|games| step.3(games.current(), games.node()).map(|node| games.at(node)))
    };
    dom::listen(&window(), "keydown", move |event| {
        // These have their own use for the keys.
        let is_free = dom::closest(
            event,
            "input, textarea, select, dialog, [role=grid], [role=tablist], .sizes, .photo",
        )
        .is_none();
        let key = event.dyn_ref::<KeyboardEvent>().filter(|key| {
            is_free
                && !key.default_prevented()
                && !key.alt_key()
                && !key.ctrl_key()
                && !key.meta_key()
        });
        if let Some(step) = key.and_then(|key| STEPS.iter().find(|step| step.2 == key.key())) {
            event.prevent_default();
            go(step);
        }
    });
    let button = move |step: &'static Step| {
        view! { <Button name=step.0 icon=step.1 on_press=move |()| go(step) /> }.into_any()
    };
    let last_move = move || {
        let games = editor.games.get();
        let ply = games
            .as_ref()
            .and_then(|games| games.current().plies().get(games.node().checked_sub(1)?));
        ply.map_or("Start".to_owned(), |ply| {
            format!("{} {}", ply.label(), settings.read().move_letters.spell(&ply.san))
        })
    };
    view! {
        <Group class="row stepper" name="Moves">
            {STEPS.iter().map(button).collect::<Vec<_>>()}
            <Announcement class="last-move" text=last_move />
        </Group>
    }
}
