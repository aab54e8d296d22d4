//! The page as a whole, and the dialogs over it.

mod dialogs;
mod editor;
mod help;
mod open;
mod parts;
mod player;
mod share;
mod start;

pub use parts::{SECOND_HALF, SecondHalf};
pub use start::{mount_editor, start_page};
