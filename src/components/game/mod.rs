//! The game in hand: its moves, and the way through them.

mod card;
mod moves;
mod stepper;

pub use card::GameCard;
pub use moves::{MoveLettersChoice, MoveList};
pub use stepper::GameStepper;
