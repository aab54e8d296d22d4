//! The message box.

mod card;
mod explanation;
mod extras;
mod meter;
mod outcome;

pub use card::MessageCard;
