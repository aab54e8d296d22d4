//! Keeps the work and the saved diagrams in the browser.
//!
//! Each tab has its own copy of the work in session storage, so a reload gives it back its own.
//! Local storage has the latest work of any tab, for the next visit. Before one tab replaces
//! another's there, it moves that to a short list of recovered diagrams.

use std::sync::Arc;

use leptos::prelude::*;
use web_sys::Storage;

use super::{
    address,
    notices::Notices,
    platform::{self, crash, files},
    studio::Studio,
};
use crate::share::{Saved, Stored, Work};

/// One account's sites on GitHub Pages share an origin, so every key has our prefix.
const WORK: &str = "chesscode:work";
const MOST_RECOVERED: usize = 10;

/// A stored list of diagrams.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Shelf {
    Saved,
    Recovered,
}

impl Shelf {
    fn key(self) -> &'static str {
        match self {
            Shelf::Saved => "chesscode:diagrams",
            Shelf::Recovered => "chesscode:recovered",
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Persistence {
    notices: Notices,
    /// Local and session storage, where the browser allows them.
    stores: StoredValue<[Option<Storage>; 2], LocalStorage>,
    /// Changes when a list may have.
    lists: Trigger,
}

impl Persistence {
    pub fn detached(notices: Notices) -> Persistence {
        Persistence { notices, stores: StoredValue::new_local([None, None]), lists: Trigger::new() }
    }

    /// Opens the browser's storage, and returns the work that this tab should start with.
    pub fn open(notices: Notices) -> (Persistence, Stored) {
        let this = Persistence::detached(notices);
        let stores = [window().local_storage(), window().session_storage()]
            .map(|store| store.ok().flatten());
        this.stores.set_value(stores.clone());
        platform::listen(&window(), "storage", move |_| this.lists.notify());
        let [latest, own] = stores
            .map(|store| this.read(&store?, WORK).ok().filter(|stored| stored.work.is_some()));
        let mut stored = own.or(latest).unwrap_or_default();
        if location().search().is_ok_and(|query| query == crash::START_AFRESH) {
            this.recover(std::mem::take(&mut stored), "Set aside after a fault");
            address::clear();
        }
        (this, stored)
    }

    /// What a key holds. Unreadable data is moved to a key of its own; if that fails, the key must not be written.
    fn read(self, store: &Storage, key: &str) -> Result<Stored, ()> {
        let Some(text) = store.get_item(key).map_err(drop)? else { return Ok(Stored::default()) };
        let error = match Stored::parse(&text) {
            Ok(stored) => return Ok(stored),
            Err(error) => error,
        };
        let aside =
            format!("{key}:unreadable:{}", String::from(js_sys::Date::new_0().to_iso_string()));
        let moved = self
            .local()
            .unwrap_or_else(|| store.clone())
            .set_item(&aside, &text)
            .and_then(|()| store.remove_item(key));
        let download = move || {
            files::download("chesscode-unreadable.txt", &files::blob(text.as_bytes(), "text/plain"))
        };
        let words =
            format!("Stored data could not be read: {error}. It was set aside, not deleted.");
        self.notices.offer(&words, Some(("Download it", Arc::new(download))));
        moved.map(|()| Stored::default()).map_err(drop)
    }

    fn local(self) -> Option<Storage> {
        self.stores.read_value()[0].clone()
    }

    /// Stores the work after every change.
    pub fn follow(self, studio: Studio) {
        let current = move || {
            let (work, settings) = (studio.history.read().present().clone(), studio.settings.get());
            Stored { work: Some(work), settings: Some(settings), diagrams: Vec::new() }
        };
        let [local, session] = self.stores.get_value();
        // What this tab last saw under the shared key, and whether the user has been warned.
        let (mut seen, mut has_warned) = (untrack(current).to_string(), false);
        Effect::new(move || {
            let stored = current();
            let text = stored.to_string();
            let in_session =
                session.as_ref().is_some_and(|session| session.set_item(WORK, &text).is_ok());
            let in_local = local
                .as_ref()
                .is_some_and(|local| text == seen || self.replace_latest(local, &seen, &text));
            if in_local {
                seen = text;
            } else if !std::mem::replace(&mut has_warned, true) {
                self.notices.show("This browser’s storage is full or blocked, so your work is not being kept. Copy a link from Export before you leave.");
            }
            crash::set_unsaved(stored.work.filter(|_| !in_session).map(|work| work.fragment()));
        });
    }

    fn replace_latest(self, local: &Storage, seen: &str, text: &str) -> bool {
        if local.get_item(WORK).ok().flatten().is_some_and(|latest| latest != seen) {
            let Ok(other) = self.read(local, WORK) else { return false };
            self.recover(other, "From another tab");
        }
        local.set_item(WORK, text).is_ok()
    }

    /// Keeps the stored work that a link is about to replace: undo does not outlive the tab.
    pub fn keep_before_link(self, work: Work) {
        if self.local().is_some_and(|local| matches!(local.get_item(WORK), Ok(Some(_)))) {
            self.recover(
                Stored { work: Some(work), ..Stored::default() },
                "Before a link was opened",
            );
        }
    }

    fn recover(self, stored: Stored, name: &str) {
        let Some(work) = stored.work else { return };
        let name = format!(
            "{name}, {}",
            String::from(
                js_sys::Date::new_0().to_locale_string("en-GB", &wasm_bindgen::JsValue::UNDEFINED)
            )
        );
        self.change(Shelf::Recovered, &|list| {
            list.retain(|other| other.work != work);
            list.insert(0, Saved { name: name.clone(), work: work.clone() });
            list.truncate(MOST_RECOVERED);
        });
    }

    pub fn list(self, shelf: Shelf) -> Vec<Saved> {
        self.lists.track();
        self.local()
            .and_then(|local| untrack(|| self.read(&local, shelf.key()).ok()))
            .unwrap_or_default()
            .diagrams
    }

    /// Changes a list as it is stored now, so that what other tabs have added stays. Returns whether that worked.
    pub fn change(self, shelf: Shelf, change: &dyn Fn(&mut Vec<Saved>)) -> bool {
        let written = self.local().and_then(|local| {
            let mut stored = self.read(&local, shelf.key()).ok()?;
            change(&mut stored.diagrams);
            local.set_item(shelf.key(), &stored.to_string()).ok()
        });
        if written.is_none() {
            self.notices.show("The list of diagrams could not be changed: this browser’s storage is full or blocked.");
        }
        self.lists.notify();
        written.is_some()
    }
}
