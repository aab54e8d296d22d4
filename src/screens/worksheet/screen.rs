//! Where the diagrams come from, how they are laid out, and the pages.

use chesscode::{
    render::{self, Themes, View},
    sheet::Worksheet,
    wording::counted,
};
use leptos::prelude::*;

use super::{form::TaskForm, playable::Playable, solution::SolutionBoard, tasks::TaskList};
use crate::{
    components::{
        file_card::FileCard,
        game::MoveLettersChoice,
        images::Images,
        intake::Intake,
        pages::{Pages, PaperChoice},
        popup::PopupDialog,
        tools::UndoButtons,
        widgets::{Announcement, Button, Checkbox, Group, Hint, Picture, Select, ValueField},
    },
    screens::{open::OpenDialog, studio::toggle_mover_below},
    state::{Outgoing, snippets, stored_v1::Record},
    stores::{
        DiagramLists, Editor, Landmarks, Notices, Panels, Popup, Shelf, WorksheetStore, sentence,
    },
    worker::pages::Printable,
};

/// More pages than this would make each key press wait.
const PAGES_PREVIEWED: usize = 4;

#[component]
fn Sources() -> impl IntoView {
    let store = expect_context::<WorksheetStore>();
    let lists = expect_context::<DiagramLists>();
    let editor = expect_context::<Editor>();
    let notices = expect_context::<Notices>();
    let (landmarks, panels) = (expect_context::<Landmarks>(), expect_context::<Panels>());
    let themes = expect_context::<RwSignal<Themes>>();
    let has_several = move || editor.with_work(|work| work.count() > 1);
    let enabled = Signal::derive(move || editor.withheld.read().is_none());
    let source = move || {
        snippets::data_uri(&render::draft_board(
            &editor.pictured.read(),
            &editor.style.read(),
            &themes.read(),
        ))
    };
    let words = move || {
        editor
            .withheld
            .get()
            .map_or("This is the board in the studio.".to_owned(), |why| sentence(&why.to_string()))
    };
    let saved = Memo::new(move |_| {
        lists.records(Shelf::Saved).into_iter().filter(Record::is_diagram).collect::<Vec<_>>()
    });
    let add_saved = move |()| {
        let works = saved
            .get_untracked()
            .into_iter()
            .map(|record| record.work().map_err(|_| record.name()));
        let mut tasks = Vec::new();
        for work in works {
            match work {
                Ok(work) => tasks.extend(Outgoing::of_saved(work).tasks()),
                Err(name) => notices.show(&format!("“{name}” cannot be read, and was left out.")),
            }
        }
        store.add_from(tasks);
    };
    view! {
        <div class="sources">
            <Picture alt="The board in the studio" source />
            <Hint text=words />
            <div class="row">
                <Button name="Add this position" enabled on_press=move |()| store.add_from_studio(|outgoing| vec![outgoing.task()]) />
                <Show when=has_several><Button name="Add all that are open" enabled on_press=move |()| store.add_from_studio(Outgoing::tasks) /></Show>
                <Show when=move || !saved.read().is_empty()><Button name="Add the saved diagrams" on_press=add_saved /></Show>
                <Button name="Open a file" node_ref=landmarks.open_button on_press=move |()| panels.popup.set(Some(Popup::Open)) />
            </div>
        </div>
    }
}

#[component]
fn Layout() -> impl IntoView {
    let store = expect_context::<WorksheetStore>();
    let sheet = store.sheet;
    let set_title = move |text: String| {
        if text.chars().count() > Worksheet::LONGEST_TITLE {
            return Err(format!("a title has room for {} characters", Worksheet::LONGEST_TITLE));
        }
        store.change(Some("worksheet title"), |sheet| sheet.title = text);
        Ok(())
    };
    let numbers = |numbers: &[usize]| {
        Signal::stored(
            numbers.iter().map(|one| (one.to_string(), one.to_string())).collect::<Vec<_>>(),
        )
    };
    let switch = move |name: &str, is_on: fn(&Worksheet) -> bool, toggle: fn(&mut Worksheet)| {
        view! { <Checkbox name checked=move || is_on(&sheet.read()) on_change=move |()| store.change(None, toggle) /> }.into_any()
    };
    view! {
        <ValueField label="Title of the worksheet" node_ref=store.title_field value=move || sheet.read().title.clone() apply=set_title />
        <div class="row fields">
            <Select
                name="Diagrams a page"
                options=numbers(&Worksheet::PER_PAGE)
                chosen=move || sheet.read().per_page.to_string()
                on_choose=move |count: String| store.change(None, |sheet| sheet.per_page = count.parse().unwrap_or(6))
            />
            <Select
                name="Answer lines"
                options=numbers(&[0, 1, 2, 3])
                chosen=move || sheet.read().answer_lines.to_string()
                on_choose=move |count: String| store.change(None, |sheet| sheet.answer_lines = count.parse().unwrap_or(1))
            />
            <MoveLettersChoice />
            <PaperChoice name="Paper" paper=move || sheet.read().paper on_choose=move |paper| store.change(None, |sheet| sheet.paper = paper) />
        </div>
        <div class="row">
            {switch("Line for a name", |sheet| sheet.name_line, |sheet| sheet.name_line ^= true)}
            {switch("Side to move at the bottom", |sheet| sheet.style.view == View::Mover, |sheet| toggle_mover_below(&mut sheet.style))}
            {switch("Coordinates", |sheet| sheet.style.coordinates, |sheet| sheet.style.coordinates ^= true)}
            {switch("Answer key", |sheet| sheet.key, |sheet| sheet.key ^= true)}
        </div>
    }
}

#[component]
pub fn WorksheetScreen() -> impl IntoView {
    let store = expect_context::<WorksheetStore>();
    let lists = expect_context::<DiagramLists>();
    let editor = expect_context::<Editor>();
    let panels = expect_context::<Panels>();
    let landmarks = expect_context::<Landmarks>();
    let count = Memo::new(move |_| store.sheet.read().tasks.len());
    let address = RwSignal::new(String::new());
    let printed = move || Worksheet { address: address.get(), ..store.styled() };
    let preview = Memo::new(move |_| {
        let mut sheet = printed();
        sheet.tasks.truncate(sheet.per_page.max(6) * PAGES_PREVIEWED);
        Printable::Worksheet(sheet)
    });
    let extent = move || match store.sheet.read().per_page.max(6) * PAGES_PREVIEWED {
        shown if shown < count.get() => format!(
            "The first {shown} of {}. “Print the worksheet” shows all.",
            counted(count.get(), "diagram")
        ),
        _ => String::new(),
    };
    let images = Images::new();
    let zip = move |()| {
        let sheet = untrack(|| store.styled());
        images.download_zip(
            sheet.tasks.iter().map(|task| (task.board.clone(), sheet.image_style(task))).collect(),
        );
    };
    let save = move |()| {
        let sheet = store.sheet.get_untracked();
        let name =
            Some(sheet.title.trim()).filter(|title| !title.is_empty()).unwrap_or("Worksheet");
        if lists.save(vec![Record::worksheet(&sheet, name)]).is_some() {
            editor.say("Saved a copy. It is in the studio, under Saved.");
        }
    };
    let clear = move |()| {
        let mut empty = Worksheet::clone(&store.sheet.read_untracked());
        (empty.tasks, empty.title) = Default::default();
        store.replace(empty, "Emptied the worksheet. Undo brings it back.");
    };
    let has_tasks = Signal::derive(move || count.get() > 0);
    // The preview's drawings would lend their ids to those of the dialog.
    let has_preview = move || has_tasks.get() && panels.popup.get() != Some(Popup::Worksheet);
    view! {
        <main class="worksheet">
            <div class="side">
                <Group class="toolbar" name="Worksheet actions">
                    <Button name="Print the worksheet" class="primary" enabled=has_tasks on_press=move |()| panels.popup.set(Some(Popup::Worksheet)) />
                    <div class="row"><UndoButtons /></div>
                </Group>
                <section class="card part">
                    <h2>"Diagrams"</h2>
                    <Sources />
                    <Announcement class="hint" text=editor.remark />
                    <TaskList />
                    <Show when=move || store.editing.read().is_some_and(|place| place < count.get())><TaskForm /></Show>
                </section>
                <FileCard for_worksheet=true />
                <section class="card part">
                    <h2>"Layout"</h2>
                    <Layout />
                    <div class="row">
                        <Button name="Images as a zip" enabled=has_tasks on_press=zip />
                        <Button name="Save the worksheet" enabled=has_tasks on_press=save />
                        <Button name="Empty it" enabled=has_tasks then_focus=landmarks.open_button on_press=clear />
                    </div>
                </section>
                <Show when=move || has_tasks.get()><Playable printed=address /></Show>
            </div>
            <div class="preview-pages">
                <Show when=move || !has_tasks.get()>
                    <div class="page blank"><p>"Make a handout with an answer key. Add the board from the studio, or open games, Lichess puzzles, FENs or pictures."</p></div>
                </Show>
                <Show when=has_preview><Hint text=extent /><Pages of=preview /></Show>
            </div>
            <Intake /><OpenDialog />
            <PopupDialog popup=Popup::Solution class="solution" title="Play the solution"><SolutionBoard /></PopupDialog>
            <PopupDialog popup=Popup::Worksheet class="sheet" title="Worksheet">
                <Pages of=Memo::new(move |_| Printable::Worksheet(printed()))>
                    <Hint text="For a PDF, choose “Save as PDF” as the printer." />
                </Pages>
            </PopupDialog>
        </main>
    }
}
