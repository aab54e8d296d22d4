//! What turns a board or a game into a puzzle: its words, a card for solving it by hand, and moves
//! to play. [`trail`](crate::trail) hands puzzles out.
//!
//! ```
//! use chesscode::{board::{Color, Document}, puzzle::{self, Card}};
//!
//! let card = Card::new("Open 4711");
//! let grid = card.grid(&Document::start().diagram, Color::White)?;
//! assert!(grid.letters.starts_with("OPEN4711"));
//! assert!(puzzle::is_answer(" open  4711", &card.text));
//! # Ok::<(), puzzle::CardError>(())
//! ```

mod brief;
mod card;
mod exercise;
mod guess;
mod proof;

pub use brief::{Brief, Method};
pub use card::{Card, CardError, Grid};
pub use exercise::{Exercise, Right};
pub use guess::is_answer;
pub(crate) use guess::normal_v1;
pub use proof::Proof;
