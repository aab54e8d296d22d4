//! The saved diagrams, the recovered ones, and data that could not be read.
//!
//! A list is every key that starts with its own. Adding writes a new key, so two tabs that save at the
//! same moment cannot overwrite each other.

use js_sys::Date;
use leptos::prelude::*;

use super::Notices;
use crate::{
    platform::{
        dom, files,
        storage::{self, Store},
    },
    state::{
        Work,
        stored_v1::{self, Record, Stored, StoredError},
    },
};

/// The key of the work in hand.
pub(super) const WORK: &str = "chesscode:work";
const MOST_RECOVERED: usize = 10;
const ASIDE: &str = ":unreadable:";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shelf {
    Saved,
    Recovered,
}

impl Shelf {
    /// One account's sites on GitHub Pages share an origin, so every key has our prefix.
    fn key(self) -> &'static str {
        match self {
            Shelf::Saved => "chesscode:diagrams",
            Shelf::Recovered => "chesscode:recovered",
        }
    }

    /// Oldest first.
    fn keys(self) -> Vec<String> {
        let is_own =
            |key: &String| key.strip_prefix(self.key()).is_some_and(|rest| !rest.contains(ASIDE));
        Store::Local.keys().into_iter().filter(is_own).collect()
    }
}

fn now() -> String {
    Date::new_0().to_iso_string().into()
}

pub(super) fn random_name() -> String {
    ((js_sys::Math::random() * 1e9) as u32).to_string()
}

#[derive(Clone, Copy)]
pub struct DiagramLists {
    notices: Notices,
    /// Changes when a list may have.
    changed: Trigger,
}

impl DiagramLists {
    pub fn new(notices: Notices) -> DiagramLists {
        let changed = Trigger::new();
        dom::listen(&window(), "storage", move |event| {
            let key = wasm_bindgen::JsCast::unchecked_ref::<web_sys::StorageEvent>(event).key();
            if key.is_none_or(|key| !key.ends_with(":work") && !key.ends_with(":worksheet")) {
                changed.notify();
            }
        });
        DiagramLists { notices, changed }
    }

    /// Moves what a key holds to a key of its own. If that fails, the key must not be written.
    pub fn set_aside(self, store: Store, key: &str, error: &StoredError) -> bool {
        let text = store.get(key).unwrap_or_default();
        let is_moved = self.unreadable().iter().any(|(_, other)| *other == text)
            || Store::Local.set(&format!("{key}{ASIDE}{}", now()), &text);
        if is_moved {
            store.remove(key);
        }
        let words = format!(
            "Stored data could not be read: {error}. It was set aside under Saved, not deleted."
        );
        self.notices.offer(&words, "Download it", move || {
            files::download_text("chesscode-unreadable.txt", &text)
        });
        is_moved
    }

    /// The keys and texts of all that was set aside.
    pub fn unreadable(self) -> Vec<(String, String)> {
        self.changed.track();
        let keys = Store::Local
            .keys()
            .into_iter()
            .filter(|key| key.starts_with("chesscode:") && key.contains(ASIDE));
        keys.filter_map(|key| Some((Store::Local.get(&key)?, key)))
            .map(|(text, key)| (key, text))
            .collect()
    }

    pub fn delete_unreadable(self, key: &str) {
        Store::Local.remove(key);
        self.changed.notify();
    }

    /// The records under one key. Of data that was cut short, the whole lines stay in the list.
    fn read(self, key: &str) -> Vec<Record> {
        match Store::Local.get(key).map_or(Ok(Stored::default()), |text| Stored::parse(&text)) {
            Ok(stored) => {
                if stored.is_cut_short && self.set_aside(Store::Local, key, &StoredError::CutShort)
                {
                    Store::Local.set(key, &stored.to_string());
                }
                stored.records
            }
            Err(error) => {
                self.set_aside(Store::Local, key, &error);
                Vec::new()
            }
        }
    }

    /// Every record, of whatever kind, oldest first.
    pub fn records(self, shelf: Shelf) -> Vec<Record> {
        self.changed.track();
        untrack(|| shelf.keys().iter().flat_map(|key| self.read(key)).collect())
    }

    fn report(self, has_worked: bool) -> bool {
        if !has_worked {
            self.notices.show("The list of diagrams could not be changed: this browser’s storage is full or blocked.");
        }
        self.changed.notify();
        has_worked
    }

    /// The key ends in a name, which no other key of the same moment may have.
    fn append(self, shelf: Shelf, records: Vec<Record>, name: &str) -> bool {
        let key = format!("{}+{}-{name}", shelf.key(), now());
        self.report(records.is_empty() || Store::Local.set(&key, &Stored::of(records).to_string()))
    }

    /// Adds those that the saved list lacks, and returns how many diagrams that were, if it worked.
    pub fn save(self, records: Vec<Record>) -> Option<usize> {
        storage::ask_to_persist();
        let new = stored_v1::additions(&untrack(|| self.records(Shelf::Saved)), records);
        let count = new.iter().filter(|record| record.is_listed()).count();
        self.append(Shelf::Saved, new, &random_name()).then_some(count)
    }

    /// Takes out the records that pass a test, and returns whether that worked.
    pub fn remove(self, shelf: Shelf, goes: &dyn Fn(&Record) -> bool) -> bool {
        let clear = |key: &String| {
            let (gone, kept): (Vec<_>, Vec<_>) = self.read(key).into_iter().partition(goes);
            if kept.is_empty() && !gone.is_empty() {
                Store::Local.remove(key);
            }
            gone.is_empty()
                || kept.is_empty()
                || Store::Local.set(key, &Stored::of(kept).to_string())
        };
        self.report(shelf.keys().iter().all(clear))
    }

    /// Keeps work that is about to be replaced, since undo does not outlive the tab. A tab has one
    /// place in the list, and so has a game, however often it is stepped through. Returns whether that worked.
    pub fn recover(self, record: &Record, why: &str, tab: Option<String>) -> bool {
        let time = Date::new_0().to_locale_string("en-GB", &wasm_bindgen::JsValue::UNDEFINED);
        let (new, name) = (
            record.named(&format!("{why}, {}", String::from(time))),
            tab.unwrap_or_else(random_name),
        );
        let own =
            Shelf::Recovered.keys().into_iter().filter(|key| key.ends_with(&format!("-{name}")));
        let replaced: Vec<Record> = own.flat_map(|key| self.read(&key)).collect();
        let (mut old, work) = (untrack(|| self.records(Shelf::Recovered)), new.work());
        let is_twin = |other: &Record| matches!((&work, other.work()), (Ok(one), Ok(other)) if one.is_but_a_view_of(&other));
        old.retain(|other| !replaced.contains(other) && !is_twin(other));
        let kept = &old[old.len().saturating_sub(MOST_RECOVERED - 1)..];
        self.remove(Shelf::Recovered, &|record| !kept.contains(record))
            && self.append(Shelf::Recovered, vec![new], &name)
    }

    /// Keeps the stored work that a link is about to replace.
    pub fn keep_before_link(self, work: &Work) {
        if Store::Local.get(WORK).is_some() {
            self.recover(&Record::diagram(work, ""), "Before a link was opened", None);
        }
    }
}
