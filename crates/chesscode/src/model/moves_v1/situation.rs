//! What all the moves of one position share.

use super::{
    exchange::{Exchanges, Threat},
    men::{KING, Men},
    weights::layout,
};
use crate::{
    board::Color,
    chess::{Move, Play},
    coding::bits::members,
};

/// Builds a list of rows, each feature taking the next block of them.
struct Rows<const N: usize> {
    rows: [u16; N],
    length: usize,
    next: usize,
}

impl<const N: usize> Rows<N> {
    #[inline(always)]
    fn from(first: usize) -> Rows<N> {
        Rows { rows: [0; N], length: 0, next: first }
    }

    /// Adds a feature with several parts, each given as `(value, number of values)`. A greater value counts as the last.
    #[inline(always)]
    fn add<const P: usize>(&mut self, parts: [(usize, usize); P]) {
        let (value, count) = parts
            .iter()
            .fold((0, 1), |(v, c), &(value, count)| (v * count + value.min(count - 1), c * count));
        self.rows[self.length] = (self.next + value) as u16;
        self.length += 1;
        self.next += count;
    }
}

/// How many of the thresholds a number reaches.
#[inline(always)]
fn grade<const N: usize>(number: i32, thresholds: [i32; N]) -> usize {
    thresholds.iter().filter(|&&threshold| number >= threshold).count()
}

/// The thresholds that put the value of a threat or a capture in five steps.
pub(super) const WORTH: [i16; 4] = [1, 2, 4, 7];

#[inline(always)]
pub(super) fn union(sets: &[u64]) -> u64 {
    sets.iter().fold(0, |all, set| all | set)
}

/// An earlier move, as the mover sees it. One that was never made has the squares 64.
#[derive(Clone, Copy)]
pub(super) struct Earlier {
    pub from: u8,
    pub to: u8,
    pub role: usize,
    pub is_capture: bool,
}

pub(crate) struct Situation {
    pub(super) mover: Color,
    pub(super) men: Men,
    /// For each side, what each role attacks.
    pub(super) reach: [[u64; 6]; 2],
    pub(super) exchanges: Exchanges,
    /// Each side's.
    pub(super) threats: [Threat; 2],
    /// For each side, the squares around its king.
    pub(super) zones: [u64; 2],
    /// The last four moves, the latest first.
    pub(super) earlier: [Earlier; 4],
    /// From 0 with nearly all pieces to 3 with few.
    pub(super) phase: usize,
    is_check: bool,
    ply: i32,
    castling: [bool; 2],
}

impl Situation {
    /// `history` has the moves so far, the latest last.
    #[inline(always)]
    pub fn new(play: &Play, history: &[Move]) -> Situation {
        let (men, mover) = (Men::of_mover(play), play.turn());
        let reach = [men.reach(0), men.reach(1)];
        let exchanges = Exchanges::of(&men, [union(&reach[0]), union(&reach[1])]);
        let earlier = std::array::from_fn(|age| match history.iter().rev().nth(age) {
            Some(played) => Earlier {
                from: played.from() ^ mover.pick(0, 56),
                to: played.target() ^ mover.pick(0, 56),
                role: played.role() as usize,
                is_capture: played.capture().is_some(),
            },
            None => Earlier { from: 64, to: 64, role: KING, is_capture: false },
        });
        let pieces = men.material(0) + men.material(1) - men.roles[0].count_ones() as i32;
        Situation {
            mover,
            men,
            reach,
            threats: [exchanges.threat(men.sides[1]), exchanges.threat(men.sides[0])],
            exchanges,
            zones: [reach[0][KING], reach[1][KING]],
            earlier,
            phase: 3 - grade(pieces, [17, 35, 53]),
            is_check: play.is_check(),
            ply: (play.fullmove().min(999) as i32 - 1) * 2 + mover as i32,
            castling: [mover, !mover].map(|color| play.may_castle(color)),
        }
    }

    /// The mover's material less the other side's, with what the mover can win at once.
    #[inline(always)]
    pub fn lead(&self) -> i32 {
        self.men.material(0) - self.men.material(1) + self.threats[0].0
    }

    /// Which of the odds of the game's ending here apply.
    #[inline(always)]
    pub fn ending(&self) -> usize {
        let standing = grade(self.lead(), [-8, -4, -1, 2, 5]);
        let is_pressed = self.is_check || self.threats[1].0 >= 4;
        ((grade(self.ply, [3, 10, 20, 40, 70]) * 6 + standing) * 2 + usize::from(is_pressed)) * 2
            + usize::from(self.earlier[0].is_capture)
    }

    /// The rows of the position.
    #[inline(always)]
    pub fn rows(&self) -> Vec<u16> {
        let mut rows = Rows::<10>::from(12 * 64);
        let [last, own, ..] = self.earlier;
        rows.add([(last.role, 6), (last.to.into(), 64)]);
        rows.add([(last.from.into(), 65)]);
        rows.add([(own.to.into(), 65)]);
        rows.add([
            (grade(self.ply, [2, 4, 6, 9, 12, 16, 20, 26, 34, 46, 64]), 12),
            (self.mover as usize, 2),
        ]);
        rows.add([
            (grade(self.men.material(0) - self.men.material(1), [-8, -4, -2, 0, 1, 3, 5, 9]), 9),
            (self.phase, 4),
        ]);
        rows.add([
            (self.is_check.into(), 2),
            (last.is_capture.into(), 2),
            (own.is_capture.into(), 2),
        ]);
        let worth = |gain| grade(gain, WORTH.map(i32::from));
        rows.add([(worth(self.threats[0].0), 5), (worth(self.threats[1].0), 5)]);
        rows.add([(self.castling[0].into(), 2), (self.castling[1].into(), 2)]);
        rows.add([
            (self.men.of(0, 4).count_ones() as usize, 2),
            (self.men.of(1, 4).count_ones() as usize, 2),
        ]);
        rows.add([(last.role, 6), (own.role, 6)]);
        debug_assert_eq!(rows.next, layout::POSITION_ROWS);
        let mut all = Vec::with_capacity(48);
        for man in 0..12 {
            let squares = members(self.men.of(man / 6, man % 6));
            squares.for_each(|square| all.push(man as u16 * 64 + u16::from(square)));
        }
        all.extend(rows.rows);
        all
    }

    /// For each move, 24 bits that stand for it and this position in the opening book. After 16 plies there are none.
    pub fn book_keys(&self, moves: &[Move]) -> Option<Vec<u32>> {
        let mix = |hash: u64, word: u64| {
            let product = (hash ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
            product ^ product >> 32
        };
        let position =
            self.men.roles.iter().chain(&self.men.sides).copied().fold(self.mover as u64, mix);
        let key = |played: &Move| {
            (mix(mix(position, u64::from(played.from()) * 64 + u64::from(played.to())), 0) >> 40)
                as u32
        };
        (self.ply < 16).then(|| moves.iter().map(key).collect())
    }
}
