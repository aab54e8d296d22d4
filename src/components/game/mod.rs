//! The game in hand: its moves, the way through them, and its exports.

mod card;
mod moves;
mod stepper;

pub use card::GameCard;
pub use moves::MoveList;
pub use stepper::GameStepper;
