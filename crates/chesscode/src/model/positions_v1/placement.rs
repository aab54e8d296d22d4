//! The search for one man's square among the men already placed.

use super::{Material, Setting, inputs::relative};
use crate::{
    board::{Color, Man, Role},
    coding::bits::members,
};

pub(crate) struct Placement<'a> {
    pub(super) setting: &'a Setting,
    pub(super) man: Man,
    /// Men of this type still to place, this one included.
    pub(super) left: usize,
    pub(super) to_move: usize,
    pub(super) phase: usize,
}

/// A set with its files for ranks.
#[inline(always)]
fn transposed(set: u64) -> u64 {
    let swaps =
        [(0x0000_0000_f0f0_f0f0, 28), (0x0000_cccc_0000_cccc, 14), (0x00aa_00aa_00aa_00aa, 7)];
    swaps.into_iter().fold(set, |set, (mask, distance): (u64, u32)| {
        let differing = (set ^ set >> distance) & mask;
        set ^ differing ^ differing << distance
    })
}

impl<'a> Placement<'a> {
    #[inline(always)]
    pub fn new(setting: &'a Setting, material: &Material, turn: Color, man: Man) -> Placement<'a> {
        Placement {
            setting,
            man,
            left: (material[man.index()] - setting.board.count(man)) as usize,
            to_move: usize::from(turn == man.color),
            phase: match material.iter().sum::<u32>() {
                0..=16 => 0,
                17..=26 => 1,
                _ => 2,
            },
        }
    }

    /// The empty squares after the last man of this type, in the order in which they are asked:
    /// file by file for pawns, rank by rank for the rest, always from the side's own end. Their number comes first.
    #[inline(always)]
    pub fn candidates(&self) -> (usize, impl Iterator<Item = u8> + use<>) {
        let (side, is_pawn) = (self.man.color, self.man.role == Role::Pawn);
        let in_order = |set: u64| {
            let seen = side.pick(set, set.swap_bytes());
            if is_pawn { transposed(seen) } else { seen }
        };
        let passed = in_order(self.setting.board.set_of(self.man))
            .checked_ilog2()
            .map_or(0, |last| u64::MAX >> (63 - last));
        let places = in_order(!self.setting.board.occupied())
            & !passed
            & if is_pawn { 0x7e7e_7e7e_7e7e_7e7e } else { u64::MAX };
        let square = move |place: u8| {
            relative(side, if is_pawn { place % 8 * 8 + place / 8 } else { place })
        };
        (places.count_ones() as usize, members(places).map(square))
    }

    /// Asks `is_there` of one candidate after another, until so few remain that a man must stand on each.
    #[inline(always)]
    pub fn search(&self, mut is_there: impl FnMut(u8) -> bool) -> Option<u8> {
        let (mut count, mut candidates) = self.candidates();
        loop {
            let square = candidates.next()?;
            if count <= self.left || is_there(square) {
                return Some(square);
            }
            count -= 1;
        }
    }
}
