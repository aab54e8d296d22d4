//! What a file is made of.

use crate::{
    board::Letters,
    chess::{Play, Position},
    game::{Game, Outcome},
    notation::{GameNotation, GameReading, Notation, ReadError, Reading},
};

/// What a file is known to hold.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Source {
    /// Positions and games, in any mix of notations.
    #[default]
    Auto,
    /// Positions in this notation.
    Positions(Notation),
    /// Games in this notation.
    Games(GameNotation),
    /// Free text, in which every FEN is taken and the rest skipped.
    FreeText,
}

/// A line, a table's row, a text board or a game.
#[derive(Debug)]
#[non_exhaustive]
pub struct Record {
    /// The line on which it starts, from 1.
    pub line: u64,
    /// What it turned out to be.
    pub entry: Entry,
}

/// What a record turned out to be.
#[derive(Debug)]
#[non_exhaustive]
pub enum Entry {
    /// A position.
    Position(Reading),
    /// A row of Lichess's puzzles.
    Puzzle(Puzzle),
    /// A game.
    Game(Box<GameReading>),
    /// Something that was meant as one of these.
    Failed(ReadError),
    /// A title or a header, with a note that says so.
    Skipped(String),
}

impl Entry {
    /// A position as it reads with these letters, if any are given.
    pub(crate) fn with_letters(self, letters: &Letters) -> Entry {
        match self {
            Entry::Position(reading) if !letters.is_empty() => {
                Entry::Position(reading.with_letters(letters))
            }
            entry => entry,
        }
    }
}

impl From<Result<Reading, ReadError>> for Entry {
    fn from(outcome: Result<Reading, ReadError>) -> Entry {
        outcome.map_or_else(Entry::Failed, Entry::Position)
    }
}

/// A puzzle as Lichess lists it: the position before the opponent's move, and the moves from there.
#[derive(Debug)]
#[non_exhaustive]
pub struct Puzzle {
    /// The position that the row gives, which is one move before the task.
    pub before: Reading,
    pub(super) moves: String,
    /// Its id, rating and themes, as far as the row has them.
    pub(super) tags: Vec<(String, String)>,
}

impl Puzzle {
    /// The opponent's move and then the solution. The task is the position at node 1. The tags
    /// `PuzzleId`, `Rating` and `Themes` have those cells of the row.
    ///
    /// # Errors
    ///
    /// If there is no move, or one is not legal.
    pub fn game(&self) -> Result<Game, ReadError> {
        let start = Position::try_from(&self.before.document).ok().as_ref().and_then(Play::new);
        let start = start.ok_or_else(|| {
            ReadError::field("Moves column", "the position before them is not legal")
        })?;
        let (mut play, mut moves) = (start.clone(), Vec::new());
        for word in self.moves.trim().split(' ') {
            let played = play
                .find(word)
                .ok_or_else(|| ReadError::expected("Moves column", word, "a legal move"))?;
            play.play(played);
            moves.push(played);
        }
        Ok(Game { tags: self.tags.clone(), ..Game::of_moves(start, &moves, Outcome::Unknown) })
    }
}
