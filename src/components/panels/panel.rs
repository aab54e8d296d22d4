//! The panels of the position's notations.

use chesscode::{
    Status,
    notation::{ByteForm, Extra, Notation, WriteError},
    wording::list,
};
use leptos::prelude::*;

use super::{
    frame::{PanelFrame, description},
    inspector::Inspector,
};
use crate::{
    components::widgets::{Button, Checkbox, Hint, When, icons},
    stores::{Opener, Outcome, Studio, TextDraft},
};

/// The size of a long FEN.
const FULL_BAR_BITS: usize = 600;

fn switch_to(studio: Studio, base: Notation, wanted: Notation) {
    let is_variant = |other: &Notation| base.variants().iter().any(|(variant, _)| variant == other);
    studio.settings.update(|settings| {
        settings.variants.retain(|other| !is_variant(other));
        settings.variants.extend(Some(wanted).filter(is_variant));
    });
}

fn read(studio: Studio, base: Notation, notation: Notation, form: ByteForm, text: &str) -> Outcome {
    let models = studio.models.get_untracked();
    let reading = match notation.is_binary() {
        true => form.read(text).and_then(|bytes| notation.read_either_variant(&bytes, models)),
        false => notation.read_with(text, models),
    };
    let reading = reading.map_err(|error| {
        // The board may be right in other letters.
        studio
            .from_text
            .set(Notation::FAIRY.read_with(text, models).ok().map(|reading| reading.document));
        error.to_string()
    })?;
    if reading.notation != notation {
        switch_to(studio, base, reading.notation);
    }
    let notes = Opener::notes_text(&reading.notes);
    let document = reading.laid_over(&studio.document.read_untracked());
    studio.fill(document, Some(base.id()));
    Ok(notes)
}

#[component]
fn NotationPanel(base: Notation) -> impl IntoView {
    let studio = expect_context::<Studio>();
    let (draft, form, is_inspected) =
        (TextDraft::new(studio.revision), RwSignal::new(ByteForm::Hex), RwSignal::new(false));
    // The base, or its variant while the switch is on.
    let notation = Memo::new(move |_| {
        base.variants()
            .iter()
            .map(|&(variant, _)| variant)
            .find(|variant| studio.settings.read().variants.contains(variant))
            .unwrap_or(base)
    });
    let outcome =
        Memo::new(move |_| notation.get().write_with(&studio.document.read(), studio.models.get()));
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
            .loses(&studio.document.read())
            .into_iter()
            .filter(|&extra| extra != Extra::Problem);
        let names = list(lost.map(Extra::name));
        if names.is_empty() || outcome.read().is_err() {
            String::new()
        } else {
            format!("Drops the {names}.")
        }
    });
    let set_form = move |new| {
        draft.forget();
        form.set(new);
    };
    let switch = base.variants().iter().map(|&(variant, name)| {
        let toggle = move |()| {
            draft.forget();
            switch_to(
                studio,
                base,
                if notation.get_untracked() == variant { base } else { variant },
            );
        };
        view! { <Checkbox name checked=move || notation.get() == variant on_change=toggle /> }
            .into_any()
    });
    let inspect = base.is_binary().then(|| {
        // Only the inspector says which form the field is in, so without it that is hex.
        let toggle = move |()| {
            is_inspected.update(|open| *open ^= true);
            set_form(ByteForm::Hex);
        };
        view! { <Button name=format!("Inspect {}", base.name()) icon=icons::INSPECT pressed=is_inspected on_press=toggle /> }.into_any()
    });
    let inspector = view! { <When is=is_inspected><Inspector name=base.name() notation form on_form=Callback::new(set_form) /></When> };
    view! {
        <PanelFrame
            id=base.id()
            name=base.name()
            written
            full_bits=FULL_BAR_BITS
            note
            draft
            on_input=move |text: String| draft.keep(text.clone(), read(studio, base, notation.get_untracked(), form.get_untracked(), &text))
            rows=[(Notation::TEXT, "8"), (Notation::POPEYE, "6")].into_iter().find(|&(other, _)| other == base).map(|(_, rows)| rows)
            loss
            switch=Vec::from_iter(switch)
            tool=Vec::from_iter(inspect)
            details=vec![inspector.into_any()]
        />
    }
}

#[component]
pub fn NotationPanels() -> impl IntoView {
    let (studio, is_unfolded) = (expect_context::<Studio>(), RwSignal::new(false));
    let bases = Notation::all().filter(|notation| !notation.is_variant());
    let refusal = Memo::new(move |_| {
        if let Status::Fairy(why) = studio.document.read().status() { Some(why) } else { None }
    });
    let is_folded = Signal::derive(move || refusal.read().is_some() && !is_unfolded.get());
    view! {
        <div class=move || if is_folded.get() { "panels folded" } else { "panels" }.to_owned()>
            {bases.map(|base| view! { <NotationPanel base /> }.into_any()).collect::<Vec<_>>()}
        </div>
        <When is=is_folded>
            <div class="row unfit-note">
                <Hint text=move || format!("The other notations cannot hold this board: {}.", refusal.get().unwrap_or_default()) />
                <Button name="Show them anyway" class="small" then_focus="[data-notation=fen]" on_press=move |()| is_unfolded.set(true) />
            </div>
        </When>
    }
}
