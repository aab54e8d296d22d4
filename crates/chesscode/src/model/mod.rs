//! Probabilities of real positions, of moves and of text, in integers only, so that every platform agrees.

pub(crate) mod english_v1;
pub(crate) mod lanes;
pub(crate) mod languages_v1;
mod models;
pub(crate) mod moves_v1;
pub(crate) mod positions_v1;
pub(crate) mod text;
pub(crate) mod vectors;

pub use models::{ModelError, Models};
