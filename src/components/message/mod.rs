//! The message box.

mod card;
mod explanation;
mod meter;
mod offers;
mod outcome;
mod passphrase;

pub use card::MessageCard;
pub use explanation::Explanation;
pub use offers::Offers;
pub use passphrase::Passphrase;
