//! The message box.

mod card;
mod explanation;
mod meter;
mod options;

pub use card::MessageCard;
