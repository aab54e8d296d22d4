//! The orthodox view of a document, and the rules. The only place that names shakmaty.
//!
//! Squares are numbers here, a1 = 0 to h8 = 63, and sets of squares are bit masks.

mod attacks;
mod board;
mod colors;
pub(crate) use colors::Colors;
pub(crate) mod packed;
mod play;
mod position;
mod rules;

pub(crate) use attacks::{attacks, between};
pub(crate) use board::{Board, LIGHT_SQUARES, NotOrthodox, file_mask, scan_order, square_names};
pub(crate) use play::{Move, NoMove, Play};
pub(crate) use position::Position;
pub use rules::Status;
