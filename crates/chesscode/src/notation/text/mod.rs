//! Notations that people can read.

pub(crate) mod epd;
pub(crate) mod fairy;
pub(crate) mod fen;
pub(super) mod grid;
pub(crate) mod latex;
