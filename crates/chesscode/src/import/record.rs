//! What a file is made of.

use super::Item;
use crate::{
    board::{Document, Letters},
    chess::Board,
    model::Models,
    notation::{AnyNotation, GameNotation, Notation, Note, ReadError, Reading},
};

/// What a file is known to hold.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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

impl From<AnyNotation> for Source {
    fn from(notation: AnyNotation) -> Source {
        match notation {
            AnyNotation::Position(notation) => Source::Positions(notation),
            AnyNotation::Game(notation) => Source::Games(notation),
        }
    }
}

/// What is wrong with a record.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
#[allow(missing_docs)]
pub struct Fault {
    pub line: u64,
    pub cause: ReadError,
}

/// A line, a table's row, a text board or a game.
#[derive(Debug, Default)]
pub struct Record {
    /// The line on which it starts, from 1.
    pub line: u64,
    /// What it holds. A title or a header has nothing, and neither has a record that failed.
    pub item: Option<Item>,
    /// The notation that a position was in.
    pub notation: Option<Notation>,
    /// The repairs made and the doubts raised.
    pub notes: Vec<Note>,
    /// Why it failed, or why its game stops early.
    pub fault: Option<Fault>,
    /// What its item has no room for, if the reader is [keeping all](super::Records::keeping_all).
    pub kept: Kept,
}

/// What a record's source has besides its item.
#[derive(Debug, Default)]
pub struct Kept {
    /// The other cells of its row, each with its heading.
    pub cells: Vec<(String, String)>,
    /// Its lines, if it has a fault or a warning.
    pub lines: Option<String>,
}

impl Record {
    pub(crate) fn of(line: u64, item: Item) -> Record {
        Record { line, item: Some(item), ..Record::default() }
    }

    pub(crate) fn failed(line: u64, cause: ReadError) -> Record {
        Record { line, fault: Some(Fault { line, cause }), ..Record::default() }
    }

    pub(crate) fn of_game_code(line: u64, text: &str, models: Models) -> Record {
        match GameNotation::Predicted.read_with(text, models) {
            Ok(game) => Record::of(line, Item::Game(game)),
            Err(cause) => Record::failed(line, cause),
        }
    }

    /// Keeps the lines that it was read from, if any of them may not be in its item.
    pub(super) fn with_lines(mut self, lines: impl FnOnce() -> Option<String>) -> Record {
        let has_warning = self.notes.iter().any(|note| matches!(note, Note::Warning(_)));
        self.kept.lines = (self.fault.is_some() || has_warning).then(lines).flatten();
        self
    }

    pub(super) fn skipped(line: u64, what: impl Into<String>) -> Record {
        Record { line, notes: vec![Note::Remark(what.into())], ..Record::default() }
    }

    pub(crate) fn position(line: u64, outcome: Result<Reading, ReadError>) -> Record {
        match outcome {
            Ok(Reading { document, notation, notes, .. }) => Record {
                notation: Some(notation),
                notes,
                ..Record::of(line, Item::Position(document))
            },
            Err(cause) => Record::failed(line, cause),
        }
    }

    /// Beside moves, the letters are theirs. Programs write an orthodox FEN in English in any country.
    pub(super) fn with_letters_beside_moves(self, letters: &Letters) -> Record {
        let is_orthodox = |board: &Document| Board::try_from(&board.diagram).is_ok();
        if self.item.as_ref().and_then(Item::board).is_some_and(is_orthodox) {
            self
        } else {
            self.with_letters(letters)
        }
    }

    /// A position as it reads with these letters, which settles what else they might mean.
    pub(super) fn with_letters(mut self, letters: &Letters) -> Record {
        // Lists and problems have a language of their own.
        let has_language =
            matches!(self.notation.map(Notation::base), Some(Notation::PIECES | Notation::POPEYE));
        if let Some(Item::Position(document)) = &mut self.item
            && !letters.is_empty()
            && !has_language
        {
            *document = document.with_letters(letters);
            self.notes.retain(|note| !matches!(note, Note::OtherLetters(_)));
            self.notes.extend(letters.strange_names().map(|name| {
                Note::Warning(format!("“{name}” is no built-in piece; only a theme can draw it"))
            }));
        }
        self
    }
}
