//! The file of positions or games that is open. Its contents stay in the worker.

use chesscode::{import::Item, link::Parameters, message::BOARD_LIMIT};
use js_sys::Array;
use leptos::{html, prelude::*, task::spawn_local};
use web_sys::Blob;

use super::{Editor, Notices, Panels, Screen, sentence};
use crate::{
    platform::{dom, files, storage::Store},
    state::position_file::Summary,
    worker::{
        client::{Ticket, ask, ask_with},
        files::{Advance, Fetch, LARGEST, Open, TOO_LARGE},
    },
};

/// Milliseconds between redraws of the tables while the file is being read.
const REDRAW: f64 = 200.0;
/// A file this small opens with all its games in hand, as the games of one message come.
const SMALL: f64 = 100e3;
/// The name of a long text that was pasted, and its key in session storage.
const PASTED: [&str; 2] = ["Pasted text", "chesscode:pasted"];

#[derive(Clone, Copy)]
pub struct OpenFile {
    editor: Editor,
    notices: Notices,
    panels: Panels,
    /// Counts the files that have been opened.
    opening: RwSignal<usize>,
    pub name: RwSignal<String>,
    pub summary: RwSignal<Option<Summary>>,
    /// Each game's place in the file, and its title.
    pub titles: RwSignal<Vec<(usize, String)>>,
    pub is_running: RwSignal<bool>,
    pub error: RwSignal<String>,
    /// What is on the board, counted from 1, or 0 if that is not from the file.
    pub place: Memo<usize>,
    /// The head of its card.
    pub head: NodeRef<html::Div>,
    /// The name and place from before a reload.
    resume: StoredValue<(String, usize)>,
    ticket: StoredValue<Ticket, LocalStorage>,
}

impl OpenFile {
    pub fn new(editor: Editor) -> OpenFile {
        let opening = RwSignal::new(0);
        OpenFile {
            editor,
            opening,
            panels: expect_context(),
            notices: expect_context(),
            name: RwSignal::default(),
            summary: RwSignal::new(None),
            titles: RwSignal::default(),
            is_running: RwSignal::new(false),
            error: RwSignal::default(),
            place: Memo::new(move |_| {
                editor.desk.read().now().number_in(opening.get()).unwrap_or(0)
            }),
            head: NodeRef::new(),
            resume: StoredValue::default(),
            ticket: StoredValue::new_local(Ticket::default()),
        }
    }

    pub(super) fn write_notes(self, notes: &mut Parameters) {
        notes.put("file", self.name.get_untracked());
        notes.put("place", self.place.get_untracked());
    }

    /// Opens pasted text again after a reload. A file can only be named.
    pub fn resume(self, notes: &Parameters) {
        let Some(name) = notes.get("file") else { return };
        let place: usize = notes.get("place").and_then(|place| place.parse().ok()).unwrap_or(0);
        self.resume.set_value((name.to_owned(), place));
        if let Some(text) = Store::Session.get(PASTED[1]).filter(|_| name == PASTED[0]) {
            self.open_pasted(&text);
            let first = place.checked_sub(self.editor.work().place()).filter(|&first| first > 0);
            return first.into_iter().for_each(|first| {
                self.editor.update(|desk| desk.set_source((self.opening.get_untracked(), first)));
            });
        }
        let there = if place > 0 { format!(" at number {place}") } else { String::new() };
        self.notices.show(&format!(
            "The reload could not keep the file “{name}” open. Open it again to go on{there}."
        ));
    }

    pub fn is_open(self) -> bool {
        !self.name.read().is_empty() || !self.error.read().is_empty()
    }

    pub fn close(self) {
        self.ticket.read_value().cancel();
        Store::Session.remove(PASTED[1]);
        self.is_running.set(false);
        self.summary.set(None);
        self.name.set(String::new());
        self.error.set(String::new());
    }

    /// How many positions and games it has.
    pub fn count(self) -> usize {
        self.summary.read().as_ref().map_or(0, |summary| summary.positions + summary.games)
    }

    /// Opens a text that is too long to be held in hand.
    pub fn open_pasted(self, text: &str) {
        self.open(vec![(PASTED[0].to_owned(), files::blob(text.as_bytes(), "text/plain"))]);
        _ = text.len() <= 1_000_000 && Store::Session.set(PASTED[1], text);
    }

    fn fail(self, name: &str, why: &str) {
        self.error.set(format!("{name}: {}", sentence(why)));
        dom::show_soon(self.head);
    }

    /// Opens one file, or several as one.
    pub fn open(self, files: Vec<(String, Blob)>) {
        let ticket = Ticket::default();
        let name = files.iter().map(|(name, _)| &name[..]).collect::<Vec<_>>().join(", ");
        let size: f64 = files.iter().map(|(_, file)| file.size()).sum();

        if size > LARGEST as f64 {
            return self.fail(&name, TOO_LARGE);
        }
        std::mem::replace(&mut *self.ticket.write_value(), ticket.clone()).cancel();
        self.name.set(name.clone());
        self.summary.set(None);
        self.titles.set(Vec::new());
        self.error.set(String::new());
        *self.opening.write() += 1;
        Store::Session.remove(PASTED[1]);
        self.is_running.set(true);
        spawn_local(async move {
            let outcome = self.read(files, &ticket).await;
            if ticket.is_cancelled() {
                return;
            }
            self.is_running.set(false);
            let (count, (resumed, place)) =
                (untrack(|| self.count()), std::mem::take(&mut *self.resume.write_value()));
            match outcome {
                Err(error) => self.fail(&name, &error),
                Ok(()) if count == 0 || self.panels.screen.get_untracked() != Screen::Studio => {
                    dom::show_soon(self.head)
                }
                Ok(()) if self.place.get_untracked() > 0 || resumed == PASTED[0] => {}
                Ok(()) if resumed == name && (1..=count).contains(&place) => self.show(place),
                Ok(())
                    if count > 1
                        && count <= BOARD_LIMIT
                        && size < SMALL
                        && !self.titles.read_untracked().is_empty() =>
                {
                    self.show_all()
                }
                Ok(()) => self.show(1),
            }
        });
    }

    async fn read(self, files: Vec<(String, Blob)>, ticket: &Ticket) -> Result<(), String> {
        let (blobs, names) = (Array::new(), files.iter().map(|(name, _)| name.clone()).collect());
        files.iter().for_each(|(_, file)| _ = blobs.push(file));
        let lost = || "the browser could not read it".to_owned();
        let has_games = ask_with(&Open(names), &blobs, ticket).await??;
        let (mut drawn, mut titles, mut job) =
            (0.0, Vec::new(), Advance { measures_games: has_games });
        loop {
            let (summary, more) = match ask(&job, ticket).await {
                // Without the model of moves, the games can still be looked at.
                Err(_) if std::mem::take(&mut job.measures_games) => continue,
                reply => reply?.filter(|_| !ticket.is_cancelled()).ok_or_else(lost)?,
            };
            titles.extend(more);
            let is_over = summary.percent == 100 || !self.is_running.get_untracked();
            if is_over || js_sys::Date::now() - drawn > REDRAW {
                drawn = js_sys::Date::now();
                self.summary.set(Some(summary));
                self.titles.write().append(&mut titles);
            }
            if is_over {
                return Ok(());
            }
        }
    }

    /// Puts the records from this number on in hand, in place of the work.
    fn take(self, first: usize, count: usize) {
        let (editor, ticket, opening) =
            (self.editor, self.ticket.get_value(), self.opening.get_untracked());
        spawn_local(async move {
            let found = match ask(&Fetch(first - 1..first - 1 + count), &ticket).await {
                _ if ticket.is_cancelled() => return,
                Ok(Some(found)) => found,
                _ => {
                    return self.error.set("The file is no longer open. Open it again.".to_owned());
                }
            };
            let (origins, items): (Vec<String>, Vec<Item>) = found.into_iter().unzip();
            let noun = match items.first() {
                Some(item) if item.moves().is_some() => "Game",
                Some(Item::Exercise(exercise)) if exercise.game().is_some() => "Puzzle",
                _ => "Position",
            };
            editor.change_step(Some("file"), |step| {
                step.open_items(items);
                step.source = Some((opening, first));
            });
            if editor.games.read_untracked().is_none() {
                editor.from_text.set(Some(editor.document.get_untracked()));
            }
            let (total, origin) =
                (untrack(|| self.count()), origins.first().map_or("", |origin| origin));
            editor.say(&format!("{noun} {first} of {total}, from {origin}."));
        });
    }

    /// Puts the position or game with this number on the board.
    pub fn show(self, number: usize) {
        let (work, shown) = (self.editor.work(), self.place.get_untracked());
        match (number + work.place()).checked_sub(shown) {
            Some(place) if shown > 0 && work.count() > 1 && place < work.count() => {
                self.editor.select(place)
            }
            _ => self.take(number, 1),
        }
    }

    /// Puts all of it in hand, as the boards or games of a message.
    pub fn show_all(self) {
        self.take(1, untrack(|| self.count()));
    }
}
