//! Attacks, by way of shakmaty.

use shakmaty::Bitboard;

use crate::board::{Color, Man};

pub(super) fn their_color(color: Color) -> shakmaty::Color {
    color.pick(shakmaty::Color::White, shakmaty::Color::Black)
}

pub(super) fn their_square(square: u8) -> shakmaty::Square {
    shakmaty::Square::new(square.into())
}

/// The squares that a man attacks.
#[inline]
pub(crate) fn attacks(man: Man, square: u8, occupied: u64) -> u64 {
    let piece = shakmaty::Role::ALL[man.role as usize].of(their_color(man.color));
    shakmaty::attacks::attacks(their_square(square), piece, Bitboard(occupied)).0
}
