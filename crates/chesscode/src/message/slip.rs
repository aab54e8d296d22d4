//! The single mistakes that people make in setting up a board.

use crate::{
    board::{Man, Square, Transform},
    chess::Board,
    coding::bits::members,
};

/// A correction of one slip.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fix {
    Move(u8, u8),
    Swap(u8, u8),
    Add(u8, Man),
    Remove(u8),
    Replace(u8, Man),
}

/// What is done to one board: one or two fixes as it stands, and then a turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Mend {
    pub fixes: [Option<Fix>; 2],
    pub turn: Option<Transform>,
}

impl Mend {
    pub fn turn(turn: Option<Transform>) -> Mend {
        Mend { turn, ..Mend::default() }
    }

    /// The turns alone.
    pub fn turns() -> [Mend; 3] {
        Transform::TURNS.map(Some).map(Mend::turn)
    }

    pub fn fixes(self) -> impl Iterator<Item = Fix> {
        self.fixes.into_iter().flatten()
    }

    /// The board after the fixes, and before the turn.
    pub fn fixed(self, board: &Board) -> Board {
        self.fixes().fold(*board, |board, fix| fix.apply(&board))
    }

    pub fn apply(self, board: &Board) -> Board {
        let fixed = self.fixed(board);
        self.turn.map_or(fixed, |turn| fixed.turned(turn))
    }

    /// As [`Fix::unlikeliness`].
    pub fn unlikeliness(self) -> u8 {
        let turn = self.turn.map_or(0, |turn| if turn == Transform::TurnAround { 3 } else { 5 });
        turn + self.fixes().map(Fix::unlikeliness).sum::<u8>()
    }

    /// What to do, in words.
    pub fn describe(self, board: &Board) -> String {
        let (mut board, mut steps) = (*board, Vec::new());
        for fix in self.fixes() {
            steps.push(fix.describe(&board));
            board = fix.apply(&board);
        }
        steps.extend(self.turn.map(|turn| format!("turn the board {}", turn.angle())));
        steps.join(", then ")
    }
}

impl Fix {
    /// Every fix that could apply to the board.
    pub fn all(board: &Board) -> Vec<Fix> {
        let empty = members(!board.occupied());
        let spare = Man::all().filter(|&man| board.count(man) < man.role.in_a_set());
        let mut fixes = Vec::new();
        for (square, man) in board.men() {
            fixes.push(Fix::Remove(square));
            fixes.extend(empty.clone().map(|to| Fix::Move(square, to)));
            fixes.extend(
                board
                    .men()
                    .filter(|&(s, m)| s > square && m != man)
                    .map(|(s, _)| Fix::Swap(square, s)),
            );
            fixes.extend(
                spare
                    .clone()
                    .filter(|&other| other != man)
                    .map(|other| Fix::Replace(square, other)),
            );
        }
        fixes.extend(spare.flat_map(|man| empty.clone().map(move |square| Fix::Add(square, man))));
        fixes
    }

    pub fn apply(self, board: &Board) -> Board {
        let mut fixed = *board;
        let (from, to, man) = match self {
            Fix::Move(from, to) | Fix::Swap(from, to) => (from, to, fixed.take(from)),
            Fix::Add(square, man) | Fix::Replace(square, man) => {
                fixed.take(square);
                (square, square, Some(man))
            }
            Fix::Remove(square) => (square, square, fixed.take(square).and(None)),
        };
        if let Some(displaced) = fixed.take(to) {
            fixed.put(from, displaced);
        }
        if let Some(man) = man {
            fixed.put(to, man);
        }
        fixed
    }

    /// Lower is likelier: roughly the bits that it takes to name this slip.
    pub fn unlikeliness(self) -> u8 {
        let distance = |a: u8, b: u8| (a % 8).abs_diff(b % 8).max((a / 8).abs_diff(b / 8));
        match self {
            Fix::Move(from, to) => 7 + distance(from, to).min(5),
            Fix::Remove(_) => 10,
            Fix::Replace(..) | Fix::Add(..) => 12,
            Fix::Swap(a, b) => 10 + distance(a, b).min(4),
        }
    }

    /// The square that the fix starts at and the one that it ends at.
    pub fn squares(self) -> [Square; 2] {
        match self {
            Fix::Move(from, to) | Fix::Swap(from, to) => [from, to],
            Fix::Add(square, _) | Fix::Remove(square) | Fix::Replace(square, _) => [square; 2],
        }
        .map(Square::from_number)
    }

    /// What to do, in words.
    pub fn describe(self, board: &Board) -> String {
        let name = Square::from_number;
        let piece = |square| {
            format!(
                "the {} on {}",
                board.get(square).map_or("piece".to_owned(), |man| man.to_string()),
                name(square)
            )
        };
        match self {
            Fix::Move(from, to) => format!("move {} to {}", piece(from), name(to)),
            Fix::Swap(a, b) => format!("swap {} with {}", piece(a), piece(b)),
            Fix::Add(square, man) => format!("add a {man} on {}", name(square)),
            Fix::Remove(square) => format!("remove {}", piece(square)),
            Fix::Replace(square, man) => format!("replace {} with a {man}", piece(square)),
        }
    }
}
