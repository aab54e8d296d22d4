//! The orthodox view of a document, and the rules. The only place that names shakmaty.
//!
//! Squares are numbers here, a1 = 0 to h8 = 63, and sets of squares are bit masks.

mod board;
pub(crate) mod packed;
pub(crate) mod plausible;
mod position;
mod rules;

pub(crate) use board::{Board, LIGHT_SQUARES, file_mask, scan_order, square_names};
pub(crate) use position::{NotOrthodox, Position};
pub(crate) use rules::{Status, attacks};
