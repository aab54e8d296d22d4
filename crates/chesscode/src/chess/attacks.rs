//! Attacks, by way of shakmaty.

use shakmaty::Bitboard;

use crate::board::{Color, Man, Role};

pub(super) fn their_color(color: Color) -> shakmaty::Color {
    color.pick(shakmaty::Color::White, shakmaty::Color::Black)
}

pub(super) fn their_square(square: u8) -> shakmaty::Square {
    shakmaty::Square::new(square.into())
}

/// The squares that a man attacks.
#[inline(always)]
pub(crate) fn attacks(man: Man, square: u8, occupied: u64) -> u64 {
    use shakmaty::attacks::*;
    let (square, occupied) = (their_square(square % 64), Bitboard(occupied));
    match man.role {
        Role::Pawn => pawn_attacks(their_color(man.color), square),
        Role::Knight => knight_attacks(square),
        Role::Bishop => bishop_attacks(square, occupied),
        Role::Rook => rook_attacks(square, occupied),
        Role::Queen => queen_attacks(square, occupied),
        Role::King => king_attacks(square),
    }
    .0
}

/// The squares between two that share a rank, a file or a diagonal.
#[inline(always)]
pub(crate) fn between(a: u8, b: u8) -> u64 {
    shakmaty::attacks::between(their_square(a % 64), their_square(b % 64)).0
}
