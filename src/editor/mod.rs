//! Editing without a DOM: edits as values, undo, gestures, and the drafts of text fields.

mod boards;
mod draft;
mod edit;
mod gesture;
mod history;

pub(crate) use boards::Boards;
pub(crate) use draft::{Draft, Revision};
pub(crate) use edit::{Edit, Pairing};
pub(crate) use gesture::{Hand, Tool};
pub(crate) use history::History;
