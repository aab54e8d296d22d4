//! The picture that a board was read from.

mod card;
mod photo;
mod square;

pub use card::PictureCard;
pub use square::SquareDialog;
