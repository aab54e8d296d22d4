//! The men as the mover sees them, what they attack, and what an exchange on a square would win.
//!
//! The mover is side 0 and plays up the board. Roles are numbers, pawn 0 to king 5. Pins are ignored.

use crate::{
    board::{Color, Role},
    chess::{Board, attacks},
    coding::bits::members,
};

pub(super) const VALUES: [i32; 6] = [1, 3, 3, 5, 9, 40];
pub(super) const KING: usize = 5;

#[inline]
pub(super) fn reach(side: usize, role: usize, square: u8, occupied: u64) -> u64 {
    attacks(Role::ALL[role].of(Color::ALL[side]), square, occupied)
}

#[derive(Clone, Copy)]
pub(super) struct Men {
    pub roles: [u64; 6],
    pub sides: [u64; 2],
}

impl Men {
    pub fn seen_by(board: &Board, mover: Color) -> Men {
        let seen = |set: u64| mover.pick(set, set.swap_bytes());
        Men {
            roles: Role::ALL.map(|role| seen(board.by_role(role))),
            sides: [mover, !mover].map(|color| seen(board.by_color(color))),
        }
    }

    #[inline]
    pub fn occupied(&self) -> u64 {
        self.sides[0] | self.sides[1]
    }

    #[inline]
    pub fn of(&self, side: usize, role: usize) -> u64 {
        self.sides[side] & self.roles[role]
    }

    #[inline]
    pub fn role_on(&self, square: u8) -> Option<usize> {
        self.roles.iter().position(|set| set >> square & 1 == 1)
    }

    pub fn king(&self, side: usize) -> u8 {
        self.of(side, KING).trailing_zeros() as u8 % 64
    }

    pub fn material(&self, side: usize) -> i32 {
        (0..KING).map(|role| VALUES[role] * self.of(side, role).count_ones() as i32).sum()
    }

    pub fn remove(&mut self, square: u8) {
        self.roles.iter_mut().chain(&mut self.sides).for_each(|set| *set &= !(1 << square));
    }

    /// Puts one of the mover's men on a square, in place of whatever is there.
    pub fn put(&mut self, role: usize, square: u8) {
        self.remove(square);
        self.roles[role] |= 1 << square;
        self.sides[0] |= 1 << square;
    }

    /// The squares that each role of a side attacks or defends.
    pub fn reach(&self, side: usize) -> [u64; 6] {
        std::array::from_fn(|role| {
            members(self.of(side, role))
                .fold(0, |all, square| all | reach(side, role, square, self.occupied()))
        })
    }

    fn attackers(&self, square: u8, occupied: u64) -> u64 {
        let [_, knights, bishops, rooks, queens, kings] = self.roles;
        (reach(1, 0, square, 0) & self.of(0, 0)
            | reach(0, 0, square, 0) & self.of(1, 0)
            | reach(0, 1, square, 0) & knights
            | reach(0, 2, square, occupied) & (bishops | queens)
            | reach(0, 3, square, occupied) & (rooks | queens)
            | reach(0, KING, square, 0) & kings)
            & occupied
    }

    /// What `side` wins by taking a man of this value on a square with its cheapest man, if either
    /// side may stop whenever it likes.
    pub fn exchange(&self, side: usize, square: u8, value: i32, occupied: u64) -> i32 {
        let attackers = self.attackers(square, occupied) & self.sides[side];
        let Some(role) = self.roles.iter().position(|set| set & attackers != 0) else { return 0 };
        let cheapest = attackers & self.roles[role];
        (value
            - self.exchange(
                1 - side,
                square,
                VALUES[role],
                occupied ^ (cheapest & cheapest.wrapping_neg()),
            ))
        .max(0)
    }

    /// The most that `side` wins by one exchange, and all the men on which it wins anything.
    /// `attacked` is all that it attacks.
    pub fn threats(&self, side: usize, attacked: u64) -> (i32, u64) {
        let (mut best, mut victims) = (0, 0);
        for (role, &value) in VALUES[..KING].iter().enumerate() {
            for square in members(attacked & self.of(1 - side, role)) {
                let gain = self.exchange(side, square, value, self.occupied());
                best = best.max(gain);
                victims |= u64::from(gain > 0) << square;
            }
        }
        (best, victims)
    }
}
