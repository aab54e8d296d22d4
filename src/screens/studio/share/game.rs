//! A game as PGN, and as an animation.

use chesscode::{game::Game, render, render::Themes};
use leptos::{prelude::*, task::spawn_local};

use crate::{
    components::widgets::Button,
    platform::{files, raster},
    state::{Extent, Outgoing},
    stores::{Editor, sentence},
    worker::{
        client::{Ticket, ask_with},
        games::AddFrame,
    },
};

/// Makes a GIF of the main line, in the present style.
async fn animate(editor: Editor, themes: Themes, game: Game) -> Result<Vec<u8>, String> {
    let (style, count, mut file) =
        (editor.style.get_untracked(), game.main_line().count(), Vec::new());
    let caption = editor.document.read_untracked().caption.clone();
    for (place, mut position) in game.positions().enumerate() {
        editor.say(&format!("Drawing position {} of {count}…", place + 1));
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
pub fn GameFiles(outgoing: Memo<Outgoing>, extent: RwSignal<Extent>) -> impl IntoView {
    let (editor, themes) = (expect_context::<Editor>(), expect_context::<RwSignal<Themes>>());
    let is_drawing = RwSignal::new(false);
    let games = move |extent| outgoing.read_untracked().link(extent).games;
    let pgn = move || {
        games(extent.get_untracked())
            .iter()
            .map(|game| format!("{game}\n"))
            .collect::<Vec<_>>()
            .join("\n")
    };
    let download_gif = move |()| {
        let Some(game) = games(Extent::Game).pop() else { return };
        is_drawing.set(true);
        spawn_local(async move {
            let outcome = animate(editor, themes.get_untracked(), game).await;
            is_drawing.try_set(false);
            editor.say(&outcome.as_ref().err().map_or(String::new(), |error| sentence(error)));
            outcome
                .iter()
                .for_each(|file| files::download("game.gif", &files::blob(file, "image/gif")));
        });
    };
    view! {
        <div class="row">
            <Button name="Copy as PGN" on_press=move |()| editor.copy("the PGN", &pgn()) />
            <Button name="Download PGN" on_press=move |()| files::download_text("game.pgn", &pgn()) />
            <Button name="Download GIF" enabled=move || !is_drawing.get() on_press=download_gif />
        </div>
    }
}
