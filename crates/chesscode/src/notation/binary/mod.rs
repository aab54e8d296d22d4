//! Codes of bytes.

pub(super) mod compressed_fen;
pub(super) mod fields;
pub(super) mod gap;
pub(super) mod lichess;
pub(super) mod micro_fen;
pub(super) mod nibble;
pub(super) mod predicted_v1;
pub(super) mod prefix;
pub(super) mod tail;
