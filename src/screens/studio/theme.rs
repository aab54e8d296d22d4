//! Choosing, importing and removing themes.

use chesscode::render::Themes;
use leptos::{prelude::*, task::spawn_local};

use crate::{
    components::widgets::{Announcement, Button, FileButton, Hint, Part, Select},
    platform::network::Cache,
    stores::{Editor, Landmarks, ThemeShelf, ThemeStatus, sentence},
};

#[component]
pub fn ThemeChoice() -> impl IntoView {
    let shelf = expect_context::<ThemeShelf>();
    let editor = expect_context::<Editor>();
    let landmarks = expect_context::<Landmarks>();
    let themes = expect_context::<RwSignal<Themes>>();
    spawn_local(async move { _ = shelf.refresh(Cache::Use).await });
    let chosen = move || editor.style.read().theme.to_ascii_lowercase();
    let options = move || {
        let mut options = vec![(String::new(), "Studio (built in)".to_owned())];
        options.extend(shelf.packs.get());
        options.extend(shelf.imported.get().into_iter().map(|name| (name.clone(), name)));
        if options.iter().all(|(name, _)| *name != chosen()) {
            options.push((chosen(), chosen()));
        }
        options
    };
    let credit = move || {
        let themes = themes.read();
        match (themes.get(&chosen()), shelf.status.get()) {
            (Some(theme), _) => theme.credit(),
            _ if !themes.lacks(&chosen()) => "Drawn for this project. Licence: GPL-3.0-or-later. It fills the gaps of every other theme.",
            (_, ThemeStatus::Loading) => "Loading the theme…",
            (_, ThemeStatus::Failed) => "It could not be loaded, so the built-in pieces stand in.",
            (_, ThemeStatus::NotInstalled) => "Not installed here, so the built-in pieces stand in.",
        }
        .to_owned()
    };
    let [notes, error] = [(); 2].map(|()| RwSignal::new(String::new()));
    let import = Callback::new(move |files| {
        spawn_local(async move {
            let outcome = shelf.import(files).await;
            notes.try_set(
                outcome.iter().flatten().map(|note| sentence(note)).collect::<Vec<_>>().join("\n"),
            );
            error.try_set(sentence(&outcome.err().unwrap_or_default()));
        });
    });
    view! {
        <Part title="Pieces">
            <div class="row fields">
                <Select name="Theme" options chosen on_choose=move |name: String| editor.change(None, |work| work.style.theme = name) />
                <FileButton name="Import a zip" accept=".zip,.svg" on_choose=import />
                <FileButton name="Import a folder" folder=true on_choose=import />
                <Show when=move || shelf.imported.read().contains(&chosen())>
                    <Button name="Remove this theme" then_focus=landmarks.tab on_press=move |()| spawn_local(shelf.remove(untrack(chosen))) />
                </Show>
            </div>
            <Hint text=credit />
            <Announcement class="error" text=error />
            <Announcement class="hint lines" text=notes />
            <Hint text="A theme is SVG files named like wknight.svg, WhiteKnight.svg or wN.svg. Imported ones stay in this browser." />
        </Part>
    }
}
