//! The one way out. All of it is made from what passed the desk's gate.

mod dialog;
mod game;
mod image;
mod text;

pub use dialog::Share;
