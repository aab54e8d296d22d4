//! The screen for a teacher: the list of diagrams, and the pages as they will print.

mod form;
mod playable;
mod screen;
mod solution;
mod tasks;

pub use screen::WorksheetScreen;
