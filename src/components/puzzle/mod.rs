//! A puzzle as its player sees it, on the player's screen and in its maker's preview.

mod letter_card;
mod player;

pub use letter_card::letters;
pub use player::Puzzle;
