//! Bits, ranks of subsets, the arithmetic coder and text input. Nothing here knows chess.

pub(crate) mod arithmetic;
pub(crate) mod bits;
pub(crate) mod hex;
pub(crate) mod lines;
pub(crate) mod subsets;

/// The most bytes in one position's text, or in one query.
pub(crate) const TEXT_LIMIT: usize = 64 * 1024;
