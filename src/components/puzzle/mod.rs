//! A puzzle as its player sees it, on the player's screen and in its maker's preview. Nothing here can
//! touch the visitor's work.

mod answering;
mod exercise;
mod exhibits;
mod player;

pub use player::Puzzle;
