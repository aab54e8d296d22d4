//! Probabilities of real positions and of English, in integers only, so that every platform agrees.

pub(crate) mod positions;
pub(crate) mod text;
