//! The worksheet in hand. All tabs share it through local storage.

use std::sync::Arc;

use chesscode::{
    sheet::{Task, Worksheet},
    wording::counted,
};
use leptos::{prelude::*, task::spawn_local};

use super::{DiagramLists, Editor, Notices, sentence};
use crate::{
    platform::{
        dom::{self, FieldRef},
        storage::Store,
    },
    state::{
        Origin, Outgoing, Run, Settings,
        stored_v1::{Record, Stored, StoredError},
    },
    worker::{
        client::{Ticket, ask},
        pages::MakeTasks,
    },
};

const KEY: &str = "chesscode:worksheet";

#[derive(Clone, Copy)]
pub struct WorksheetStore {
    editor: Editor,
    notices: Notices,
    settings: RwSignal<Settings>,
    pub sheet: Memo<Arc<Worksheet>>,
    /// Whether the print leads to the exercises. It gives their answers away, so it is off at each visit.
    pub has_code: RwSignal<bool>,
    /// The place of the task that is being edited.
    pub editing: RwSignal<Option<usize>>,
    /// The task whose board has gone to the studio to be changed.
    pub lent: RwSignal<Option<(usize, Task)>>,
    /// The place to which a task has just been moved, and the one that it came from.
    pub moved: RwSignal<Option<(usize, usize)>>,
    pub title_field: FieldRef,
}

fn stored() -> Result<Worksheet, StoredError> {
    let Some(text) = Store::Local.get(KEY) else { return Ok(Worksheet::default()) };
    let stored = Stored::parse(&text)?;
    stored.records.first().filter(|_| !stored.is_cut_short).ok_or(StoredError::CutShort)?.sheet()
}

impl WorksheetStore {
    pub fn new(editor: Editor, lists: DiagramLists) -> WorksheetStore {
        let store = WorksheetStore {
            editor,
            notices: expect_context(),
            settings: expect_context(),
            sheet: editor.sheet,
            has_code: RwSignal::new(false),
            editing: RwSignal::new(None),
            lent: RwSignal::new(None),
            moved: RwSignal::new(None),
            title_field: NodeRef::new(),
        };
        // What storage has, unless that could not be read and is still under the key.
        let kept = StoredValue::new(None::<Arc<Worksheet>>);
        let load = move || {
            let sheet =
                stored().inspect(|sheet| _ = editor.update(|desk| desk.take_sheet(sheet.clone())));
            let is_free =
                sheet.err().is_none_or(|error| lists.set_aside(Store::Local, KEY, &error));
            kept.set_value(is_free.then(|| store.sheet.get_untracked()));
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
        Effect::watch(
            move || store.sheet.get(),
            move |sheet, _, _| {
                let text = || Stored::of(vec![Record::worksheet(sheet, "")]).to_string();
                if kept
                    .get_value()
                    .is_some_and(|kept| kept == *sheet || Store::Local.set(KEY, &text()))
                {
                    kept.set_value(Some(Arc::clone(sheet)));
                } else {
                    store.notices.show("This browser’s storage is full or blocked, so the worksheet is not being kept. Print it before you leave.");
                }
            },
            false,
        );
        store
    }

    /// One step of undo.
    pub fn change(self, run: Run, change: impl FnOnce(&mut Worksheet)) {
        self.editor.update(|desk| desk.change_sheet(run, Box::new(change)));
        self.editor.say("");
    }

    /// The task that is being edited.
    pub fn task(self) -> Task {
        self.editing
            .get()
            .and_then(|place| self.sheet.read().tasks.get(place).cloned())
            .unwrap_or_default()
    }

    pub fn change_task(self, run: Run, change: &dyn Fn(&mut Task)) {
        let place = self.editing.get_untracked();
        self.change(run, |sheet| {
            place.and_then(|place| sheet.tasks.get_mut(place)).into_iter().for_each(change)
        });
    }

    /// Adds tasks at the end.
    pub fn add(self, tasks: Vec<Task>) {
        let (count, present) = (tasks.len(), self.sheet.read_untracked().tasks.len());
        if present + count > Worksheet::MOST_TASKS {
            return self.notices.show(&format!(
                "A worksheet has a limit of 500 diagrams, and this one has {present}. Choose a smaller range."
            ));
        }
        self.change(None, |sheet| sheet.tasks.extend(tasks));
        self.editor.say(&format!(
            "Added {} to the worksheet, which now has {}.",
            counted(count, "diagram"),
            present + count
        ));
    }

    pub fn add_from(self, origins: Vec<Origin>) {
        spawn_local(async move {
            match ask(&MakeTasks(origins), &Ticket::default()).await {
                Ok(tasks) => self.add(tasks),
                Err(why) => self.notices.show(&sentence(&why)),
            }
        });
    }

    /// Adds something of the studio's work, if that may go out.
    pub fn add_from_studio(self, pick: fn(&Outgoing) -> Vec<Origin>) {
        match self.editor.outgoing.get_untracked() {
            Ok(outgoing) => self.add_from(pick(&outgoing)),
            Err(why) => self.editor.say(&sentence(&why.to_string())),
        }
    }

    /// Puts another sheet in its place.
    pub fn replace(self, new: Worksheet, remark: &str) {
        self.editing.set(None);
        self.change(None, |sheet| *sheet = new);
        self.editor.say(remark);
    }

    /// Puts the studio's board in the place of the one that was lent to it. Where that is gone, it is added.
    pub fn take_back(self) {
        let (Some((place, lent)), Ok(outgoing)) =
            (self.lent.get_untracked(), self.editor.outgoing.get_untracked())
        else {
            return;
        };
        let mut board = outgoing.board_for_a_task();
        self.change(None, |sheet| {
            let is_lent = |at: &usize| {
                sheet.tasks.get(*at).is_some_and(|task| task.board.diagram == lent.board.diagram)
            };
            let place = [place]
                .into_iter()
                .chain(0..sheet.tasks.len())
                .find(is_lent)
                .unwrap_or(sheet.tasks.len());
            sheet.tasks.extend((place == sheet.tasks.len()).then(|| lent.clone()));
            let task = &mut sheet.tasks[place];
            if board.caption == lent.board.caption || board.caption.is_empty() {
                board.caption = std::mem::take(&mut task.board.caption);
            }
            (task.board, task.surface) = (board, outgoing.work().style.surface());
        });
        self.lent.set(None);
        self.editor.say("Changed the diagram on the worksheet. Is its solution still right?");
    }

    /// With the pieces of the studio's theme, and the user's letters for moves.
    pub fn styled(self) -> Worksheet {
        let mut sheet = Worksheet::clone(&self.sheet.read());
        sheet.style.theme.clone_from(&self.editor.style.read().theme);
        sheet.move_letters = self.settings.read().move_letters;
        sheet
    }
}
