//! Keeps the work in the browser.
//!
//! Each tab has its own copy in session storage, so a reload gives it back its own. Local storage has
//! the latest work of any tab's studio, for the next visit. Before a tab replaces work there that it did
//! not write itself, it moves that to the recovered diagrams.

use std::cell::{Cell, RefCell};

use leptos::prelude::*;

use super::{
    DiagramLists, Editor, Notices, OpenFile, Panels, Shelf, TabMemory, address,
    diagram_lists::{WORK, random_name},
    tab_memory::autosave,
};
use crate::{
    platform::{crash, dom, storage::Store},
    state::{Desk, Pairing, Purpose, Refusals, Settings, Step, Work, stored_v1::Stored},
};

/// The tab's name. It is in session storage only from leaving the page to loading it again. A
/// duplicated tab copies the session storage of a page that is still open, and so gets a new name.
const NAME: &str = "chesscode:name";
const STUDIO: TabMemory = TabMemory(Purpose::Making);
const READER: TabMemory = TabMemory(Purpose::Reading);

pub struct Persistence {
    lists: DiagramLists,
    /// What this tab starts with, which may have records besides the work.
    pub stored: Stored,
}

/// What a store holds, or `Err` if that is unreadable and could not be moved out of the way.
fn read(lists: DiagramLists, store: Store) -> Result<Option<Stored>, ()> {
    let Some(text) = store.get(WORK) else { return Ok(None) };
    match Stored::parse(&text).and_then(|stored| Ok(stored.work()?.and(Some(stored)))) {
        Ok(stored) => Ok(stored),
        Err(error) => lists.set_aside(store, WORK, &error).then_some(None).ok_or(()),
    }
}

impl Persistence {
    pub fn open(lists: DiagramLists) -> Persistence {
        let [latest, own] =
            [Store::Local, Store::Session].map(|store| read(lists, store).ok().flatten());
        if own.is_none() {
            STUDIO.forget();
        }
        let mut stored = own.or(latest).unwrap_or_default();
        if location().search().is_ok_and(|query| query == crash::START_AFRESH) {
            if let Some(work) = std::mem::take(&mut stored).work_record() {
                lists.recover(work, "Set aside after a fault", None);
            }
            STUDIO.forget();
            READER.forget();
            Store::Session.remove(&READER.key("work"));
            address::clear();
        }
        Persistence { lists, stored }
    }

    /// Stores the studio's work after every change.
    pub fn follow(self, editor: Editor, file: OpenFile) {
        let Persistence { lists, stored } = self;
        let (settings, refusals): (RwSignal<Settings>, RwSignal<Refusals>) =
            (expect_context(), expect_context());
        let (notices, panels): (Notices, Panels) = (expect_context(), expect_context());
        let name = Store::Session.get(NAME).unwrap_or_else(random_name);
        Store::Session.remove(NAME);
        let own = name.clone();
        dom::listen(&window(), "pagehide", move |_| _ = Store::Session.set(NAME, &own));
        let current = move |desk: &Desk| {
            let settings = Settings { pairing: desk.now().pairing, ..settings.get_untracked() };
            stored.with(&desk.now().work, &settings).signed(&name)
        };
        let (last, has_warned) =
            (RefCell::new(current(&editor.desk.read_untracked())), Cell::new(false));
        let follow = move || {
            (settings.track(), refusals.track(), file.name.track(), panels.more_notations.track()).0
        };
        autosave(editor, follow, move |desk| {
            let (stored, mut notes) = (current(desk), desk.notes());
            refusals.read().write(&mut notes);
            file.write_notes(&mut notes);
            notes.put("more", if panels.more_notations.get() { "1" } else { "" });
            let is_kept = STUDIO.store(desk, &stored.to_string(), &notes);
            let is_shared =
                stored == *last.borrow() || replace_latest(lists, &stored, &desk.now().work);
            if is_shared {
                last.replace(stored);
            }
            if !(is_kept && is_shared || has_warned.replace(true)) {
                notices.show("This browser’s storage is full or blocked, so your work is not being kept. Before you leave, copy a link from Share, or a puzzle’s maker’s link.");
            }
            crash::set_unsaved((!is_kept).then(|| desk.now().work.link().to_string()));
        });
        Effect::new(move || {
            editor.desk.track();
            let betrayers = std::mem::take(&mut editor.desk.write_untracked().betrayers);
            let betrays = |work: Work| betrayers.iter().any(|other| other.carries_as(&work));
            _ = betrayers.is_empty()
                || lists.remove(Shelf::Recovered, &|record| record.work().is_ok_and(betrays));
        });
        // Text beside a passphrase is never stored, so the browser asks before it goes.
        dom::listen(&window(), "beforeunload", move |event| {
            if editor
                .message
                .with_untracked(|state| state.has_had_passphrase && state.unwritten().is_some())
            {
                event.prevent_default();
            }
        });
    }

    /// The reader's editor, whose boards last only as long as the tab.
    pub fn reader(blank: Work) -> Editor {
        let stored = Store::Session.get(&READER.key("work"));
        let work = stored.and_then(|text| Stored::parse(&text).ok()?.work().ok()?);
        let editor = Editor::new(READER.desk(Step::new(work.unwrap_or(blank), Pairing::Off), None));
        autosave(
            editor,
            || {},
            |desk| {
                let stored = Stored::default().with(&desk.now().work, &Settings::default());
                READER.store(desk, &stored.to_string(), &desk.notes());
            },
        );
        editor
    }
}

fn replace_latest(lists: DiagramLists, new: &Stored, work: &Work) -> bool {
    let tab = Store::Local
        .get(WORK)
        .map(|text| Stored::parse(&text).ok().and_then(|latest| latest.tab()));
    if let Some(tab) = tab.filter(|tab| *tab != new.tab()) {
        let Ok(other) = read(lists, Store::Local) else { return false };
        let record = other.as_ref().and_then(Stored::work_record);
        let record =
            record.filter(|record| !record.work().is_ok_and(|other| other.is_but_a_view_of(work)));
        if record.is_some_and(|record| !lists.recover(record, "From another tab or visit", tab)) {
            return false;
        }
    }
    Store::Local.set(WORK, &new.to_string())
}
