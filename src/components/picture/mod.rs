//! The picture that a board was read from.

mod card;
mod naming;
mod photo;
mod square;
mod viewfinder;

pub use card::PictureCard;
pub use naming::Naming;
pub use square::SquareDialog;
pub use viewfinder::{Shot, Viewfinder};
