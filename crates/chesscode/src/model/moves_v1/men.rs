//! The men as the mover sees them, and what they attack.
//!
//! The mover is side 0 and plays up the board. Roles are numbers, pawn 0 to king 5. Pins are ignored.

use crate::{
    board::{Color, Role},
    chess::{Play, attacks, file_mask},
    coding::bits::members,
};

pub(super) const VALUES: [i32; 6] = [1, 3, 3, 5, 9, 40];
pub(super) const KNIGHT: usize = 1;
pub(super) const QUEEN: usize = 4;
pub(super) const KING: usize = 5;

#[inline(always)]
pub(super) fn reach(side: usize, role: usize, square: u8, occupied: u64) -> u64 {
    attacks(Role::ALL[role].of(Color::ALL[side]), square, occupied)
}

#[derive(Clone, Copy)]
pub(super) struct Men {
    pub roles: [u64; 6],
    pub sides: [u64; 2],
}

impl Men {
    pub fn of_mover(play: &Play) -> Men {
        let mover = play.turn();
        let seen = |set: u64| mover.pick(set, set.swap_bytes());
        Men {
            roles: play.roles().map(seen),
            sides: [mover, !mover].map(|color| seen(play.men_of(color))),
        }
    }

    #[inline(always)]
    pub fn occupied(&self) -> u64 {
        self.sides[0] | self.sides[1]
    }

    #[inline(always)]
    pub fn of(&self, side: usize, role: usize) -> u64 {
        self.sides[side] & self.roles[role]
    }

    /// The cheapest role that has a man on any of these squares, which must not all be empty.
    #[inline(always)]
    pub fn cheapest(&self, squares: u64) -> usize {
        let mut roles = 1 << KING;
        for role in 0..KING {
            roles |= u32::from(self.roles[role] & squares != 0) << role;
        }
        roles.trailing_zeros() as usize
    }

    #[inline(always)]
    pub fn king(&self, side: usize) -> u8 {
        self.of(side, KING).trailing_zeros() as u8 % 64
    }

    #[inline(always)]
    pub fn material(&self, side: usize) -> i32 {
        (0..KING).map(|role| VALUES[role] * self.of(side, role).count_ones() as i32).sum()
    }

    #[inline(always)]
    pub fn remove(&mut self, square: u8) {
        self.roles.iter_mut().for_each(|set| *set &= !(1 << square));
        self.sides.iter_mut().for_each(|set| *set &= !(1 << square));
    }

    /// Puts one of the mover's men on a square, in place of whatever is there.
    #[inline(always)]
    pub fn put(&mut self, role: usize, square: u8) {
        self.remove(square);
        for (own, set) in self.roles.iter_mut().enumerate() {
            *set |= u64::from(own == role) << square;
        }
        self.sides[0] |= 1 << square;
    }

    /// The squares that each role of a side attacks or defends.
    #[inline(always)]
    pub fn reach(&self, side: usize) -> [u64; 6] {
        let pawns = if side == 0 { self.of(0, 0) << 8 } else { self.of(1, 0) >> 8 };
        [
            (pawns & !file_mask(7)) << 1 | (pawns & !file_mask(0)) >> 1,
            self.reach_of(side, 1),
            self.reach_of(side, 2),
            self.reach_of(side, 3),
            self.reach_of(side, 4),
            reach(side, KING, self.king(side), 0),
        ]
    }

    #[inline(always)]
    fn reach_of(&self, side: usize, role: usize) -> u64 {
        let mut all = 0;
        for square in members(self.of(side, role)) {
            all |= reach(side, role, square, self.occupied());
        }
        all
    }
}
