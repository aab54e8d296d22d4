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

    /// The empty squares after the last man of this type, as places in the order in which they are asked:
    /// file by file for pawns, rank by rank for the rest, always from the side's own end.
    #[inline(always)]
    fn places(&self) -> u64 {
        let (board, is_pawn) = (&self.setting.board, self.man.role == Role::Pawn);
        let in_order = |set: u64| {
            let seen = self.man.color.pick(set, set.swap_bytes());
            if is_pawn { transposed(seen) } else { seen }
        };
        let passed = in_order(board.set_of(self.man))
            .checked_ilog2()
            .map_or(0, |last| u64::MAX >> (63 - last));
        in_order(!board.occupied())
            & !passed
            & if is_pawn { 0x7e7e_7e7e_7e7e_7e7e } else { u64::MAX }
    }

    /// A square as the side sees it, and the other way round.
    #[inline(always)]
    pub fn seen(&self, square: u8) -> u8 {
        relative(self.man.color, square)
    }

    /// The squares at some places, as the side sees them.
    #[inline(always)]
    fn squares(&self, places: u64) -> impl Iterator<Item = u8> + use<> {
        /// For other men and for pawns, the square at each place, as the side sees it.
        static ORDERS: [[u8; 64]; 2] = {
            let (mut orders, mut place) = ([[0; 64]; 2], 0);
            while place < 64 {
                (orders[0][place as usize], orders[1][place as usize]) =
                    (place, place % 8 * 8 + place / 8);
                place += 1;
            }
            orders
        };
        let order = &ORDERS[usize::from(self.man.role == Role::Pawn)];
        members(places).map(move |place| order[usize::from(place)])
    }

    pub fn candidates(&self) -> impl Iterator<Item = u8> {
        self.squares(self.places()).map(|seen| self.seen(seen))
    }

    /// The candidates that are asked about, and the one that a man must stand on if it is on none of those.
    /// They are as the side sees them.
    #[inline(always)]
    pub fn questions(&self) -> (impl Iterator<Item = u8> + use<>, Option<u8>) {
        let (mut places, mut last) = (self.places(), 0);
        for _ in 0..self.left {
            last = places.checked_ilog2().map_or(last, |place| 1 << place);
            places &= !last;
        }
        (self.squares(places), self.squares(last).next())
    }
}
