//! What an exchange on a square would win, and so what each side threatens.

use super::men::{KING, KNIGHT, Men, VALUES, reach};
use crate::coding::bits::members;

/// What `side` wins by taking a man of this value on a square with its cheapest man, if either side may stop
/// whenever it likes. With it come the squares on the lines through that square which this depends on.
#[inline(always)]
pub(super) fn exchange(men: &Men, side: usize, square: u8, mut value: i32) -> (i32, u64) {
    let [_, knights, bishops, rooks, queens, kings] = men.roles;
    let steppers = reach(1, 0, square, 0) & men.of(0, 0)
        | reach(0, 0, square, 0) & men.of(1, 0)
        | reach(0, KNIGHT, square, 0) & knights
        | reach(0, KING, square, 0) & kings;
    let (mut occupied, mut takers, mut sign) = (men.occupied(), men.sides[side], 1);
    // For the side that is to take: what it has won so far, the least that it is sure of, and the most that it can get.
    let (mut won, mut least, mut most) = (0, 0, VALUES[KING]);
    loop {
        let (diagonals, lines) = (reach(0, 2, square, occupied), reach(0, 3, square, occupied));
        let sliders = diagonals & (bishops | queens) | lines & (rooks | queens);
        let attackers = (steppers | sliders) & occupied & takers;
        won += value;
        if attackers == 0 || won <= least {
            return (sign * least, diagonals | lines);
        }
        let role = men.cheapest(attackers);
        let cheapest = attackers & men.roles[role];
        occupied ^= cheapest & cheapest.wrapping_neg();
        (won, least, most) = (-won, -won.min(most), -least);
        (takers, sign, value) = (takers ^ men.occupied(), -sign, VALUES[role]);
    }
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
    /// For each square, the attacked men whose exchanges depend on it as a part of a line.
    dependent: [u64; 64],
}

impl Exchanges {
    /// `reach` is all that each side attacks.
    #[inline(always)]
    pub fn of(men: &Men, reach: [u64; 2]) -> Exchanges {
        let attacked = (reach[0] & men.sides[1] | reach[1] & men.sides[0]) & !men.roles[KING];
        let mut all = Exchanges { attacked, victims: 0, gains: [0; 64], dependent: [0; 64] };
        for square in members(attacked) {
            let side = usize::from(men.sides[0] >> square & 1 == 1);
            let (gain, lines) = exchange(men, side, square, VALUES[men.cheapest(1 << square)]);
            all.victims |= u64::from(gain > 0) << square;
            all.gains[usize::from(square)] = gain as u8;
            members(lines).for_each(|other| all.dependent[usize::from(other)] |= 1 << square);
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

    /// The men whose exchanges are still the same after a move from one square to another that changes no third.
    #[inline(always)]
    pub fn kept(&self, before: &Men, after: &Men, from: u8, to: u8) -> u64 {
        let knights = before.roles[KNIGHT] | after.roles[KNIGHT];
        let changed = |square: u8| {
            let jumps = reach(0, KNIGHT, square, 0) * (knights >> square & 1);
            self.dependent[usize::from(square % 64)] | jumps
        };
        self.attacked & !(changed(from) | changed(to) | 1 << to)
    }

    /// The threat of `side` to these men, which it attacks after a move that has `kept` some exchanges.
    #[inline(always)]
    pub fn threat_after(&self, after: &Men, side: usize, attacked: u64, kept: u64) -> Threat {
        let (mut best, mut victims) = self.threat(attacked & kept);
        for square in members(attacked & !kept & !after.roles[KING]) {
            let (gain, _) = exchange(after, side, square, VALUES[after.cheapest(1 << square)]);
            best = best.max(gain);
            victims |= u64::from(gain > 0) << square;
        }
        (best, victims)
    }
}
