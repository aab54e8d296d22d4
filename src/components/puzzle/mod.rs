//! A puzzle: its maker's form, its printed kit, and what its player sees.

mod kit;
mod letter_card;
mod maker;
mod player;

pub use kit::PrintedKit;
pub use maker::{PuzzleMaker, player_link};
pub use player::Puzzle;
