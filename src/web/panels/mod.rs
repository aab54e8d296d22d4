//! A panel for each notation of the registry.

mod byte_form;
mod inspector;
pub(super) mod paste;

use std::sync::Arc;

use byte_form::ByteForm;
use leptos::prelude::*;

use super::{
    platform::clipboard,
    studio::Studio,
    two_way::{Outcome, TwoWay, sentence},
    widgets::{
        announcement, bar, button, checkbox, div, element, icons, live, live_text, text, when,
    },
};
use crate::{
    notation::{Notation, Note, WriteError, Written},
    phrase::list,
};

/// The size at which a bar is full: a long FEN.
const FULL_BAR_BITS: usize = 600;

pub(super) fn view(studio: Studio) -> AnyView {
    div(
        "panels",
        Notation::all()
            .filter(|notation| !notation.is_variant())
            .map(|base| Panel::new(studio, base).view())
            .collect(),
    )
}

pub(super) fn notes_text(notes: &[Note]) -> String {
    notes.iter().map(|note| sentence(&note.to_string())).collect::<Vec<_>>().join(" ")
}

#[derive(Clone, Copy)]
struct Panel {
    studio: Studio,
    base: Notation,
    /// The base, or its variant while the switch is on.
    notation: Memo<Notation>,
    written: Memo<Result<Written, WriteError>>,
    /// Apart from `written`, so that the note and the buttons rest while the board fits.
    refusal: Memo<Option<WriteError>>,
    form: RwSignal<ByteForm>,
    typed: TwoWay,
}

impl Panel {
    fn new(studio: Studio, base: Notation) -> Panel {
        let variant = base.variant().map(|(variant, _)| variant);
        let notation = Memo::new(move |_| {
            variant
                .filter(|variant| studio.settings.read().variants.contains(variant))
                .unwrap_or(base)
        });
        let written = Memo::new(move |_| {
            studio.model_loaded.track();
            notation.get().measure(&studio.document.read())
        });
        Panel {
            studio,
            base,
            notation,
            written,
            refusal: Memo::new(move |_| written.read().as_ref().err().cloned()),
            form: RwSignal::default(),
            typed: TwoWay::new(studio.revision),
        }
    }

    fn text(self) -> String {
        self.written.get().map_or(String::new(), |written| self.form.get().write(written.text))
    }

    fn read(self, text: &str) -> Outcome {
        let notation = self.notation.get_untracked();
        let reading = self.form.get_untracked().read(notation, text)?;
        let notes = notes_text(&reading.notes);
        let document = reading.laid_over(&self.studio.document.read_untracked());
        self.studio.fill(document, Some(self.base.id()));
        Ok(notes)
    }

    /// The repairs just made, or why the board does not fit, or else what the notation is and drops.
    fn note(self) -> String {
        let notation = self.notation.get();
        match (self.typed.draft().map(|draft| draft.outcome), self.refusal.get()) {
            (Some(Err(_)), _) => String::new(),
            (Some(Ok(notes)), _) if !notes.is_empty() => notes,
            (_, Some(WriteError::ModelMissing)) => "Loading the model…".to_owned(),
            (_, Some(error)) => format!("Cannot hold this board: {error}."),
            _ if notation.drops().is_empty() => format!("{} Drops nothing.", notation.summary()),
            _ => format!(
                "{} Drops {}.",
                notation.summary(),
                list(notation.drops().iter().map(|state| state.name()))
            ),
        }
    }

    fn switch(self, variant: Notation, label: &str) -> AnyView {
        let toggle = move || {
            self.typed.forget();
            let variants = &mut self.studio.settings.write().variants;
            match variants.iter().position(|&other| other == variant) {
                Some(place) => drop(variants.remove(place)),
                None => variants.push(variant),
            }
        };
        checkbox(label, move || self.notation.get() == variant, toggle)
    }

    fn view(self) -> AnyView {
        let (name, is_open) = (self.base.name(), RwSignal::new(false));
        let bits = move || self.written.read().as_ref().ok().map(|written| written.bits);
        let mut head = vec![text("h2", "", name)];
        head.extend(self.base.variant().map(|(variant, label)| self.switch(variant, label)));
        head.push(live_text(
            "span",
            "bits",
            live(move || bits().map_or("–".to_owned(), |bits| format!("{bits} bits"))),
        ));
        head.push(bar(live(move || bits().unwrap_or(0) * 100 / FULL_BAR_BITS)));

        let mut field = self.typed.field(
            name,
            live(move || self.text()),
            Arc::new(move |text| self.read(text)),
        );
        field = field.with("data-notation", self.base.id()).with("class", "code");
        if self.base.id() == "text" {
            field = field.kind("textarea").with("rows", "8");
        }
        let mut body = vec![field.view()];
        if self.base.is_binary() {
            let inspect =
                button(&format!("Inspect {name}"), move || is_open.update(|open| *open ^= true));
            body.push(inspect.icon(icons::INSPECT).pressed(move || is_open.get()).view());
        }
        let copy = button(&format!("Copy {name}"), move || {
            clipboard::copy_text(self.studio, name, &untrack(|| self.text()))
        });
        body.push(copy.icon(icons::COPY).enabled(move || self.refusal.read().is_none()).view());

        let note = live(move || self.note());
        // Repairs are read out; the standing description would only be noise.
        let repairs = announcement(
            "unseen",
            live(move || {
                self.typed.draft().and_then(|draft| draft.outcome.ok()).unwrap_or_default()
            }),
        );
        let notes =
            div("notes", vec![self.typed.error_line(), live_text("p", "hint", note), repairs]);
        let parts = vec![
            div("panel-head", head),
            div("panel-body", body),
            notes,
            when(move || is_open.get(), move || inspector::view(self)),
        ];
        element("section", "panel", parts)
    }
}
