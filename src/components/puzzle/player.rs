//! The stage in view, and the way to the others.

use leptos::{html, prelude::*};

use super::{
    answering::Answering,
    exercise::ExerciseBoard,
    exhibits::{exhibits, letter_card},
};
use crate::{
    components::widgets::{Announcement, Button},
    stores::{Panels, Playing, ThemeShelf},
    worker::puzzles::Request,
};

#[component]
fn StageView(
    playing: Playing,
    place: usize,
    heading: NodeRef<html::H1>,
    is_preview: bool,
) -> impl IntoView {
    let (themes, panels) = (expect_context::<ThemeShelf>(), expect_context::<Panels>());
    let stage = playing.played.read_untracked().stages.get(place).cloned().unwrap_or_default();
    stage.scene.iter().for_each(|scene| themes.want(&scene.style.theme));
    let moves = stage.moves.clone();
    let on_solved = move |()| {
        if playing.played.read_untracked().progress.len() == place {
            playing.request(Request::Answer(moves.clone()));
        }
    };
    let shown = match stage.scene.clone() {
        Some(scene) if !stage.moves.is_empty() => {
            vec![view! { <ExerciseBoard scene moves=stage.moves.clone() on_solved /> }.into_any()]
        }
        scene => scene.map(exhibits).unwrap_or_default(),
    };
    let (total, has_reader, is_bare) = (stage.total, stage.has_reader, shown.is_empty());
    let start_over = move |()| {
        if total == 1
            || window().confirm_with_message("Forget every stage that you have solved?") == Ok(true)
        {
            playing.start_over();
        }
    };
    let (title, story, grid) = (stage.title.clone(), stage.story.clone(), stage.grid.clone());
    view! {
        <div class="puzzle-page">
            <div class="intro">
                <div class="row">
                    <Show when=move || total != 1><span class="hint">{format!("Stage {} of {total}", place + 1)}</span></Show>
                    <Show when=move || place != 0>
                        <Button name="The stage before" class="small" then_focus=heading on_press=move |()| playing.place.set(place - 1) />
                    </Show>
                </div>
                <h1 node_ref=heading tabindex="-1">{title}</h1>
                <p class="story">{story}</p>
            </div>
            <div class="exhibits" hidden=is_bare>{shown}</div>
            <div class="card answering">
                {Vec::from_iter(grid.map(letter_card))}
                <Show when=move || has_reader>
                    <Button name="Read a board" enabled=!is_preview on_press=move |()| panels.is_player_reading.set(true) />
                </Show>
                <Answering playing stage place heading />
                <Show when=move || !playing.played.read().progress.is_empty()>
                    <Button name="Start over" class="quiet reveal" on_press=start_over />
                </Show>
            </div>
        </div>
    }
}

/// Takes what follows the `#` of a player's link.
#[component]
pub fn Puzzle(fragment: String, #[prop(optional)] is_preview: bool) -> impl IntoView {
    let (playing, heading) = (Playing::new(fragment, !is_preview), NodeRef::new());
    let is_open = Memo::new(move |_| !playing.played.read().stages.is_empty());
    let place = move || is_open.get().then(|| playing.place.get());
    Effect::watch(place, move |_, _, _| playing.played.write().revealed.clear(), false);
    view! {
        <Show when=move || !is_open.get()>
            <div class="intro">
                <h1>"A puzzle"</h1>
                <Announcement class="story" text=playing.said />
                <Show when=move || !playing.said.read().ends_with('…')>
                    <Button name="Try again" on_press=move |()| playing.request(Request::Look) />
                </Show>
            </div>
        </Show>
        <For each=place key=|place| *place let:place><StageView playing place heading is_preview /></For>
    }
}
