//! The box that takes a position in any notation, a link, or a fen2 address.

use std::sync::Arc;

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::ClipboardEvent;

use super::notes_text;
use crate::{
    editor::Boards,
    message::BOARD_LIMIT,
    notation::{self, Notation, Reading, fairy},
    share::Work,
    web::{
        address, platform,
        studio::Studio,
        two_way::{Outcome, TwoWay, sentence},
        widgets::{announcement, button, div, dynamic, live},
    },
};

#[derive(Clone, Copy)]
pub(in crate::web) struct Paste {
    studio: Studio,
    typed: TwoWay,
    /// The readings of bytes that are valid in several codes.
    choices: RwSignal<Vec<Reading>>,
}

/// The boards of a long message, as the command prints them: one a line, or separated by tabs.
fn several_boards(text: &str) -> Option<Result<Vec<Reading>, String>> {
    let items: Vec<&str> =
        text.split(['\n', '\t']).filter(|item| !item.trim().is_empty()).collect();
    let items = Some(items).filter(|items| (2..=BOARD_LIMIT).contains(&items.len()))?;
    let read = |(item, number): (&&str, usize)| {
        Notation::FEN.read(item).map_err(|error| format!("board {number}: {error}"))
    };
    items
        .iter()
        .all(|item| item.matches('/').count() >= 6)
        .then(|| items.iter().zip(1..).map(read).collect())
}

impl Paste {
    pub fn new(studio: Studio) -> Paste {
        let paste =
            Paste { studio, typed: TwoWay::new(studio.revision), choices: RwSignal::default() };
        Effect::new(move || {
            studio
                .unopened
                .get()
                .into_iter()
                .for_each(|(text, error)| paste.typed.keep(text, Err(error)))
        });
        platform::listen(&window(), "paste", move |event| {
            let text = event
                .unchecked_ref::<ClipboardEvent>()
                .clipboard_data()
                .and_then(|data| data.get_data("text").ok());
            if let Some(text) = text.filter(|_| !platform::is_in_text_field(event)) {
                studio.history.write().end_run();
                let outcome = paste.read(&text);
                studio.say(&sentence(outcome.as_ref().unwrap_or_else(|error| error)));
                paste.typed.keep(text, outcome);
            }
        });
        paste
    }

    pub fn has_choices(self) -> bool {
        !self.choices.read().is_empty()
    }

    fn read(self, text: &str) -> Outcome {
        self.choices.set(Vec::new());
        if text.trim().is_empty() {
            return Ok(String::new());
        }
        let as_link = address::names_a_diagram(text.trim()).then(|| Work::from_address(text));
        if let Some(Ok(work)) = as_link {
            self.studio.open(work, "");
            return Ok("Opened the link, with its style.".to_owned());
        }
        // Another site's link may have an `f` or `p` of its own beside its FEN.
        if let Some(Err(error)) = as_link.filter(|_| !text.contains("fen=")) {
            return Err(error.to_string());
        }
        if let Some(readings) = several_boards(text).transpose()? {
            let notes = readings.iter().map(|reading| notes_text(&reading.notes));
            let mut notes: Vec<String> = notes.filter(|notes| !notes.is_empty()).collect();
            notes.dedup();
            let summary = format!("Read {} boards. {}", readings.len(), notes.join(" "));
            let boards =
                Boards::new(readings.into_iter().map(|reading| reading.document).collect());
            self.studio.open(Work { boards, puzzle: false, ..self.studio.work() }, "");
            return Ok(summary);
        }
        let mut readings = notation::candidates(text).map_err(|error| error.to_string())?;
        if readings.len() > 1 {
            self.choices.set(readings);
            return Ok(
                "These bytes are different positions in several codes. Which is it?".to_owned()
            );
        }
        Ok(self.load(readings.remove(0)))
    }

    fn load(self, reading: Reading) -> String {
        let name =
            if reading.document.operations.is_empty() { reading.notation.name() } else { "EPD" };
        let summary = format!("Read as {name}. {}", notes_text(&reading.notes));
        self.studio.fill(reading.document, Some("paste"));
        summary.trim_end().to_owned()
    }

    pub fn view(self) -> AnyView {
        let field = self.typed.field(
            "Paste a position",
            live(String::new),
            Arc::new(move |text| self.read(text)),
        );
        let field = field
            .kind("textarea")
            .with("rows", "1")
            .with("class", "code")
            .with("placeholder", "Paste anything: FEN, EPD, a link, hex");
        let notes = live(move || {
            self.typed.draft().and_then(|draft| draft.outcome.ok()).unwrap_or_default()
        });
        let choice = move |reading: Reading| {
            let name = format!(
                "{}: {}",
                reading.notation.name(),
                fairy::write_board(&reading.document.diagram)
            );
            let choose = move || {
                let text =
                    untrack(|| self.typed.draft()).map(|draft| draft.text).unwrap_or_default();
                let summary = self.load(reading.clone());
                self.typed.keep(text, Ok(summary));
            };
            button(&name, choose).class("small").view()
        };
        let choices = dynamic(move || {
            self.typed
                .draft()
                .map_or(Vec::new(), |_| self.choices.get().into_iter().map(choice).collect())
        });
        div(
            "paste",
            vec![
                field.view(),
                self.typed.error_line(),
                announcement("hint", notes),
                div("row", vec![choices]),
            ],
        )
    }
}
