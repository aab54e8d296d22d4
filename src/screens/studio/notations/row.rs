//! What the rows of positions and of games share.

use leptos::prelude::*;

use crate::{
    components::widgets::{Announcement, Bar, Button, Field, Hint, Text, icons},
    stores::{Editor, TextDraft},
};

#[component]
pub fn Row(
    id: &'static str,
    name: &'static str,
    /// The text and its size in bits, if the notation can hold the subject.
    #[prop(into)]
    written: Signal<Option<(String, usize)>>,
    /// The size at which the bar is full.
    full_bits: usize,
    /// What the notation is, or why it has no text. The former shows only while the row is open.
    #[prop(into)]
    note: Signal<String>,
    draft: TextDraft,
    #[prop(into)] on_input: Callback<String>,
    /// For a text of several lines, how many to show.
    #[prop(optional_no_strip)]
    rows: Option<&'static str>,
    /// What this text lacks of the subject, which always shows.
    #[prop(optional, into)]
    loss: Signal<String>,
    #[prop(optional)] open: RwSignal<bool>,
    /// What the open row shows besides the note.
    #[prop(optional)]
    children: Option<ChildrenFn>,
) -> impl IntoView {
    let editor = expect_context::<Editor>();
    let written = Memo::new(move |_| written.get());
    let (text, bits) = (
        move || written.get().unwrap_or_default().0,
        Memo::new(move |_| written.read().as_ref().map(|(_, bits)| *bits)),
    );
    // Apart from `written`, so that the button rests while the subject fits.
    let can_copy = Memo::new(move |_| bits.get().is_some() && editor.withheld.read().is_none());
    let attributes: Vec<_> = [("data-notation", id), ("class", "code")]
        .into_iter()
        .chain(rows.map(|rows| ("rows", rows)))
        .collect();
    let is_explained = move || open.get() || bits.get().is_none() && draft.text().is_none();
    view! {
        <section class="panel">
            <Button name class="name" expanded=open on_press=move |()| open.update(|open| *open ^= true) />
            <div class="size">
                <Bar percent=move || bits.get().unwrap_or(0) * 100 / full_bits />
                <span class="bits"><Text of=move || bits.get().map_or("–".to_owned(), |bits| format!("{bits} bits")) /></span>
            </div>
            <Field label=name value=move || draft.text().unwrap_or_else(text) on_input attributes invalid=move || !draft.error().is_empty() />
            <Button name=format!("Copy {name}") icon=icons::COPY enabled=can_copy on_press=move |()| editor.copy(name, &untrack(text)) />
            <div class="notes">
                <Announcement class="error" text=move || draft.error() />
                <Announcement class="hint" text=move || draft.notes() />
                <Hint text=loss />
                <Show when=is_explained><Hint text=note /></Show>
                <Show when=move || open.get()>{children.as_ref().map(|children| children())}</Show>
            </div>
        </section>
    }
}

/// What a notation is, and what it has no room for.
pub fn description(summary: &str, drops: Vec<&str>) -> String {
    let drops =
        if drops.is_empty() { "nothing".to_owned() } else { chesscode::wording::list(drops) };
    format!("{summary} Drops {drops}.")
}
