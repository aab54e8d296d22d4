//! A position's place in an endgame table.

pub(super) mod feg;
pub(crate) mod material;
pub(super) mod tablebase;
