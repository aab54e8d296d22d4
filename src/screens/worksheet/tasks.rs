//! The worksheet's diagrams, in their order.

use chesscode::{
    game::MoveLetters,
    render::{self, Style, Themes},
    sheet::Task,
};
use leptos::prelude::*;

use crate::{
    components::widgets::{Button, LongList, Picture, icons},
    platform::dom::{self, Target},
    state::{Settings, snippets},
    stores::{Editor, Landmarks, WorksheetStore},
};

fn summary(task: &Task, letters: MoveLetters) -> String {
    let solution = letters.spell(&task.solution);
    if !task.board.caption.is_empty() && !task.solution.is_empty() {
        return format!("{} – {}", task.board.caption, solution);
    }
    let stipulation = task.board.problem.as_ref().map(|problem| &problem.stipulation);
    let mut words = [&task.board.caption, &solution, &task.source].into_iter().chain(stipulation);
    words
        .find(|text| !text.is_empty())
        .cloned()
        .unwrap_or_else(|| format!("{} to move", task.board.turn.player()))
}

#[component]
fn Row(place: usize) -> impl IntoView {
    let store = expect_context::<WorksheetStore>();
    let editor = expect_context::<Editor>();
    let landmarks = expect_context::<Landmarks>();
    let themes = expect_context::<RwSignal<Themes>>();
    let settings = expect_context::<RwSignal<Settings>>();
    let number = place + 1;
    let task = Memo::new(move |_| store.sheet.read().tasks.get(place).cloned().unwrap_or_default());
    let source = move || {
        snippets::data_uri(&render::draft_board(
            &task.read().board,
            &Style::default().on(task.read().surface),
            &themes.read(),
        ))
    };
    let is_edited = move || store.editing.get() == Some(place);
    let edit = move |()| store.editing.set((!untrack(is_edited)).then_some(place));
    let swap = move |other: usize| {
        store.editing.set(None);
        store.change(None, |sheet| sheet.tasks.swap(place, other));
        store.moved.set(Some((other, place)));
        editor.say(&format!("Diagram {number} is now number {}.", other + 1));
    };
    let [first, up, down] = [(); 3].map(|()| NodeRef::new());
    // The focus goes with the diagram, so that one key moves it further.
    Effect::watch(
        move || store.moved.get(),
        move |moved, _, _| {
            if let Some((_, from)) = moved.filter(|&(to, _)| to == place) {
                dom::focus_soon(Target::from(if from > place { up } else { down }).or(first));
            }
        },
        false,
    );
    let remove = move |()| {
        store.editing.set(None);
        store.change(None, |sheet| drop(sheet.tasks.remove(place)));
        editor.say(&format!("Removed diagram {number}. Undo brings it back."));
    };
    let has_next = move || number < store.sheet.read().tasks.len();
    view! {
        <li data-task=place.to_string()>
            <Picture source />
            <p>{move || format!("({number}) {}", summary(&task.read(), settings.read().move_letters))}</p>
            <Button name=format!("Edit diagram {number}") icon=icons::EDIT node_ref=first pressed=is_edited on_press=edit />
            <Button name=format!("Move diagram {number} up") icon=icons::UP node_ref=up enabled=place != 0 on_press=move |()| swap(place - 1) />
            <Button name=format!("Move diagram {number} down") icon=icons::DOWN node_ref=down enabled=has_next on_press=move |()| swap(place + 1) />
            <Button name=format!("Remove diagram {number}") icon=icons::CLOSE then_focus=Target::from(first).or(landmarks.open_button) on_press=remove />
        </li>
    }
}

#[component]
pub fn TaskList() -> impl IntoView {
    let store = expect_context::<WorksheetStore>();
    let row = |place: usize| view! { <Row place /> }.into_any();
    view! {
        <LongList class="saved tasks" count=move || store.sheet.read().tasks.len() row_height=66 rows_shown=5 row />
    }
}
