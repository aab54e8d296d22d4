//! What men are worth and what they attack, as this model and the natural scheme count them.

use crate::{
    board::{Man, Role},
    chess::{Board, attacks},
    coding::bits::members,
};

/// The usual values in pawns. Nothing is dearer than the king.
#[inline(always)]
pub(crate) fn value(role: Role) -> i32 {
    [1, 3, 3, 5, 9, 100][role as usize]
}

/// Every square that the men of one type attack or defend.
#[inline(always)]
pub(crate) fn reach(board: &Board, man: Man) -> u64 {
    members(board.set_of(man)).fold(0, |all, square| all | attacks(man, square, board.occupied()))
}
