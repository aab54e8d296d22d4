//! The card that holds the move list.

use chesscode::{game::Game, render};
use leptos::{prelude::*, task::spawn_local};

use super::moves::MoveList;
use crate::{
    components::widgets::{Button, Hint, Select, Text, When},
    platform::{files, raster},
    stores::{MessageStore, Studio, sentence},
    worker::{
        client::{Ticket, ask_with},
        games::AddFrame,
    },
};

/// Makes a GIF of the main line, in the present style.
async fn animate(studio: Studio, game: Game) -> Result<Vec<u8>, String> {
    let (style, themes, count, mut file) = (
        studio.style.get_untracked(),
        studio.themes.get_untracked(),
        game.main_line().count(),
        Vec::new(),
    );
    let caption = studio.document.read_untracked().caption.clone();
    for (place, mut position) in game.positions().enumerate() {
        studio.say(&format!("Drawing position {} of {count}…", place + 1));
        position.caption.clone_from(&caption);
        let image = render::board(&position, &style, &themes).map_err(|error| error.to_string())?;
        let pixels = raster::pixels(&image)
            .await
            .or(Err("this browser could not draw the frames; try smaller squares"))?;
        file = ask_with(
            &AddFrame { size: [image.width, image.height], place, count },
            &pixels,
            &Ticket::default(),
        )
        .await??;
    }
    Ok(file)
}

#[component]
pub fn GameCard() -> impl IntoView {
    let (studio, message, is_drawing) =
        (expect_context::<Studio>(), expect_context::<MessageStore>(), RwSignal::new(false));
    let game = studio.game;
    let all = move || studio.games.get().map(|games| games.all().clone()).unwrap_or_default();
    let pgn =
        move || untrack(all).iter().map(|game| format!("{game}\n")).collect::<Vec<_>>().join("\n");
    let title = |game: &Game| game.title().unwrap_or_else(|| "Game".to_owned());
    let facts = move || {
        let tags = game
            .read()
            .iter()
            .flat_map(|game| {
                ["Event", "Site", "Date"].map(|name| game.tag(name).map(str::to_owned))
            })
            .flatten()
            .collect::<Vec<_>>();
        tags.join(" · ")
    };
    let download_gif = move |()| {
        let Some(game) = game.get_untracked() else { return };
        is_drawing.set(true);
        spawn_local(async move {
            let outcome = animate(studio, game).await;
            studio.say("");
            is_drawing.try_set(false);
            match outcome {
                Ok(file) => files::download("game.gif", &files::blob(&file, "image/gif")),
                Err(error) => studio.notices.show(&sentence(&error)),
            }
        });
    };
    let options = move || {
        all()
            .iter()
            .zip(0..)
            .map(|(game, place)| (place.to_string(), format!("{}. {}", place + 1, title(game))))
            .collect::<Vec<_>>()
    };
    let (enabled, has_several) =
        (Signal::derive(move || !message.is_stale.get()), move || all().len() > 1);
    view! {
        <section class="card game">
            <div class="card-head">
                <h2><Text of=move || game.read().as_ref().map_or(String::new(), title) /></h2>
                <div class="row">
                    <Button name="Copy as PGN" class="small" enabled on_press=move |()| studio.copy("the PGN", &pgn()) />
                    <Button name="Download PGN" class="small" enabled on_press=move |()| files::download_text("game.pgn", &pgn()) />
                    <Button name="Download GIF" class="small" enabled=move || enabled.get() && !is_drawing.get() on_press=download_gif />
                </div>
            </div>
            <Hint text=facts />
            <When is=has_several>
                <Select
                    name="Game on the board"
                    options
                    chosen=move || studio.games.get().map_or(0, |games| games.place()).to_string()
                    on_choose=move |place: String| studio.browse(&|games| Some(games.showing(place.parse().ok()?)))
                />
            </When>
            <MoveList
                game
                node=move || studio.games.get().map_or(0, |games| games.node())
                on_choose=move |node: usize| studio.browse(&|games| Some(games.at(node)))
            />
        </section>
    }
}
