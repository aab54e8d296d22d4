//! The question "does the next man of this type stand here?", and its features.

use super::{
    Material, Question,
    inputs::{layout::ROLE_FEATURES, relative},
    reach,
};
use crate::{
    board::{Color, Man, Role},
    chess::{Board, LIGHT_SQUARES, attacks, file_mask},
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
        Placement {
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
    /// file by file for pawns, rank by rank for the rest, always from the side's own end.
    pub fn candidates(&self) -> Vec<u8> {
        let order = |place: u8| match self.man.role {
            Role::Pawn => (place < 48).then(|| (place % 6 + 1) * 8 + place / 6),
            _ => Some(place),
        };
        let mut squares = Vec::with_capacity(64);
        for square in (0..64).filter_map(order).map(|square| relative(self.man.color, square)) {
            match self.board.get(square) {
                None => squares.push(square),
                Some(man) if man == self.man => squares.clear(),
                Some(_) => {}
            }
        }
        squares
    }

    /// Whether so few candidates remain that a man must stand on each.
    pub fn is_forced(&self, candidates_left: usize) -> bool {
        candidates_left <= self.left
    }

    pub fn question(&self, square: u8) -> Question {
        let (side, role) = (self.man.color, self.man.role as usize);
        let seen = usize::from(relative(side, square));
        let (file, rank) = (seen % 8, seen / 8);
        let here = 1u64 << square;
        let targets = attacks(self.man, square, self.board.occupied());
        let [our_pawn, their_pawn] = self.men.map(|men| self.pawn_on_file(men[0], square));
        let kings = self
            .men
            .map(|men| (men[4] != 0).then(|| usize::from(relative(side, men[4].ilog2() as u8))));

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
        for (right, up) in [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)] {
            question.add([(self.neighbour(file as i8 + right, rank as i8 + up), 14)]);
        }
        question.add([(our_pawn, 3), (their_pawn, 3), (rank, 8)]);
        let mobility = (targets & !union(&self.men[0])).count_ones().min(15);
        question.add([(mobility as usize, 16), (self.phase, 3)]);
        let shade = if here & LIGHT_SQUARES == 0 { !LIGHT_SQUARES } else { LIGHT_SQUARES };
        question.add([(meets(&[u64::MAX, targets, shade], self.board.set_of(self.man)), 8)]);
        let checks =
            meets(&[0, 1].map(|side| self.men[side][4] & union(&self.reach[1 - side])), u64::MAX);
        question.add([(checks, 4), (meets(&[self.shields], here), 2), (self.to_move, 2)]);
        question
    }

    /// 0 if none of these pawns is on the square's file, 1 if one is ahead of it, or else 2.
    fn pawn_on_file(&self, pawns: u64, square: u8) -> usize {
        let pawns = pawns & file_mask(square % 8);
        let below = (1u64 << square) - 1;
        match (pawns, pawns & self.man.color.pick(!below, below)) {
            (0, _) => 0,
            (_, 0) => 2,
            _ => 1,
        }
    }

    /// Our men are 0 to 5, theirs 6 to 11; 12 is an empty square and 13 is off the board.
    fn neighbour(&self, file: i8, rank: i8) -> usize {
        if !(0..8).contains(&file) || !(0..8).contains(&rank) {
            return 13;
        }
        let man = self.board.get(relative(self.man.color, (rank * 8 + file) as u8));
        man.map_or(12, |man| usize::from(man.color != self.man.color) * 6 + man.role as usize)
    }
}
