//! The worksheet in hand. All tabs share it, so each change is made to what is stored at that moment.

use chesscode::{
    render::Image,
    sheet::{Task, Worksheet},
    wording::counted,
};
use leptos::prelude::*;

use super::{DiagramLists, Studio, Tab};
use crate::{
    platform::{dom, storage::Store},
    state::stored_v1::{Record, Stored, StoredError},
};

const KEY: &str = "chesscode:worksheet";

#[derive(Clone, Copy)]
pub struct WorksheetStore {
    studio: Studio,
    pub sheet: RwSignal<Worksheet>,
    /// The place of the task that is being edited.
    pub editing: RwSignal<Option<usize>>,
    /// Whether data that could not be read is still under the key.
    is_blocked: StoredValue<bool>,
}

fn stored() -> Result<Worksheet, StoredError> {
    let Some(text) = Store::Local.get(KEY) else { return Ok(Worksheet::default()) };
    let stored = Stored::parse(&text)?;
    stored.records.first().filter(|_| !stored.is_cut_short).ok_or(StoredError::CutShort)?.sheet()
}

impl WorksheetStore {
    pub fn new(studio: Studio, lists: DiagramLists) -> WorksheetStore {
        let store = WorksheetStore {
            studio,
            sheet: RwSignal::default(),
            editing: RwSignal::new(None),
            is_blocked: StoredValue::new(false),
        };
        let load = move || match stored() {
            Ok(sheet) => store.sheet.set(sheet),
            Err(error) => store.is_blocked.set_value(!lists.set_aside(Store::Local, KEY, &error)),
        };
        untrack(load);
        dom::listen(&window(), "storage", move |event| {
            if wasm_bindgen::JsCast::unchecked_ref::<web_sys::StorageEvent>(event).key().as_deref()
                == Some(KEY)
            {
                store.editing.set(None);
                load();
            }
        });
        store
    }

    pub fn change(self, change: impl FnOnce(&mut Worksheet)) {
        self.sheet.update(change);
        let text =
            Stored::of(vec![Record::worksheet(&self.sheet.read_untracked(), "")]).to_string();
        if self.is_blocked.get_value() || !Store::Local.set(KEY, &text) {
            self.studio.notices.show("This browser’s storage is full or blocked, so the worksheet is not being kept. Print it before you leave.");
        }
    }

    /// Adds tasks at the end, and shows the sheet.
    pub fn add(self, tasks: Vec<Task>) {
        let (count, present) = (tasks.len(), self.sheet.read_untracked().tasks.len());
        if present + count > Worksheet::MOST_TASKS {
            return self.studio.notices.show(&format!(
                "A worksheet has a limit of 500 diagrams, and this one has {present}. Choose a smaller range."
            ));
        }
        self.change(|sheet| sheet.tasks.extend(tasks));
        self.studio.tab.set(Tab::Sheet);
        self.studio.say(&format!(
            "Added {} to the worksheet, which now has {}.",
            counted(count, "diagram"),
            present + count
        ));
    }

    /// Puts another sheet in its place, with an offer to go back.
    pub fn replace(self, new: Worksheet, words: &str) {
        let old = self.sheet.get_untracked();
        self.editing.set(None);
        self.change(|sheet| *sheet = new);
        if !old.tasks.is_empty() {
            self.studio.notices.offer(words, "Restore", move || {
                self.replace(old.clone(), "Restored the worksheet.")
            });
        }
    }

    /// With the pieces of the editor's theme.
    pub fn styled(self) -> Worksheet {
        let mut sheet = self.sheet.get();
        sheet.style.theme.clone_from(&self.studio.style.read().theme);
        sheet
    }

    pub fn pages(self) -> Vec<Image> {
        self.styled().pages(&self.studio.themes.read())
    }
}
