//! What turns a board or a game into a puzzle: its words, and a card for solving it by hand.
//!
//! ```
//! use chesscode::{board::{Color, Document}, puzzle::{self, Card}};
//!
//! let card = Card::new("Open 4711");
//! let letters = card.letters(&Document::start().diagram, Color::White)?;
//! assert_eq!(letters[..9].iter().collect::<String>(), "OPEN 4711");
//! assert!(puzzle::is_answer(" open  4711", &card.text));
//! # Ok::<(), puzzle::CardError>(())
//! ```

mod brief;
mod card;
mod guess;

pub use brief::Brief;
pub use card::{Card, CardError};
pub use guess::is_answer;
