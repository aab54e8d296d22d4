//! Messages hidden in positions and in games.
//!
//! ```
//! use chesscode::message::{self, Scheme};
//!
//! let boards = message::encode("flag{rook_lift}", Scheme::Dense, None)?;
//! assert_eq!(message::decode(&boards, Scheme::Dense, None)?.text, "flag{rook_lift}");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod boards;
mod carrier;
mod chess_steg;
mod chessencryption;
mod cipher_v1;
mod cipher_v2;
pub mod classic;
mod decoded;
mod dense_v1;
mod error;
mod frame_v1;
mod frame_v2;
mod frames;
mod game_v1;
mod game_v2;
mod games;
mod key;
mod likeness;
mod list;
mod natural_v1;
mod numbered;
mod registry;
mod repair;
mod scheme;
mod slip;
pub(crate) mod tabletop_v1;
mod writer;

pub(crate) use boards::{Passing, bytes_of_board, decode_with, passing};
pub use boards::{Reader, decode};
pub use decoded::Message;
pub use error::{DecodeError, EncodeError};
pub(crate) use games::{bytes_of_game, find_in_games};
pub use key::Key;
pub(crate) use list::find_in_boards;
pub use repair::{Mended, Repair, RepairSearch};
pub use scheme::{Medium, Scheme, UnknownScheme};
pub use writer::{Capacity, Encoded, Hidden, Writer, encode};

pub use crate::coding::BOARD_LIMIT;
