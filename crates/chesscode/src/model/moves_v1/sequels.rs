//! What comes of each of eight moves: the men after it, what they attack, and the exchanges.

use fearless_simd::prelude::*;

use super::{
    exchange::exchange,
    men::{KING, Men, VALUES},
    situation::Situation,
};
use crate::{
    chess::{Move, Play},
    model::lanes::{
        LANES, Numbers, Sets, along_diagonals, along_lines, by_jumps, by_steps, sideways,
    },
};

/// One move as the mover sees it.
#[derive(Clone, Copy)]
struct Made {
    played: Move,
    from: u8,
    to: u8,
    arrives: usize,
    /// 0 for an ordinary move, 1 and 2 for castling, 3 and 4 for promotions, 5 for en passant.
    kind: usize,
    after: Men,
}

impl Made {
    #[inline(always)]
    fn of(situation: &Situation, played: Move) -> Made {
        let seen = |square: u8| (square ^ situation.mover.pick(0, 56)) % 64;
        let (from, to) = (seen(played.from()), seen(played.target()));
        let (mut after, mut arrives, mut kind) = (situation.men, played.role() as usize, 0);
        after.remove(from);
        if let Some(role) = played.promotion() {
            (arrives, kind) = (role as usize, 3 + usize::from(role as usize != 4));
        } else if played.is_castling() {
            after.remove(seen(played.to()));
            after.put(3, if to == 6 { 5 } else { 3 });
            kind = 1 + usize::from(to != 6);
        } else if played.is_en_passant() {
            after.remove(to - 8);
            kind = 5;
        }
        after.put(arrives, to);
        Made { played, from, to, arrives, kind, after }
    }
}

/// What one side attacks or defends.
#[derive(Clone, Copy)]
pub(super) struct Reach<S: Simd> {
    pub pawns: Sets<S>,
    pub minors: Sets<S>,
    pub rooks: Sets<S>,
    pub queens: Sets<S>,
    pub king: Sets<S>,
}

impl<S: Simd> Reach<S> {
    /// That of such of the `roles` as are among `men`, which are those of `side`.
    #[inline(always)]
    pub fn of(roles: &[Sets<S>; 6], men: Sets<S>, side: usize, empty: Sets<S>) -> Reach<S> {
        let (pawns, queens) = (sideways(roles[0] & men), roles[4] & men);
        Reach {
            pawns: if side == 0 { pawns << 8 } else { pawns >> 8 },
            minors: by_jumps(roles[1] & men) | along_diagonals(roles[2] & men, empty),
            rooks: along_lines(roles[3] & men, empty),
            queens: along_diagonals(queens, empty) | along_lines(queens, empty),
            king: by_steps(roles[KING] & men),
        }
    }

    #[inline(always)]
    pub fn all(&self) -> Sets<S> {
        self.pawns | self.minors | self.rooks | self.queens | self.king
    }

    /// The men that it attacks with a man worth more than any of them and a defender together, which is in vain.
    #[inline(always)]
    fn in_vain(&self, defence: &Reach<S>, roles: &[Sets<S>; 6]) -> Sets<S> {
        let (pawns, minors) = (roles[0], roles[1] | roles[2]);
        let (by_minors, by_pawns) = (defence.pawns | defence.minors, defence.pawns);
        let under_rooks = pawns & by_minors | minors & by_pawns;
        let under_queens = (pawns | minors) & (by_minors | defence.rooks) | roles[3] & by_minors;
        !self.pawns & (pawns & by_pawns | !self.minors & (under_rooks | !self.rooks & under_queens))
    }
}

/// What the mover's man on one square attacks.
#[inline(always)]
pub(super) fn reach_from<S: Simd>(
    roles: &[Sets<S>; 6],
    square: Sets<S>,
    empty: Sets<S>,
) -> Sets<S> {
    sideways(roles[0] & square) << 8
        | by_jumps(roles[1] & square)
        | along_diagonals((roles[2] | roles[4]) & square, empty)
        | along_lines((roles[3] | roles[4]) & square, empty)
        | by_steps(roles[KING] & square)
}

/// Whatever has two values has the mover's first.
pub(super) struct Sequels<S: Simd> {
    pub from: Numbers<S>,
    pub to: Numbers<S>,
    pub from_set: Sets<S>,
    pub to_set: Sets<S>,
    pub role: Numbers<S>,
    /// 5 if nothing is taken.
    pub taken_role: Numbers<S>,
    pub taken: Numbers<S>,
    pub kind: Numbers<S>,
    pub roles: [Sets<S>; 6],
    pub sides: [Sets<S>; 2],
    pub reach: [Reach<S>; 2],
    pub our_king: Numbers<S>,
    /// What they win on the square that the man leaves, and on the one that it arrives on.
    pub danger: Numbers<S>,
    pub risk: Numbers<S>,
    /// What is taken and gained by a promotion, less the risk.
    pub balance: Numbers<S>,
    /// The most that each side then wins by one exchange elsewhere, and the men on which it wins anything.
    pub threats: [(Numbers<S>, Sets<S>); 2],
    /// 0 without a check, and otherwise one more than the legal replies.
    pub replies: Numbers<S>,
}

/// Gathers a value of each move.
macro_rules! each {
    ($vector:ident, $simd:ident, $made:ident => $value:expr) => {{
        let mut values = [0; LANES];
        for (value, $made) in values.iter_mut().zip(&$made) {
            *value = $value as _;
        }
        $vector::load_array($simd, values)
    }};
}

impl<S: Simd> Sequels<S> {
    /// Takes one to eight moves. The lanes left over repeat the first.
    #[inline(always)]
    pub fn of(simd: S, situation: &Situation, play: &Play, moves: &[Move]) -> Sequels<S> {
        let mut made = [Made::of(situation, moves[0]); LANES];
        for (made, &played) in made.iter_mut().zip(moves).skip(1) {
            *made = Made::of(situation, played);
        }
        let mut roles = [Sets::splat(simd, 0); 6];
        for (role, sets) in roles.iter_mut().enumerate() {
            *sets = each!(Sets, simd, made => made.after.roles[role]);
        }
        let sides = [
            each!(Sets, simd, made => made.after.sides[0]),
            each!(Sets, simd, made => made.after.sides[1]),
        ];
        let empty = !(sides[0] | sides[1]);
        let reach = [Reach::of(&roles, sides[0], 0, empty), Reach::of(&roles, sides[1], 1, empty)];
        let attacked =
            [(reach[0].all() & sides[1]).to_array(), (reach[1].all() & sides[0]).to_array()];

        let in_vain = [
            reach[0].in_vain(&reach[1], &roles).to_array(),
            reach[1].in_vain(&reach[0], &roles).to_array(),
        ];

        // Exchanges take too many turns of their own to be played side by side.
        let (mut risks, mut replies) = ([0; LANES], [0; LANES]);
        let (mut gains, mut victims) = ([[0; LANES]; 2], [[0; LANES]; 2]);
        for (lane, Made { played, from, to, arrives, kind, after }) in
            made.iter().enumerate().take(moves.len())
        {
            let exchanges = &situation.exchanges;
            let kept = if *kind == 0 { exchanges.kept(*arrives, *from, *to) } else { 0 };
            for side in 0..2 {
                let (gain, men) = exchanges.threat_after(
                    after,
                    side,
                    attacked[side][lane] & !in_vain[side][lane] & !(1 << to),
                    kept,
                );
                (gains[side][lane], victims[side][lane]) = (gain as i16, men);
            }
            if (attacked[1][lane] & !in_vain[1][lane]) >> to & 1 == 1 {
                risks[lane] = exchange(after, 1, *to, VALUES[*arrives]) as i16;
            }
            if attacked[0][lane] & after.roles[KING] != 0 {
                replies[lane] = 1 + play.after(*played).move_count() as i16;
            }
        }

        let risk = Numbers::load_array(simd, risks);
        let taken = each!(Numbers, simd, made => made.played.capture().map_or(0, |role| VALUES[role as usize]));
        let promoted = each!(Numbers, simd, made => VALUES[made.arrives] - VALUES[made.played.role() as usize]);
        Sequels {
            from: each!(Numbers, simd, made => made.from),
            to: each!(Numbers, simd, made => made.to),
            from_set: each!(Sets, simd, made => 1u64 << made.from),
            to_set: each!(Sets, simd, made => 1u64 << made.to),
            role: each!(Numbers, simd, made => made.played.role()),
            taken_role: each!(Numbers, simd, made => made.played.capture().map_or(5, |role| role as usize)),
            taken,
            kind: each!(Numbers, simd, made => made.kind),
            roles,
            sides,
            reach,
            our_king: each!(Numbers, simd, made => made.after.king(0)),
            danger: each!(Numbers, simd, made => situation.exchanges.gain_on(made.from)),
            risk,
            balance: taken + promoted - risk,
            threats: [
                (Numbers::load_array(simd, gains[0]), Sets::load_array(simd, victims[0])),
                (Numbers::load_array(simd, gains[1]), Sets::load_array(simd, victims[1])),
            ],
            replies: Numbers::load_array(simd, replies),
        }
    }
}
