//! What a reader returns.

use std::fmt;

use super::{Extra, Notation};
use crate::{
    board::{Attribute, Cell, Color, Dialect, Document, Letters},
    chess::Position,
};

/// Something that a reader did, or noticed, without failing.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Note {
    /// The text was tidied, and nothing was lost.
    Repair(String),
    /// Part of the text was dropped, or is in doubt.
    Warning(String),
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Note::Repair(text) | Note::Warning(text)) = self;
        f.write_str(text)
    }
}

/// A part of a position besides the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Detail {
    /// The side to move.
    Turn,
    /// The castling rights.
    Castling,
    /// The en passant square.
    EnPassant,
    /// An en passant square on which no capture is legal.
    IdleEnPassant,
    /// The halfmove clock.
    Halfmove,
    /// The move number.
    Fullmove,
}

impl Detail {
    pub(crate) const COUNTERS: &[Detail] = &[Detail::Halfmove, Detail::Fullmove];
    /// What a bare board does not say.
    pub(crate) const ALL_HELD: &[Detail] =
        &[Detail::Turn, Detail::Castling, Detail::EnPassant, Detail::Halfmove, Detail::Fullmove];

    /// Its name in a sentence.
    pub fn name(self) -> &'static str {
        ["turn", "castling", "en passant", "unusable en passant", "halfmove clock", "move number"]
            [self as usize]
    }

    /// Whether a position would come back changed from a code that lacks this.
    pub(crate) fn matters_in(self, position: &Position) -> bool {
        match self {
            Detail::Turn => position.turn == Color::Black,
            Detail::Castling => position.castling != 0,
            Detail::EnPassant => position.en_passant.is_some(),
            Detail::IdleEnPassant => {
                position.en_passant != position.with_legal_en_passant().en_passant
            }
            Detail::Halfmove => position.halfmove != 0,
            Detail::Fullmove => position.fullmove != 1,
        }
    }
}

/// A document that was read from text or bytes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    /// The position. What the notation lacks has its default: White to move, no rights, move 1.
    pub document: Document,
    /// The notation that it was in.
    pub notation: Notation,
    /// The repairs made and the doubts raised.
    pub notes: Vec<Note>,
    /// What the text left open, for which an editor keeps its user's values.
    pub(crate) unsaid: &'static [Detail],
}

impl Reading {
    pub(crate) fn new(notation: Notation, unsaid: &'static [Detail]) -> Reading {
        let document = crate::board::Diagram::placeholder().into();
        Reading { document, notation, notes: Vec::new(), unsaid }
    }

    /// The document that was read, with the user's own values wherever the notation has none.
    pub fn laid_over(self, old: &Document) -> Document {
        let (notation, mut new) = (self.notation, self.document);
        if notation == Notation::VARIANT {
            new = new.with_letters(&old.letters);
        }
        keep_extras(notation, &mut new, old);
        for state in self.unsaid {
            match state {
                Detail::Turn => new.turn = old.turn,
                Detail::Castling => new.castling.clone_from(&old.castling),
                Detail::EnPassant => new.en_passant = old.en_passant,
                Detail::IdleEnPassant => {}
                Detail::Halfmove => new.halfmove = old.halfmove,
                Detail::Fullmove => new.fullmove = old.fullmove,
            }
        }
        // Operations speak of one position, so they stay only while the pieces do.
        if new.operations.is_empty()
            && new.diagram == old.diagram
            && !notation.id().starts_with("epd")
        {
            new.operations.clone_from(&old.operations);
        }
        let size = new.diagram.size();
        new.marks = old
            .marks
            .iter()
            .copied()
            .filter(|mark| size.contains(mark.from) && size.contains(mark.to))
            .collect();
        new.signs = old.signs.iter().filter(|sign| size.contains(sign.square)).cloned().collect();
        new.caption.clone_from(&old.caption);
        new.drop_impossible_rights();
        new
    }

    /// The reading with these meanings for its letters, which settles what else they might mean.
    pub fn with_letters(mut self, letters: &Letters) -> Reading {
        // Lists and problems have a language of their own.
        if [Notation::PIECES, Notation::PIECES_DE, Notation::PIECES_FR, Notation::POPEYE]
            .contains(&self.notation)
        {
            return self;
        }
        for name in letters.strange_names() {
            self.warn(format!("“{name}” is no built-in piece; only a theme can draw it"));
        }
        let offer = Dialect::offer_of(&self.document.other_readings()).map(Note::Repair);
        self.notes.retain(|note| Some(note) != offer.as_ref());
        Reading { document: self.document.with_letters(letters), ..self }
    }

    pub(crate) fn repair(&mut self, text: impl Into<String>) {
        let note = Note::Repair(text.into());
        if !self.notes.contains(&note) {
            self.notes.push(note);
        }
    }

    pub(crate) fn warn(&mut self, text: impl Into<String>) {
        self.notes.push(Note::Warning(text.into()));
    }
}

/// What neither the notation nor the text had stays: an attribute for as long as its piece does.
fn keep_extras(notation: Notation, new: &mut Document, old: &Document) {
    new.letters.clone_from(&old.letters);
    if !notation.holds(Extra::Problem) || new.problem.is_none() && !Extra::Problem.is_in(old) {
        new.problem.clone_from(&old.problem);
    }
    let keeps_hands = !notation.holds(Extra::Hands) && new.hands.is_none();
    if keeps_hands {
        new.hands.clone_from(&old.hands);
    }
    let is_kept = |attribute: &Attribute| {
        if *attribute == Attribute::PROMOTED {
            keeps_hands
        } else {
            !notation.holds(Extra::Attributes)
        }
    };
    for (square, before) in
        old.diagram.pieces().filter(|(_, piece)| piece.attributes().next().is_some())
    {
        if let Some(piece) =
            new.diagram.get(square).piece().filter(|piece| piece.name() == before.name())
        {
            let piece = piece
                .with_attributes(piece.attributes().chain(before.attributes().filter(is_kept)));
            new.diagram.set(square, Cell::Piece(piece));
        }
    }
    let size = new.diagram.size();
    new.movements =
        old.movements.iter().filter(|movement| size.contains(movement.square)).cloned().collect();
}
