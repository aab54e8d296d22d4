//! Messages hidden in positions and in games.
//!
//! ```
//! use chesscode::message::{self, Scheme};
//!
//! let boards = message::encode("flag{rook_lift}", Scheme::Dense, None)?;
//! let readings = message::detect(&boards, None)?;
//! assert_eq!(readings[0].text, "flag{rook_lift}");
//! assert_eq!(readings[0].scheme, Scheme::Dense);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod boards;
mod chess_steg;
mod chessencryption;
mod cipher_v1;
pub mod classic;
mod dense_v1;
mod error;
mod frame_v1;
mod game_v1;
mod games;
mod list;
mod natural_v1;
mod reading;
mod registry;
mod repair;
mod scheme;
mod slip;

pub use boards::{Capacity, capacity, decode, detect, encode, encode_alternative};
pub(crate) use boards::{Passing, passing};
pub use cipher_v1::Key;
pub use error::{DecodeError, EncodeError};
pub use games::{decode_games, encode_games};
pub use list::{Findings, Found, find_all};
pub use reading::{GameMessage, Message};
pub use repair::{Repair, RepairSearch, repairs};
pub use scheme::{Medium, Scheme, UnknownScheme};

pub use crate::coding::BOARD_LIMIT;
