//! The field for a text of any kind, with what came of it.

use chesscode::notation::{AnyNotation, ByteForm, Reading};
use leptos::prelude::*;

use super::widgets::{Announcement, Button, Field, Select};
use crate::stores::{Opened, Opener, Panels, sentence};

#[component]
pub fn TextEntry(
    label: &'static str,
    placeholder: &'static str,
    rows: &'static str,
    /// Hears of each new text, with the one before.
    #[prop(into)]
    on_input: Callback<String>,
    /// Hears that a notation has been named.
    #[prop(into)]
    on_name: Callback<()>,
) -> impl IntoView {
    let opener = expect_context::<Opener>();
    let panels = expect_context::<Panels>();
    let error = Signal::derive(move || match opener.outcome.get() {
        Some(Opened::Refused(why) | Opened::Partly(why)) => sentence(&why),
        _ => String::new(),
    });
    let readings = move || match opener.outcome.get() {
        Some(Opened::Undecided(readings)) => readings,
        _ => Vec::new(),
    };
    let question = move || match readings().len() {
        0 => "",
        1 => "Most bytes are some position in this code. Is it the one?",
        _ => "These bytes are different positions in several codes. Which is it?",
    };
    let choice = move |reading: Reading| {
        let name = format!("{}: {}", reading.notation.name(), reading.document.diagram);
        let on_press = move |()| {
            opener.choose(reading.clone());
            panels.popup.set(None);
        };
        view! { <Button name class="small" on_press /> }.into_any()
    };
    let is_hex = Memo::new(move |_| {
        ByteForm::Hex.read(&opener.text.read()).is_ok_and(|bytes| !bytes.is_empty())
    });
    let type_in = move |text| {
        let before = std::mem::replace(&mut *opener.text.write(), text);
        opener.outcome.set(None);
        if !is_hex.get_untracked() {
            opener.named.set(None);
        }
        on_input.run(before);
    };
    let codes = || {
        let name = |code: AnyNotation| match code {
            AnyNotation::Position(notation) => notation.name(),
            AnyNotation::Game(notation) => notation.name(),
        };
        let codes = AnyNotation::all().filter(|code| code.is_binary());
        let named = codes.map(|code| (code.id().to_owned(), name(code).to_owned()));
        [(String::new(), "Whichever code fits".to_owned())]
            .into_iter()
            .chain(named)
            .collect::<Vec<_>>()
    };
    let name = move |id: String| {
        opener.named.set(AnyNotation::all().find(|code| code.id() == id));
        on_name.run(());
    };
    view! {
        <div class="entry">
            <Field
                label
                labelled=true
                value=opener.text
                on_input=type_in
                invalid=move || !error.read().is_empty()
                attributes=[("rows", rows), ("class", "code"), ("placeholder", placeholder)]
            />
            <Announcement class="error" text=error />
            <Show when=move || is_hex.get()>
                <Select name="Read the bytes as" options=codes chosen=move || opener.named.get().map_or("", AnyNotation::id).to_owned() on_choose=name />
            </Show>
            <Announcement class="hint" text=question />
            <div class="row">{move || readings().into_iter().map(choice).collect::<Vec<_>>()}</div>
        </div>
    }
}
