//! The card that holds the move list.

use chesscode::game::Game;
use leptos::prelude::*;

use super::moves::{MoveLettersChoice, MoveList};
use crate::{
    components::widgets::{Hint, Select, Text},
    stores::Editor,
};

fn title(game: &Game) -> String {
    game.title().unwrap_or_else(|| "Game".to_owned())
}

/// Its children stand beside the choices under the moves.
#[component]
pub fn GameCard(#[prop(optional)] children: Option<Children>) -> impl IntoView {
    let editor = expect_context::<Editor>();
    let game = editor.game;
    let all = move || editor.games.get().map(|games| games.all().clone()).unwrap_or_default();
    let facts = move || {
        let game = game.read();
        let tags =
            game.iter().flat_map(|game| ["Event", "Site", "Date"].map(|name| game.tag(name)));
        tags.flatten().collect::<Vec<_>>().join(" · ")
    };
    let options = move || {
        let option =
            |(place, game)| (format!("{place}"), format!("{}. {}", place + 1, title(game)));
        all().iter().enumerate().map(option).collect::<Vec<_>>()
    };
    let has_several = move || all().len() > 1;
    view! {
        <section class="card game">
            <div class="card-head">
                <h2><Text of=move || game.read().as_ref().map_or(String::new(), title) /></h2>
                <Hint text=facts />
            </div>
            <MoveList
                game
                node=move || editor.games.get().map_or(0, |games| games.node())
                on_choose=move |node: usize| editor.browse(&|games| Some(games.at(node)))
            />
            <div class="row fields">
                <Show when=has_several>
                    <Select
                        name="Game on the board"
                        options
                        chosen=move || editor.with_work(|work| work.place().to_string())
                        on_choose=move |place: String| editor.select(place.parse().unwrap_or(0))
                    />
                </Show>
                <MoveLettersChoice />
                {Vec::from_iter(children.map(|children| children()))}
            </div>
        </section>
    }
}
