//! The page as a whole, and the dialogs over it.

mod editor;
mod help;
mod sheet;
mod start;

pub use start::{mount_editor, start_page};
