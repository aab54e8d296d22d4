//! The message box.

mod card;
mod explanation;
mod meter;
mod outcome;
mod passphrase;

pub use card::MessageCard;
pub use explanation::Explanation;
