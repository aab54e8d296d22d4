//! The named list of saved diagrams.

use chesscode::{render, render::Themes, wording::counted};
use leptos::prelude::*;

use crate::{
    components::widgets::{Button, Field, FileButton, Hint, LongList, Part, Picture, icons},
    platform::files,
    state::{
        snippets,
        stored_v1::{Record, Stored},
    },
    stores::{DiagramLists, Editor, Landmarks, Notices, Opener, Screen, Shelf, WorksheetStore},
};

#[component]
fn SavedRow(record: Record, shelf: Shelf) -> impl IntoView {
    let lists = expect_context::<DiagramLists>();
    let editor = expect_context::<Editor>();
    let notices = expect_context::<Notices>();
    let landmarks = expect_context::<Landmarks>();
    let themes = expect_context::<RwSignal<Themes>>();
    let name = record.name();
    let label = name.clone();
    let opening = match record.work() {
        _ if record.is_worksheet()
            && let Ok(sheet) = record.sheet() =>
        {
            let (store, label) = (
                expect_context::<WorksheetStore>(),
                format!("{name}: a worksheet of {}", counted(sheet.tasks.len(), "diagram")),
            );
            let on_press = move |()| {
                store.replace(
                    sheet.clone(),
                    "Opened the worksheet. Undo brings back the one that you had.",
                );
                Screen::Worksheet.open();
            };
            view! { <Button name=format!("Open {name}") class="quiet" on_press><span>{label}</span></Button> }.into_any()
        }
        Ok(work) => {
            let (board, style) = (work.boards.current().clone(), work.style.clone());
            let source = Signal::derive(move || {
                snippets::data_uri(&render::draft_board(&board, &style, &themes.read()))
            });
            let on_press = move |()| {
                editor.open(work.clone(), "Opened the diagram. Undo brings back what you had.")
            };
            view! { <Button name=format!("Open {name}") class="quiet" on_press><Picture source /><span>{label}</span></Button> }.into_any()
        }
        Err(error) => {
            let text = Stored::of(vec![record.clone()]).to_string();
            view! {
                <p class="error">{format!("“{name}” cannot be read: {error}.")}</p>
                <Button name="Download" class="small" on_press=move |()| files::download_text("chesscode-unreadable.txt", &text) />
            }
            .into_any()
        }
    };
    let delete = move |()| {
        if lists.remove(shelf, &|other| *other == record) {
            let deleted = record.clone();
            notices.offer(&format!("Deleted “{}”.", record.name()), "Restore", move || {
                _ = lists.save(vec![deleted.clone()])
            });
        }
    };
    view! { <li>{opening}<Button name=format!("Delete {name}") icon=icons::CLOSE then_focus=landmarks.tab on_press=delete /></li> }
}

/// The newest first, so that what was just saved is in sight.
#[component]
fn SavedList(diagrams: Memo<Vec<Record>>, shelf: Shelf) -> impl IntoView {
    let row = move |place: usize| {
        let record = move || diagrams.read().iter().rev().nth(place).cloned();
        view! { <For each=record key=|record| record.name() + &record.content() let:record><SavedRow record shelf /></For> }
            .into_any()
    };
    view! { <LongList class="saved" count=move || diagrams.read().len() row_height=66 rows_shown=6 row /> }
}

#[component]
pub fn SavedDiagrams() -> impl IntoView {
    let lists = expect_context::<DiagramLists>();
    let editor = expect_context::<Editor>();
    let landmarks = expect_context::<Landmarks>();
    let name = RwSignal::new(String::new());
    let opener = expect_context::<Opener>();
    let [saved, recovered] = [Shelf::Saved, Shelf::Recovered].map(|shelf| {
        Memo::new(move |_| {
            lists.records(shelf).into_iter().filter(Record::is_listed).collect::<Vec<_>>()
        })
    });
    let save = Callback::new(move |()| {
        let given = name.get_untracked().trim().to_owned();
        let Ok(outgoing) = editor.outgoing.get_untracked() else { return };
        let record =
            Record::diagram(outgoing.work(), if given.is_empty() { "Diagram" } else { &given });
        // A second click finds the name gone.
        let twin = saved
            .read_untracked()
            .iter()
            .rfind(|other| given.is_empty() && other.content() == record.content())
            .map(Record::name);
        match twin {
            Some(twin) => editor.say(&format!("This diagram is saved as “{twin}”.")),
            None => lists.save(vec![record]).into_iter().for_each(|added| {
                name.set(String::new());
                editor.say(if added == 0 {
                    "This diagram is in the list already."
                } else {
                    "Saved the diagram."
                });
            }),
        }
    });
    let export = move |()| {
        files::download_text(
            "chesscode-diagrams.txt",
            &Stored::of(untrack(|| lists.records(Shelf::Saved))).to_string(),
        )
    };
    let unreadable = move |(key, text): (String, String)| {
        let words = format!("Stored data that could not be read ({} bytes)", text.len());
        view! {
            <div class="offer">
                <p>{words}</p>
                <Button name="Download this data" class="small" on_press=move |()| files::download_text("chesscode-unreadable.txt", &text) />
                <Button name="Delete this data" icon=icons::CLOSE then_focus=landmarks.tab on_press=move |()| lists.delete_unreadable(&key) />
            </div>
        }
        .into_any()
    };
    view! {
        <Part title="Saved diagrams">
            <div class="row fields">
                <Field label="Name" labelled=true value=name on_input=move |text| name.set(text) on_enter=save />
                <Button name="Save this diagram" enabled=move || editor.withheld.read().is_none() on_press=save />
            </div>
            <SavedList diagrams=saved shelf=Shelf::Saved />
            <div class="row">
                <Button name="Export the list" enabled=move || !saved.read().is_empty() on_press=export />
                <FileButton name="Import a list" accept=".txt" on_choose=move |chosen| opener.open_lists(chosen) />
            </div>
            <Hint text="The list lives in this browser, which may clear it: Safari does after seven days without a visit. Export it to be safe." />
            <Show when=move || !recovered.read().is_empty()>
                <Hint text="Work that another tab, a later visit or a link replaced (the last ten):" />
                <SavedList diagrams=recovered shelf=Shelf::Recovered />
            </Show>
            // Reading the lists is what sets damaged data aside.
            <For each=move || (saved.read().len(), recovered.read().len(), lists.unreadable()).2 key=|(key, _)| key.clone() children=unreadable />
        </Part>
    }
}
