//! Notations that people can read.

pub(crate) mod epd;
pub(crate) mod exact_fen;
pub(crate) mod fairy;
pub(crate) mod fen;
pub(super) mod grid;
pub(crate) mod latex;
pub(crate) mod pieces;
pub(crate) mod popeye;
pub(crate) mod variant;
