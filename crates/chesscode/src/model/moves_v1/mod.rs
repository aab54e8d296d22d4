//! The model of moves, version 1. Every number in this folder is part of two formats.
//!
//! Each legal move is described by some features, and the position by others. A small network turns
//! their rows of weights into a score, and the scores into odds.

mod exchange;
mod features;
mod men;
mod network;
mod predictor;
mod sequels;
mod situation;
mod weights;

#[cfg(feature = "internals")]
pub use features::MOVE_FEATURES;
#[cfg(feature = "internals")]
pub(crate) use features::move_rows;
pub(crate) use predictor::Predictor;
#[cfg(feature = "internals")]
pub(crate) use situation::Situation;
pub(crate) use weights::Weights;
#[cfg(feature = "internals")]
pub use weights::{book_row, layout};
