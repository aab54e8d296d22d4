//! Games: a start, and moves with their comments and variations.
//!
//! ```
//! use chesscode::{game::Game, notation::Notation};
//!
//! let game: Game = "1. e4 e5 (1... c5) 2. Nf3 *".parse()?;
//! let end = game.position(game.end());
//! assert_eq!(Notation::FEN.write(&end)?, "rnbqkbnr/pppp1ppp/8/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R b KQkq - 1 2");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod editing;
mod letters;
mod moment;
mod outcome;
mod record;

pub use editing::{LegalMove, MoveError};
pub use letters::MoveLetters;
pub use moment::{Moment, PastTheEnd};
pub use outcome::Outcome;
pub(crate) use record::{DEEPEST_VARIATION, LONGEST_GAME, ROSTER};
pub use record::{Game, Ply, Token};
