//! The link, and the things to print.

use chesscode::wording::counted;
use leptos::prelude::*;

use super::{game::GameFiles, image::ImageExport};
use crate::{
    components::{
        reader_link::ReaderLink,
        widgets::{Announcement, Button, Choice, Copyable, Disclosure, Hint, Part},
    },
    platform::dom::{self, Target},
    state::{Extent, Outgoing},
    stores::{Editor, Landmarks, Panels, Popup, WorksheetStore, address, sentence},
};

/// What a link holds, in words.
fn contents(outgoing: &Outgoing, extent: Extent) -> String {
    let work = outgoing.work();
    let held = match (extent, work.games.is_some()) {
        (Extent::Position, _) => "this position".to_owned(),
        (Extent::Game, _) => "this game, with its tags and comments".to_owned(),
        (Extent::All, true) => {
            format!("{}, with their tags and comments", counted(work.count(), "game"))
        }
        (Extent::All, false) => counted(work.count(), "board"),
    };
    let brief =
        if work.brief == Default::default() { "" } else { " It has none of the puzzle’s words." };
    format!("The link holds {held}.{brief}")
}

#[component]
fn Link(outgoing: Memo<Outgoing>) -> impl IntoView {
    let first = outgoing.get_untracked();
    let (extents, extent) =
        (StoredValue::new(first.extents()), RwSignal::new(first.usual_extent()));
    let has_games = first.work().games.is_some();
    let name = move |extent: &Extent| match extent {
        Extent::Position => "This position",
        Extent::Game => "This game",
        Extent::All if has_games => "All games",
        Extent::All => "All boards",
    };
    let has_choice = move || extents.read_value().len() > 1;
    view! {
        <Part title=if has_games { "As a link or a game file" } else { "As a link" }>
            <Show when=has_choice>
                <Choice
                    name="What the link holds"
                    options={extents.read_value().iter().map(name).collect::<Vec<_>>()}
                    chosen=move || extents.read_value().iter().position(|&other| other == extent.get()).unwrap_or(0)
                    on_choose=move |place: usize| extent.set(extents.read_value()[place])
                />
            </Show>
            <Copyable label="Link to this editor" text=Memo::new(move |_| address::of(&outgoing.read().link(extent.get()))) />
            <Hint text=move || contents(&outgoing.read(), extent.get()) />
            <Show when=move || has_games && extent.get() != Extent::Position><GameFiles outgoing extent /></Show>
        </Part>
    }
}

#[component]
fn Ways(outgoing: Memo<Outgoing>) -> impl IntoView {
    let (panels, landmarks) = (expect_context::<Panels>(), expect_context::<Landmarks>());
    let worksheet = expect_context::<WorksheetStore>();
    let make_puzzle = move |()| {
        panels.puzzle_maker.set(true);
        panels.popup.set(None);
        dom::focus_soon(Target::new(move || {
            landmarks.puzzle_maker.get_untracked()?.first_element_child()
        }));
    };
    view! {
        <ImageExport outgoing>
            <Link outgoing />
            <Part title="On paper, or on a real board">
                <div class="row">
                    <Button name="Add to the worksheet" on_press=move |()| worksheet.add_from_studio(|outgoing| vec![outgoing.task()]) />
                    <Button name="Print as a puzzle" on_press=move |()| panels.popup.set(Some(Popup::Kit)) />
                    <Button name="Add a story and hints" on_press=make_puzzle />
                    <Button name="Set it up on a real board" on_press=move |()| panels.popup.set(Some(Popup::SetUp)) />
                </div>
            </Part>
        </ImageExport>
    }
}

#[component]
pub fn Share() -> impl IntoView {
    let editor = expect_context::<Editor>();
    editor.say("");
    let ways = move || {
        let first = editor.outgoing.get_untracked().ok()?;
        // It keeps its last value while the ways go away.
        let outgoing = Memo::new(move |_| editor.outgoing.get().unwrap_or_else(|_| first.clone()));
        Some(view! { <Ways outgoing /> })
    };
    let why_not = move || {
        editor
            .withheld
            .get()
            .map_or(String::new(), |why| sentence(&format!("{why}, so it cannot be shared")))
    };
    view! {
        <Announcement class="error" text=why_not />
        <Show when=move || editor.withheld.read().is_none()>{ways()}</Show>
        <Disclosure title="For whoever gets the board"><ReaderLink /></Disclosure>
        <Announcement class="hint said" text=editor.remark />
    }
}
