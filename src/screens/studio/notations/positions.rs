//! The rows of the position's notations.

use chesscode::{
    Models,
    board::Document,
    game::Game,
    notation::{ByteForm, Extra, Notation, WriteError},
    wording::list,
};
use leptos::prelude::*;

use super::{
    inspector::Inspector,
    row::{Row, description},
};
use crate::{
    components::widgets::{Checkbox, Disclosure},
    state::Settings,
    stores::{Editor, Panels, TextDraft, sentences},
};

/// The size of a long FEN.
const FULL_BAR_BITS: usize = 600;

/// So many stand above the disclosure.
const FIRST: usize = 5;

/// Turns on the switch of a notation, and turns off the others of its row.
fn switch_to(settings: RwSignal<Settings>, wanted: Notation) {
    settings.update(|settings| {
        settings.variants.retain(|other| other.base() != wanted.base());
        settings.variants.extend((wanted != wanted.base()).then_some(wanted));
    });
}

#[component]
fn PositionRow(base: Notation, #[prop(into)] is_wanted: Signal<bool>) -> impl IntoView {
    let editor = expect_context::<Editor>();
    let settings = expect_context::<RwSignal<Settings>>();
    let models = expect_context::<RwSignal<Models>>();
    let (draft, form, is_open) =
        (TextDraft::new(editor.revision), RwSignal::new(ByteForm::Hex), RwSignal::new(false));
    // The base, or its variant while the switch is on.
    let notation = Memo::new(move |_| {
        base.variants()
            .map(|(variant, _)| variant)
            .find(|variant| settings.read().variants.contains(variant))
            .unwrap_or(base)
    });
    let outcome =
        Memo::new(move |_| notation.get().write_with(&editor.document.read(), models.get()));
    let written = move || {
        let written = outcome.get().ok()?;
        Some(match form.get() {
            ByteForm::Hex => (written.text, written.bits),
            form => (form.write(&ByteForm::Hex.read(&written.text).ok()?), written.bits),
        })
    };
    let note = Memo::new(move |_| match &*outcome.read() {
        Err(WriteError::ModelMissing) => "Loading the model…".to_owned(),
        Err(error) => format!("Cannot hold this board: {error}."),
        Ok(_) => description(
            notation.get().summary(),
            notation.get().drops().iter().map(|detail| detail.name()).collect(),
        ),
    });
    let loss = Memo::new(move |_| {
        // That a FEN lacks a problem's author surprises nobody.
        let lost = notation
            .get()
            .loses(&editor.document.read())
            .into_iter()
            .filter(|&extra| extra != Extra::Problem);
        let names = list(lost.map(Extra::name));
        if names.is_empty() || outcome.read().is_err() {
            String::new()
        } else {
            format!("Drops the {names}.")
        }
    });
    let read = move |text: &str| {
        let (notation, models) = (notation.get_untracked(), models.get_untracked());
        let reading = match notation.is_binary() {
            true => form
                .get_untracked()
                .read(text)
                .and_then(|bytes| notation.read_either_variant(&bytes, models)),
            false => notation.read_with(text, models),
        };
        let reading = reading.map_err(|error| {
            // The board may be right in other letters.
            let fairy = Notation::FAIRY.read_with(text, models);
            editor.from_text.set(fairy.ok().map(|reading| reading.document));
            error.to_string()
        })?;
        if reading.notation != notation && reading.notation.base() == base {
            switch_to(settings, reading.notation);
        }
        let notes = sentences(&reading.notes);
        editor.fill(Some(base.id()), |old| reading.laid_over(old));
        Ok(notes)
    };
    let set_form = move |new| {
        draft.forget();
        form.set(new);
    };
    let switch = move |(variant, name)| {
        let toggle = move |()| {
            draft.forget();
            switch_to(settings, if notation.get_untracked() == variant { base } else { variant });
        };
        view! { <Checkbox name checked=move || notation.get() == variant on_change=toggle /> }
            .into_any()
    };
    // Only the inspector says which form the field is in, so without it that is hex.
    Effect::new(move || {
        if !is_open.get() && form.get_untracked() != ByteForm::Hex {
            set_form(ByteForm::Hex);
        }
    });
    let rows = [(Notation::TEXT, "8"), (Notation::POPEYE, "6")]
        .into_iter()
        .find(|&(other, _)| other == base)
        .map(|(_, rows)| rows);
    view! {
        <Show when=move || is_wanted.get() || draft.text().is_some()>
            <Row
                id=base.id()
                name=base.name()
                written
                full_bits=FULL_BAR_BITS
                note
                draft
                on_input=move |text: String| draft.keep(text.clone(), read(&text))
                rows
                loss
                open=is_open
            >
                <div class="row">{base.variants().map(|(variant, name): (_, &'static str)| switch((variant, name))).collect::<Vec<_>>()}</div>
                <Show when=move || base.is_binary()><Inspector name=base.name() notation form on_form=Callback::new(set_form) /></Show>
            </Row>
        </Show>
    }
}

/// Whether a notation is in sight at first, beside this board.
fn is_called_for(base: Notation, place: usize, board: &Document) -> bool {
    let is_orthodox = || Game::at(board).is_some();
    match base {
        Notation::FEN => true,
        Notation::FAIRY => !is_orthodox(),
        Notation::VARIANT => board.hands.is_some() || !board.letters.is_empty() || !is_orthodox(),
        Notation::POPEYE => board.problem.is_some(),
        _ => place < FIRST && base.id() != "prefix" && is_orthodox(),
    }
}

#[component]
pub fn PositionRows() -> impl IntoView {
    let editor = expect_context::<Editor>();
    let more = expect_context::<Panels>().more_notations;
    let bases = || Notation::all().filter(|&notation| notation == notation.base());
    let early = move |(place, base): (usize, Notation)| {
        let is_wanted = Memo::new(move |_| {
            if more.get() {
                place < FIRST
            } else {
                is_called_for(base, place, &editor.document.read())
            }
        });
        view! { <PositionRow base is_wanted /> }.into_any()
    };
    let late = |base| view! { <PositionRow base is_wanted=true /> }.into_any();
    view! {
        <div class="panels">{bases().enumerate().map(early).collect::<Vec<_>>()}</div>
        <Disclosure title="More codes, and text forms" open=more>
            <div class="panels">{bases().skip(FIRST).map(late).collect::<Vec<_>>()}</div>
        </Disclosure>
    }
}
