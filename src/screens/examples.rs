//! One tap for a taste of each thing that the page does.

use chesscode::{
    board::Document,
    link::Link,
    message::{Scheme, classic},
    render::{self, Style, Themes},
};
use leptos::{prelude::*, task::spawn_local};
use web_sys::File;

use crate::{
    components::widgets::{Button, Group},
    platform::{dom, raster},
    state::message_box::Event,
    stores::{Editor, Landmarks, MessageStore, Panels, Pictures},
};

const FAIRY_ARRAY: &str =
    "f=rnb~bqkbr~nr/pppppppppp/10/10/10/10/PPPPPPPPPP/RNB~BQKBR~NR&caption=Capablanca chess";

/// A message's board, printed and lying askew on a table.
async fn photo(themes: Themes) -> Option<File> {
    let style = Style { coordinates: true, ..Style::default() };
    let mut image =
        render::board(&classic::encode("READ FROM A PICTURE").ok()?, &style.for_print(), &themes)
            .ok()?;
    let paper = r##"<rect width="720" height="620" fill="#7a5c3e"/><g transform="translate(175 55) rotate(7) skewX(3)"><rect x="-30" y="-25" width="500" height="600" fill="#ffffff"/>"##;
    image.svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="720" height="620">{paper}{}</g></svg>"#,
        image.svg
    );
    (image.width, image.height) = (720, 620);
    let parts = js_sys::Array::of1(&raster::png(image).await.ok()?.into());
    File::new_with_blob_sequence(&parts, "example.png").ok()
}

#[component]
pub fn Examples() -> impl IntoView {
    let message = expect_context::<MessageStore>();
    let pictures = expect_context::<Pictures>();
    let editor = expect_context::<Editor>();
    let panels = expect_context::<Panels>();
    let landmarks = expect_context::<Landmarks>();
    let themes = expect_context::<RwSignal<Themes>>();
    let write = move |scheme, text: &str| {
        editor.open_board(Document::default(), "");
        message.send(Event::Chose(Some(scheme)));
        message.send(Event::Typed(text.to_owned()));
    };
    let fairy = move || {
        let board = FAIRY_ARRAY.parse::<Link>().map(|mut link| link.boards.remove(0));
        editor.open_board(
            board.unwrap_or_default(),
            "A 10×8 board. “More pieces” has the other fairy pieces.",
        );
    };
    let picture = move || {
        spawn_local(async move {
            photo(themes.get_untracked())
                .await
                .into_iter()
                .for_each(|file| pictures.open(vec![file]))
        })
    };
    let example = move |name: &str, show: Callback<()>| {
        let on_press = move |()| {
            panels.popup.set(None);
            show.run(());
            dom::show_soon(landmarks.heading);
        };
        view! { <Button name class="small" on_press /> }.into_any()
    };
    view! {
        <Group class="row examples" name="Examples">
            {example("The start position", Callback::new(move |()| editor.open_board(Document::start(), "")))}
            {example("A message in a real position", Callback::new(move |()| write(Scheme::Natural, "Meet me at noon")))}
            {example("A message in a game", Callback::new(move |()| write(Scheme::Game, "The key is under the mat")))}
            {example("A fairy chess board", Callback::new(move |()| fairy()))}
            {example("A picture to read", Callback::new(move |()| picture()))}
        </Group>
    }
}
