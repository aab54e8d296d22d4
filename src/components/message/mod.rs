//! The message box.

mod card;
mod explanation;
mod extras;
mod meter;
mod outcome;

pub use card::MessageCard;
pub use explanation::Explanation;
pub use extras::PuzzleActions;
