//! The question "does the next man of this type stand here?", and its features.

use super::{
    Material, Question,
    inputs::{layout::ROLE_FEATURES, relative},
    reach,
};
use crate::{
    board::{Color, Man, Role},
    chess::{Board, LIGHT_SQUARES, attacks, file_mask},
    coding::bits::members,
};

/// The search for one man's square among the men already placed.
pub(crate) struct Placement<'a> {
    board: &'a Board,
    man: Man,
    /// Men of this type still to place, this one included.
    left: usize,
    to_move: usize,
    phase: usize,
    /// For us and for them: the squares of pawns, minor pieces, rooks, queens and the king.
    men: [[u64; 5]; 2],
    /// The squares that those groups attack.
    reach: [[u64; 5]; 2],
    /// Squares where a man might shield a king that is in check.
    shields: u64,
    /// The ranks that the side sees, with a border: our men are 0 to 5, theirs 6 to 11, an empty square 12 and the border 13.
    seen: [[u8; 10]; 10],
    /// Our king's square and theirs, as the side sees them.
    kings: [Option<usize>; 2],
    /// A bit for each king that is attacked.
    checks: usize,
}

fn groups(of: impl Fn(Role) -> u64) -> [u64; 5] {
    [
        of(Role::Pawn),
        of(Role::Knight) | of(Role::Bishop),
        of(Role::Rook),
        of(Role::Queen),
        of(Role::King),
    ]
}

/// One bit for each set that meets `squares`.
fn meets(sets: &[u64], squares: u64) -> usize {
    sets.iter().fold(0, |bits, set| bits << 1 | usize::from(set & squares != 0))
}

/// A set with its files for ranks.
fn transposed(set: u64) -> u64 {
    let swaps =
        [(0x0000_0000_f0f0_f0f0, 28), (0x0000_cccc_0000_cccc, 14), (0x00aa_00aa_00aa_00aa, 7)];
    swaps.into_iter().fold(set, |set, (mask, distance): (u64, u32)| {
        let differing = (set ^ set >> distance) & mask;
        set ^ differing ^ differing << distance
    })
}

fn union(sets: &[u64]) -> u64 {
    sets.iter().fold(0, |all, set| all | set)
}

impl<'a> Placement<'a> {
    pub fn new(board: &'a Board, material: &Material, turn: Color, man: Man) -> Placement<'a> {
        let sides = [man.color, !man.color];
        let men = sides.map(|side| groups(|role| board.set_of(role.of(side))));
        let reach = sides.map(|side| groups(|role| reach(board, role.of(side))));
        let shields = |side: usize| {
            let (king, sliders) = (men[side][4], union(&reach[1 - side][1..4]));
            let lines = || attacks(Role::Queen.of(man.color), king.ilog2() as u8, board.occupied());
            if king & sliders == 0 { 0 } else { lines() & sliders }
        };
        let mut seen = [[13; 10]; 10];
        seen[1..9].iter_mut().for_each(|rank| rank[1..9].fill(12));
        for (square, other) in board.men() {
            let square = usize::from(relative(man.color, square));
            seen[square / 8 + 1][square % 8 + 1] =
                u8::from(other.color != man.color) * 6 + other.role as u8;
        }
        Placement {
            seen,
            kings: men.map(|men| {
                (men[4] != 0).then(|| usize::from(relative(man.color, men[4].ilog2() as u8)))
            }),
            checks: meets(&[0, 1].map(|side| men[side][4] & union(&reach[1 - side])), u64::MAX),
            board,
            man,
            left: (material[man.index()] - board.count(man)) as usize,
            to_move: usize::from(turn == man.color),
            phase: match material.iter().sum::<u32>() {
                0..=16 => 0,
                17..=26 => 1,
                _ => 2,
            },
            men,
            reach,
            shields: shields(0) | shields(1),
        }
    }

    /// The empty squares after the last man of this type, in the order in which they are asked:
    /// file by file for pawns, rank by rank for the rest, always from the side's own end. Their number comes first.
    pub fn candidates(&self) -> (usize, impl Iterator<Item = u8> + use<>) {
        let (side, is_pawn) = (self.man.color, self.man.role == Role::Pawn);
        let in_order = |set: u64| {
            let seen = side.pick(set, set.swap_bytes());
            if is_pawn { transposed(seen) } else { seen }
        };
        let passed = in_order(self.board.set_of(self.man))
            .checked_ilog2()
            .map_or(0, |last| u64::MAX >> (63 - last));
        let places = in_order(!self.board.occupied())
            & !passed
            & if is_pawn { 0x7e7e_7e7e_7e7e_7e7e } else { u64::MAX };
        let square = move |place: u8| {
            relative(side, if is_pawn { place % 8 * 8 + place / 8 } else { place })
        };
        (places.count_ones() as usize, members(places).map(square))
    }

    /// Whether so few candidates remain that a man must stand on each.
    pub fn is_forced(&self, candidates_left: usize) -> bool {
        candidates_left <= self.left
    }

    #[inline]
    pub fn question(&self, square: u8) -> Question {
        let (side, role) = (self.man.color, self.man.role as usize);
        let seen = usize::from(relative(side, square));
        let (file, rank) = (seen % 8, seen / 8);
        let here = 1u64 << square;
        let targets = attacks(self.man, square, self.board.occupied());
        let [our_pawn, their_pawn] = self.men.map(|men| self.pawn_on_file(men[0], square));
        let kings = self.kings;
        let mut question = Question::new(side, role * 64 + seen, role * ROLE_FEATURES);
        question.add([(seen, 64), (usize::from(self.left > 1), 2)]);
        if self.man.role == Role::Pawn {
            question.add([
                (file, 8),
                (self.left - 1, 8),
                (our_pawn.min(1), 2),
                (rank.min(3) - 1, 3),
            ]);
        } else {
            question.add([
                (seen, 64),
                (self.phase, 3),
                (kings[0].map_or(0, |king| king % 8 / 5), 2),
            ]);
        }
        let [pawns, minors, rooks, queens, king] = self.reach[1];
        let defence =
            if self.reach[0][0] & here != 0 { 2 } else { meets(&[union(&self.reach[0])], here) };
        question.add([
            (meets(&[pawns, minors, rooks, queens | king], here), 16),
            (defence, 3),
            (self.to_move, 2),
        ]);
        question.add([(meets(&self.men[1], targets), 32), (self.to_move, 2)]);
        question.add([(meets(&self.men[0], targets), 32)]);
        for king in kings.map(|king| king.unwrap_or(seen)) {
            question.add([(file.abs_diff(king % 8), 8), (7 + rank - king / 8, 15)]);
        }
        for (right, up) in [(0, 0), (1, 0), (2, 0), (0, 1), (2, 1), (0, 2), (1, 2), (2, 2)] {
            question.add([(self.seen[rank + up][file + right].into(), 14)]);
        }
        question.add([(our_pawn, 3), (their_pawn, 3), (rank, 8)]);
        let mobility = (targets & !union(&self.men[0])).count_ones().min(15);
        question.add([(mobility as usize, 16), (self.phase, 3)]);
        let shade = if here & LIGHT_SQUARES == 0 { !LIGHT_SQUARES } else { LIGHT_SQUARES };
        question.add([(meets(&[u64::MAX, targets, shade], self.board.set_of(self.man)), 8)]);
        question.add([(self.checks, 4), (meets(&[self.shields], here), 2), (self.to_move, 2)]);
        question
    }

    /// 0 if none of these pawns is on the square's file, 1 if one is ahead of it, or else 2.
    fn pawn_on_file(&self, pawns: u64, square: u8) -> usize {
        let pawns = pawns & file_mask(square % 8);
        let below = (1u64 << square) - 1;
        usize::from(pawns != 0) << usize::from(pawns & self.man.color.pick(!below, below) == 0)
    }
}
