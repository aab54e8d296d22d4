//! What an exchange on a square would win, and so what each side threatens.

use std::{array::from_fn, sync::LazyLock};

use super::men::{KING, KNIGHT, Men, QUEEN, VALUES, reach};
use crate::{chess::between, coding::bits::members};

/// What each of the mover's roles attacks from each square of an empty board.
static OPEN_BOARD: LazyLock<[[u64; 64]; 6]> =
    LazyLock::new(|| from_fn(|role| from_fn(|square| reach(0, role, square as u8, 0))));

/// The men of both sides that would attack a square if nothing were in their way: those that step or jump,
/// and those that slide.
#[inline(always)]
fn candidates(men: &Men, square: u8) -> (u64, u64) {
    let ([_, knights, bishops, rooks, queens, kings], open) = (men.roles, &*OPEN_BOARD);
    let from = |role: usize| open[role][usize::from(square % 64)];
    let pawns = reach(1, 0, square, 0) & men.of(0, 0) | from(0) & men.of(1, 0);
    (
        pawns | from(KNIGHT) & knights | from(KING) & kings,
        from(2) & (bishops | queens) | from(3) & (rooks | queens),
    )
}

/// What `side` wins by taking a man of this value on a square with its cheapest man, if either side may stop
/// whenever it likes.
#[inline(always)]
pub(super) fn exchange(men: &Men, side: usize, square: u8, mut value: i32) -> i32 {
    let (steppers, sliders) = candidates(men, square);
    let (mut occupied, mut takers, mut sign) = (men.occupied(), men.sides[side], 1);
    // For the side that is to take: what it has won so far, the least that it is sure of, and the most that it can get.
    let (mut won, mut least, mut most) = (0, 0, VALUES[KING]);
    while won + value > least {
        let mut attackers = steppers & takers & occupied;
        for slider in members(sliders & takers & occupied) {
            attackers |= u64::from(between(square, slider) & occupied == 0) << slider;
        }
        if attackers == 0 {
            break;
        }
        let role = men.cheapest(attackers);
        let cheapest = attackers & men.roles[role];
        occupied ^= cheapest & cheapest.wrapping_neg();
        (won, least, most) = (-won - value, -(won + value).min(most), -least);
        (takers, sign, value) = (takers ^ men.occupied(), -sign, VALUES[role]);
    }
    sign * least
}

/// The most that a side wins by one exchange, and all the men on which it wins anything.
pub(super) type Threat = (i32, u64);

/// The exchanges of a position. A move changes few of them.
pub(super) struct Exchanges {
    /// The men that are attacked, kings aside.
    attacked: u64,
    /// Those on which something is won.
    victims: u64,
    /// What is won on each square.
    gains: [u8; 64],
    /// For each square, the attacked men whose exchanges a man on it may join or hinder.
    dependent: [u64; 64],
    /// For each square, the attacked men from which only men of their exchanges stand between.
    in_sight: [u64; 64],
}

impl Exchanges {
    /// `attacks` is all that each side attacks.
    #[inline(always)]
    pub fn of(men: &Men, attacks: [u64; 2]) -> Exchanges {
        let attacked = (attacks[0] & men.sides[1] | attacks[1] & men.sides[0]) & !men.roles[KING];
        let mut all = Exchanges {
            attacked,
            victims: 0,
            gains: [0; 64],
            dependent: [0; 64],
            in_sight: [0; 64],
        };
        for square in members(attacked) {
            let side = usize::from(men.sides[0] >> square & 1 == 1);
            let gain = exchange(men, side, square, VALUES[men.cheapest(1 << square)]);
            all.victims |= u64::from(gain > 0) << square;
            all.gains[usize::from(square)] = gain as u8;
            let (steppers, sliders) = candidates(men, square);
            let in_sight = reach(0, QUEEN, square, men.occupied() & !steppers & !sliders);
            let lines = members(sliders).fold(sliders, |all, slider| all | between(square, slider));
            for other in members(lines & in_sight | steppers) {
                all.dependent[usize::from(other)] |= 1 << square;
            }
            members(in_sight).for_each(|other| all.in_sight[usize::from(other)] |= 1 << square);
        }
        all
    }

    #[inline(always)]
    pub fn gain_on(&self, square: u8) -> i32 {
        self.gains[usize::from(square % 64)].into()
    }

    /// The threat to these men.
    #[inline(always)]
    pub fn threat(&self, men: u64) -> Threat {
        let victims = self.victims & men;
        (members(victims).fold(0, |best, square| self.gain_on(square).max(best)), victims)
    }

    /// The men whose exchanges are still the same after an ordinary move.
    #[inline(always)]
    pub fn kept(&self, role: usize, from: u8, to: u8) -> u64 {
        let (from, to) = (usize::from(from % 64), usize::from(to % 64));
        let joined =
            OPEN_BOARD[role][to] & if role == KNIGHT { u64::MAX } else { self.in_sight[to] };
        self.attacked & !(self.dependent[from] | self.dependent[to] | joined | 1 << to)
    }

    /// The threat of `side` to these men, which it attacks after a move that has `kept` some exchanges.
    #[inline(always)]
    pub fn threat_after(&self, after: &Men, side: usize, attacked: u64, kept: u64) -> Threat {
        let (mut best, mut victims) = self.threat(attacked & kept);
        for square in members(attacked & !kept & !after.roles[KING]) {
            let gain = exchange(after, side, square, VALUES[after.cheapest(1 << square)]);
            best = best.max(gain);
            victims |= u64::from(gain > 0) << square;
        }
        (best, victims)
    }
}
