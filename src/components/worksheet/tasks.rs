//! The worksheet's diagrams: their order, and the one that is being edited.

use chesscode::{
    board::{Color, Document},
    render::{self, Style},
    sheet::Task,
};
use leptos::prelude::*;

use crate::{
    components::widgets::{Button, Choice, Field, LongList, Picture, ValueField, When, icons},
    platform::dom,
    state::snippets,
    stores::{Studio, WorksheetStore},
};

#[component]
fn Row(place: usize, task: Task) -> impl IntoView {
    let (studio, store, number) =
        (expect_context::<Studio>(), expect_context::<WorksheetStore>(), place + 1);
    let source = snippets::data_uri(&render::draft_board(
        &task.board,
        &Style::default(),
        &studio.themes.read_untracked(),
    ));
    let stipulation = task.board.problem.as_ref().map(|problem| &problem.stipulation);
    let words = [&task.board.caption, &task.solution, &task.source]
        .into_iter()
        .chain(stipulation)
        .find(|text| !text.is_empty());
    let summary = format!(
        "({number}) {}",
        words.cloned().unwrap_or_else(|| format!("{} to move", task.board.turn.player()))
    );
    let is_edited = move || store.editing.get() == Some(place);
    let edit = move |()| store.editing.set((!untrack(is_edited)).then_some(place));
    let swap = move |other: usize, class: &'static str| {
        store.editing.set(None);
        store.change(|sheet| sheet.tasks.swap(place, other));
        studio.say(&format!("Diagram {number} is now number {}.", other + 1));
        // The focus goes with the diagram, so that one key moves it further.
        dom::focus_later(format!(
            "[data-task='{other}'] .{class} :enabled, [data-task='{other}'] button"
        ));
    };
    let remove = move |()| {
        let removed = task.clone();
        store.editing.set(None);
        store.change(|sheet| drop(sheet.tasks.remove(place)));
        let restore = move || {
            store.editing.set(None);
            store.change(|sheet| sheet.tasks.insert(place.min(sheet.tasks.len()), removed.clone()));
        };
        studio.notices.offer(
            &format!("Removed diagram {number} from the worksheet."),
            "Restore",
            restore,
        );
    };
    let (is_first, is_last) = (place == 0, number == store.sheet.read_untracked().tasks.len());
    view! {
        <li data-task=place.to_string()>
            <Picture source />
            <p>{summary}</p>
            <Button name=format!("Edit diagram {number}") icon=icons::EDIT pressed=is_edited on_press=edit />
            <span class="up"><Button name=format!("Move diagram {number} up") icon=icons::UP enabled=!is_first on_press=move |()| swap(place - 1, "up") /></span>
            <span class="down"><Button name=format!("Move diagram {number} down") icon=icons::DOWN enabled=!is_last on_press=move |()| swap(place + 1, "down") /></span>
            <Button name=format!("Remove diagram {number}") icon=icons::CLOSE then_focus="#tab-Worksheet" on_press=remove />
        </li>
    }
}

#[component]
fn TaskForm() -> impl IntoView {
    let (studio, store) = (expect_context::<Studio>(), expect_context::<WorksheetStore>());
    let task = Memo::new(move |_| {
        let task =
            store.editing.get().and_then(|place| store.sheet.read().tasks.get(place).cloned());
        task.unwrap_or_else(|| Task::at(Document::default()))
    });
    let change = move |change: &dyn Fn(&mut Task)| {
        store.change(|sheet| {
            store
                .editing
                .get_untracked()
                .and_then(|place| sheet.tasks.get_mut(place))
                .into_iter()
                .for_each(change)
        })
    };
    let set_caption = move |text: String| {
        if text.chars().count() > Document::LONGEST_CAPTION {
            return Err(format!("a caption has room for {} characters", Document::LONGEST_CAPTION));
        }
        change(&|task| task.board.caption.clone_from(&text));
        Ok(())
    };
    let show = move |()| {
        studio.open(
            studio.work_of(vec![task.get_untracked().board]),
            "Change the board, and then press “Take the board”.",
        )
    };
    let take = move |()| {
        let board = studio.work().task().board;
        change(&|task| {
            let caption =
                if board.caption.is_empty() { &task.board.caption } else { &board.caption }.clone();
            task.board = board.clone();
            task.board.caption = caption;
        });
        studio.say("Changed the diagram on the worksheet. Is its solution still right?");
    };
    view! {
        <div class="part task-form">
            <ValueField label="Caption of the diagram" value=move || task.get().board.caption apply=set_caption attributes=[("rows", "2")] />
            <Field label="Solution, for the key" labelled=true value=move || task.get().solution on_input=move |text: String| change(&|task| task.solution.clone_from(&text)) />
            <div class="row">
                <Choice
                    name="Side to move in the diagram"
                    options=["White to move", "Black to move"]
                    chosen=move || task.read().board.turn as usize
                    on_choose=move |place: usize| change(&|task| {
                        task.board.turn = Color::ALL[place];
                        task.board.drop_impossible_rights();
                    })
                />
                <Button name="Put it on the board" class="small" on_press=show />
                <Button name="Take the board" class="small" on_press=take />
            </div>
        </div>
    }
}

#[component]
pub fn TaskList() -> impl IntoView {
    let store = expect_context::<WorksheetStore>();
    let tasks = Memo::new(move |_| store.sheet.read().tasks.clone());
    let row = move |place: usize| {
        Vec::from_iter(
            tasks.read().get(place).cloned().map(|task| view! { <Row place task /> }.into_any()),
        )
        .into_any()
    };
    view! {
        <LongList class="saved tasks" count=move || tasks.read().len() row_height=66 rows_shown=4 row />
        <When is=move || store.editing.read().is_some()><TaskForm /></When>
    }
}
