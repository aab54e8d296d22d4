//! The question "does the next man of this type stand here?", one square at a time.
//!
//! This defines the features, and the trainer learns from it. The codes use [`super::chances`], which gives the
//! same for all squares at once.

use super::{
    Placement, Question,
    inputs::{NEIGHBOURS, layout::ROLE_FEATURES, relative},
    reach,
};
use crate::{
    board::{Man, Role},
    chess::{LIGHT_SQUARES, attacks, file_mask},
};

/// The squares of pawns, minor pieces, rooks, queens and the king.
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

impl Placement<'_> {
    pub fn question(&self, square: u8) -> Question {
        let (board, side, role) = (&self.setting.board, self.man.color, self.man.role as usize);
        let men = [side, !side].map(|side| groups(|role| board.set_of(role.of(side))));
        let reach = [side, !side].map(|side| groups(|role| reach(board, role.of(side))));
        let kings =
            men.map(|men| (men[4] != 0).then(|| usize::from(relative(side, men[4].ilog2() as u8))));
        let checks = meets(&[0, 1].map(|side| men[side][4] & union(&reach[1 - side])), u64::MAX);
        // Squares where a man might shield a king that is in check.
        let shields = |side: usize| {
            let (king, sliders) = (men[side][4], union(&reach[1 - side][1..4]));
            let lines =
                || attacks(Role::Queen.of(self.man.color), king.ilog2() as u8, board.occupied());
            if king & sliders == 0 { 0 } else { lines() & sliders }
        };
        let seen = usize::from(relative(side, square));
        let (file, rank) = (seen % 8, seen / 8);
        let here = 1u64 << square;
        let targets = attacks(self.man, square, board.occupied());
        let [our_pawn, their_pawn] = men.map(|men| self.pawn_on_file(men[0], square));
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
        let [pawns, minors, rooks, queens, king] = reach[1];
        let defence = if reach[0][0] & here != 0 { 2 } else { meets(&[union(&reach[0])], here) };
        question.add([
            (meets(&[pawns, minors, rooks, queens | king], here), 16),
            (defence, 3),
            (self.to_move, 2),
        ]);
        question.add([(meets(&men[1], targets), 32), (self.to_move, 2)]);
        question.add([(meets(&men[0], targets), 32)]);
        for king in kings.map(|king| king.unwrap_or(seen)) {
            question.add([(file.abs_diff(king % 8), 8), (7 + rank - king / 8, 15)]);
        }
        // Our men are 0 to 5, theirs 6 to 11, an empty square 12 and the border 13.
        for (right, up) in NEIGHBOURS {
            let (file, rank) = (file as i8 + right, rank as i8 + up);
            let there = ((0..8).contains(&file) && (0..8).contains(&rank))
                .then(|| board.get(relative(side, (rank * 8 + file) as u8)));
            let number = |man: Man| usize::from(man.color != side) * 6 + man.role as usize;
            question.add([(there.map_or(13, |man| man.map_or(12, number)), 14)]);
        }
        question.add([(our_pawn, 3), (their_pawn, 3), (rank, 8)]);
        let mobility = (targets & !union(&men[0])).count_ones().min(15);
        question.add([(mobility as usize, 16), (self.phase, 3)]);
        let shade = if here & LIGHT_SQUARES == 0 { !LIGHT_SQUARES } else { LIGHT_SQUARES };
        question.add([(meets(&[u64::MAX, targets, shade], board.set_of(self.man)), 8)]);
        question.add([
            (checks, 4),
            (meets(&[shields(0) | shields(1)], here), 2),
            (self.to_move, 2),
        ]);
        question
    }

    /// 0 if none of these pawns is on the square's file, 1 if one is ahead of it, or else 2.
    fn pawn_on_file(&self, pawns: u64, square: u8) -> usize {
        let pawns = pawns & file_mask(square % 8);
        let below = (1u64 << square) - 1;
        usize::from(pawns != 0) << usize::from(pawns & self.man.color.pick(!below, below) == 0)
    }
}
