//! Picks diagrams for the worksheet out of the open file.

use chesscode::sheet::Selection;
use leptos::{prelude::*, task::spawn_local};

use crate::{
    components::widgets::{Announcement, Button, Field},
    platform::dom,
    stores::{OpenFile, Screen, WorksheetStore, sentence},
    worker::{
        client::{Ticket, ask},
        files::Pick,
    },
};

#[component]
pub fn FromFile() -> impl IntoView {
    let file = expect_context::<OpenFile>();
    let worksheet = expect_context::<WorksheetStore>();
    let [numbers, theme, rating, error] = [(); 4].map(|()| RwSignal::new(String::new()));
    let range = |name: &str, text: RwSignal<String>| {
        let text = Some(text.get_untracked()).filter(|text| !text.trim().is_empty());
        text.map(|text| Selection::range(&text).map_err(|why| format!("{name}: {why}"))).transpose()
    };
    let pick = async move || {
        let (numbers, rating) = (range("range", numbers)?, range("rating", rating)?);
        let selection = Selection { theme: theme.get_untracked(), rating, numbers };
        let tasks = ask(&Pick(selection), &Ticket::default()).await??;
        worksheet.add(tasks);
        Screen::Worksheet.open();
        dom::focus_soon(worksheet.title_field);
        Ok::<_, String>(())
    };
    let add = Callback::new(move |()| {
        spawn_local(
            async move { _ = error.try_set(sentence(&pick().await.err().unwrap_or_default())) },
        )
    });
    let field = move |label, value: RwSignal<String>, placeholder| {
        view! { <Field label labelled=true value on_input=move |text| value.set(text) on_enter=add attributes=[("class", "number"), ("placeholder", placeholder)] /> }
    };
    view! {
        <div class="row fields">
            {field("Range", numbers, "all, or 1-12")}
            <Show when=move || file.summary.read().as_ref().is_some_and(|summary| summary.has_themes)>
                {field("Puzzle theme", theme, "any, or fork")}
                {field("Rating", rating, "900-1300")}
            </Show>
            <Button name="Add to the worksheet" class="primary" enabled=move || !file.is_running.get() on_press=add />
        </div>
        <Announcement class="error" text=error />
    }
}
