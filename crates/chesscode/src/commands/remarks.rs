//! What is said beside the results.

use std::fmt::Display;

use crate::notation::Note;

/// Each may have the line of the input that it is about.
#[derive(Clone, Debug)]
pub enum Remark {
    /// No failure, with its kind: `note`, `warning` or `offer`.
    Said(&'static str, Option<u64>, String),
    /// A reader's or a writer's note, of which a long file may have very many.
    Noted(Option<u64>, Note),
    /// A note that is worth saying once.
    Once(&'static str),
    Failure(Option<u64>, String),
}

/// Whoever hears the remarks.
pub trait Remarks {
    fn take(&mut self, remark: Remark);

    /// With `--lines`, the line that is being answered.
    fn item_line(&self) -> Option<u64> {
        None
    }

    fn say(&mut self, kind: &'static str, line: Option<u64>, text: &dyn Display) {
        self.take(Remark::Said(kind, line, text.to_string()));
    }

    fn notes(&mut self, line: Option<u64>, notes: &[Note]) {
        notes.iter().for_each(|note| self.take(Remark::Noted(line, note.clone())));
    }

    fn say_once(&mut self, note: &'static str) {
        self.take(Remark::Once(note));
    }

    fn failure(&mut self, line: Option<u64>, cause: &dyn Display) {
        self.take(Remark::Failure(line, cause.to_string()));
    }
}

/// Keeps them for later.
impl Remarks for Vec<Remark> {
    fn take(&mut self, remark: Remark) {
        self.push(remark);
    }
}
