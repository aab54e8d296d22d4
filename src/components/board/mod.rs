//! The board. [`Board`] only shows one; [`EditableBoard`] puts an overlay for what is passing over it,
//! and a grid of squares for the pointer, the keyboard and screen readers.

mod drag;
mod editable;
mod keys;
mod overlay;
mod picture;
mod pockets;
mod squares;
mod strip;

pub use drag::Drag;
pub use editable::{BoardStatus, EditableBoard};
pub use picture::{Board, piece_uri};
pub use strip::BoardStrip;
