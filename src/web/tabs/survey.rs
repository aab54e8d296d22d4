//! A file of positions: the size of every notation over it, and its positions one by one.

use std::sync::Arc;

use leptos::{prelude::*, task::spawn_local};
use web_sys::File;

use crate::{
    notation::sizes::Tally,
    phrase::counted,
    web::{
        platform::files,
        studio::Studio,
        two_way::{number, numeric, sentence, value_field},
        widgets::{
            Accept, announcement, bar, button, div, dynamic, element, file_button, hint, live,
            live_text, section, text, when,
        },
        worker::{
            client::{ask, ask_with},
            protocol::{Progress, Request, unpack},
        },
    },
};

const LARGEST_FILE: f64 = 50e6;
/// Milliseconds between redraws of the table while the file is being read.
const REDRAW: f64 = 200.0;

#[derive(Clone, Copy)]
pub(super) struct Survey {
    studio: Studio,
    progress: RwSignal<Option<Progress>>,
    is_running: RwSignal<bool>,
    error: RwSignal<String>,
    /// The position on the board, counted from 1; 0 before the first.
    place: RwSignal<usize>,
    /// Counts the files opened, so that an older one stops being read.
    opened: StoredValue<u32>,
}

impl Survey {
    pub fn new(studio: Studio) -> Survey {
        Survey {
            studio,
            progress: RwSignal::new(None),
            is_running: RwSignal::new(false),
            error: RwSignal::default(),
            place: RwSignal::new(0),
            opened: StoredValue::new(0),
        }
    }

    pub fn open(self, chosen: Vec<File>) {
        let Some(file) = chosen.into_iter().next() else { return };
        self.error.set(String::new());
        spawn_local(async move {
            if let Err(error) = self.read(&file).await {
                self.is_running.set(false);
                self.error.set(format!("{}: {}", file.name(), sentence(&error)));
            }
        });
    }

    async fn read(self, file: &File) -> Result<(), String> {
        if file.size() > LARGEST_FILE {
            return Err(
                "it is over the page’s limit of 50 MB; chesscode sizes takes any size".to_owned()
            );
        }
        let mut bytes = Some(files::read(file).await?);
        *self.opened.write_value() += 1;
        let (own, mut drawn) = (self.opened.get_value(), 0.0);
        self.place.set(0);
        self.is_running.set(true);
        loop {
            let progress: Progress = ask_with(&Request::Tally, &bytes.take().into()).await?;
            if self.opened.get_value() != own {
                return Ok(());
            }
            let is_over = progress.percent == 100 || !self.is_running.get_untracked();
            if is_over || js_sys::Date::now() - drawn > REDRAW {
                drawn = js_sys::Date::now();
                self.progress.set(Some(progress));
            }
            if is_over {
                self.is_running.set(false);
                return Ok(());
            }
        }
    }

    fn positions(self) -> usize {
        self.progress.read().as_ref().map_or(0, |progress| progress.positions)
    }

    fn show(self, place: usize) {
        self.place.set(place);
        spawn_local(async move {
            match ask::<Option<(u64, String)>>(&Request::Position(place - 1)).await {
                Ok(Some((line, packed))) => {
                    self.studio.fill(unpack(&packed).pop().unwrap_or_default(), Some("file"));
                    self.studio.say(&format!("Position {place}, from line {line}."));
                }
                _ => self.error.set("The file is no longer open. Open it again.".to_owned()),
            }
        });
    }

    pub fn view(self) -> AnyView {
        let parts = vec![
            div(
                "row",
                vec![
                    file_button(
                        "Open a file",
                        Accept::Files(""),
                        Arc::new(move |chosen| self.open(chosen)),
                    ),
                    hint("or drop one on the page: FEN, EPD, CSV or TSV"),
                ],
            ),
            announcement("error", live(move || self.error.get())),
            when(move || self.progress.read().is_some(), move || self.results()),
        ];
        section("Compare the notations over many positions", parts)
    }

    fn results(self) -> Vec<AnyView> {
        let progress = move || self.progress.get().unwrap_or_default();
        let summary = move || {
            let Progress { percent, positions, failures, .. } = progress();
            let share =
                if percent < 100 { format!(" in the first {percent}%") } else { String::new() };
            format!(
                "{}{share}; {} failed.",
                counted(positions, "position"),
                counted(failures, "line")
            )
        };
        let stop =
            move || vec![button("Stop", move || self.is_running.set(false)).class("small").view()];
        let state = vec![
            bar(live(move || progress().percent)),
            live_text("span", "", live(summary)),
            when(move || self.is_running.get(), stop),
        ];
        let notes =
            dynamic(move || progress().notes.iter().map(|note| text("li", "", note)).collect());
        let stepper =
            move || vec![self.stepper(), super::position::operations(self.studio), self.table()];
        vec![
            div("meter", state),
            element("ul", "hint file-notes", vec![notes]),
            when(move || self.positions() > 0, stepper),
        ]
    }

    fn stepper(self) -> AnyView {
        let go_to = move |text: &str| {
            number(text, 1, untrack(|| self.positions()) as u32)
                .map(|place| self.show(place as usize))
        };
        let shown = live(move || {
            Some(self.place.get())
                .filter(|&place| place > 0)
                .map_or(String::new(), |place| place.to_string())
        });
        let parts = vec![
            value_field("Show position", shown, Arc::new(go_to), numeric),
            button("Previous", move || self.show(self.place.get_untracked().max(2) - 1))
                .enabled(move || self.place.get() > 1)
                .view(),
            button("Next", move || self.show(self.place.get_untracked() + 1))
                .enabled(move || self.place.get() < self.positions())
                .view(),
        ];
        div("row fields", parts)
    }

    fn table(self) -> AnyView {
        let rows = move || {
            let rows = self.progress.get().unwrap_or_default().rows;
            let largest = rows.iter().map(|(_, mean)| *mean).max().unwrap_or(0).max(1);
            let row = |(cells, mean): (Vec<String>, usize)| {
                let name = element(
                    "th",
                    "",
                    vec![text("span", "", &cells[0]), bar(live(move || mean * 100 / largest))],
                );
                element(
                    "tr",
                    "",
                    [name]
                        .into_iter()
                        .chain(cells[1..].iter().map(|cell| text("td", "", cell)))
                        .collect(),
                )
            };
            rows.into_iter().map(row).collect()
        };
        let head = element(
            "tr",
            "",
            Tally::HEADINGS.iter().map(|heading| text("th", "", heading)).collect(),
        );
        let table = element(
            "table",
            "",
            vec![element("thead", "", vec![head]), element("tbody", "", vec![dynamic(rows)])],
        );
        view! { <div class="sizes" role="region" aria-label="Sizes by notation" tabindex="0">{table}</div> }.into_any()
    }
}
