//! The page as a whole, and the dialogs over it.

mod editor;
mod help;
mod parts;
mod sheet;
mod start;

pub use parts::{SECOND_HALF, SecondHalf};
pub use start::{mount_editor, start_page};
