//! The screen for whoever was handed a board.

mod camera;
mod outcome;
mod piece_box;
mod screen;
mod tried;

pub use screen::Reader;
