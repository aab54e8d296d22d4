//! Undo and redo, of the work and of the worksheet.

use std::sync::{Arc, OnceLock};

use chesscode::sheet::Worksheet;

use super::{Step, sheet_change::SheetChange, stored_v1::Record};

const DEPTH: usize = 200;

/// The field that makes a change, if it is typed.
pub type Run = Option<&'static str>;

/// What a change was made to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Work,
    Worksheet,
}

/// The way back to another state.
#[derive(Clone, Debug)]
pub(super) enum Way {
    Work(Box<Step>),
    Worksheet(Box<SheetChange>),
}

#[derive(Clone, Debug)]
pub(super) struct Entry {
    pub way: Way,
    /// Its stored form, which is written again at every change.
    pub record: OnceLock<Record>,
}

impl From<Way> for Entry {
    fn from(way: Way) -> Entry {
        Entry { way, record: OnceLock::new() }
    }
}

#[derive(Clone, Debug, Default)]
pub struct History {
    /// The nearest last, in both.
    pub(super) past: Vec<Entry>,
    pub(super) future: Vec<Entry>,
    pub(super) now: Step,
    pub(super) sheet: Arc<Worksheet>,
    /// The field that made the last change, and the work from before its first key.
    typing: Option<(&'static str, Step)>,
    /// The field whose next change joins the last step.
    run: Run,
}

impl History {
    pub fn new(now: Step) -> History {
        History { now, ..History::default() }
    }

    pub fn now(&self) -> &Step {
        &self.now
    }

    pub fn sheet(&self) -> &Arc<Worksheet> {
        &self.sheet
    }

    /// What a change starts from. Each key in a field starts from the work as it was before the
    /// first, so what the text was on its way leaves no trace.
    pub fn base(&self, run: Run) -> &Step {
        self.typing
            .as_ref()
            .filter(|(field, _)| Some(*field) == run)
            .map_or(&self.now, |(_, base)| base)
    }

    fn push(&mut self, way: Way) {
        self.past.push(way.into());
        if self.past.len() > DEPTH {
            self.past.remove(0);
        }
        self.future.clear();
    }

    /// Makes a step, unless nothing shows or it goes on the run of typing that made the last one.
    pub(super) fn commit(&mut self, next: Step, run: Run) {
        let base = self.base(run).clone();
        let previous = std::mem::replace(&mut self.now, next);
        if !self.now.looks_like(&previous) {
            if run.is_none() || run != self.run {
                self.push(Way::Work(previous.into()));
            }
            self.run = run;
        } else if run != self.run {
            self.run = None;
        }
        self.typing = run.map(|field| (field, base));
    }

    /// A change of view, which is no step.
    pub(super) fn look(&mut self, next: Step) {
        (self.now, self.typing, self.run) = (next, None, None);
    }

    pub(super) fn commit_sheet(&mut self, next: Worksheet, run: Run) {
        if next == *self.sheet {
            return;
        }
        let joined = self.past.pop_if(|_| run.is_some() && run == self.run);
        let before = match joined.map(|entry| entry.way) {
            Some(Way::Worksheet(back)) => &back.applied(&self.sheet),
            _ => &*self.sheet,
        };
        self.push(Way::Worksheet(SheetChange::between(&next, before).into()));
        (self.sheet, self.run) = (next.into(), run);
    }

    /// The sheet as another tab has left it.
    pub(super) fn take_sheet(&mut self, sheet: Worksheet) {
        self.sheet = sheet.into();
    }

    /// The next change starts a step of its own.
    pub(super) fn end_run(&mut self) {
        self.run = None;
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub(super) fn undo(&mut self) -> Option<Subject> {
        let way = self.past.pop()?.way;
        let (back, subject) = self.go(way);
        self.future.push(back.into());
        Some(subject)
    }

    pub(super) fn redo(&mut self) -> Option<Subject> {
        let way = self.future.pop()?.way;
        let (back, subject) = self.go(way);
        self.past.push(back.into());
        Some(subject)
    }

    fn go(&mut self, way: Way) -> (Way, Subject) {
        (self.typing, self.run) = (None, None);
        match way {
            Way::Work(step) => {
                (Way::Work(std::mem::replace(&mut self.now, *step).into()), Subject::Work)
            }
            Way::Worksheet(change) => {
                let sheet = change.applied(&self.sheet);
                let back = SheetChange::between(&sheet, &self.sheet);
                self.sheet = sheet.into();
                (Way::Worksheet(back.into()), Subject::Worksheet)
            }
        }
    }

    /// The earlier steps of the same work, the latest first.
    pub fn earlier(&self) -> impl Iterator<Item = &Step> {
        let steps = self.past.iter().rev().filter_map(|entry| match &entry.way {
            Way::Work(step) => Some(&**step),
            Way::Worksheet(_) => None,
        });
        steps.take_while(|step| step.start == self.now.start)
    }

    /// Puts other steps in the place of some, and drops those that then lead nowhere.
    pub(super) fn rewrite(&mut self, mut other: impl FnMut(&Step) -> Option<Step>) {
        for entries in [&mut self.past, &mut self.future] {
            let mut is_changed = false;
            for entry in entries.iter_mut() {
                if let Way::Work(step) = &entry.way
                    && let Some(new) = other(step)
                {
                    (*entry, is_changed) = (Way::Work(new.into()).into(), true);
                }
            }
            if !is_changed {
                continue;
            }
            let mut nearer = self.now.clone();
            entries.reverse();
            entries.retain(|entry| match &entry.way {
                Way::Work(step) => {
                    !std::mem::replace(&mut nearer, (**step).clone()).looks_like(step)
                }
                Way::Worksheet(_) => true,
            });
            entries.reverse();
        }
    }
}
