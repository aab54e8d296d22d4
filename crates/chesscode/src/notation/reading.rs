//! What a reader returns.

use super::{Detail, Extra, Notation, Note};
use crate::board::{Attribute, Cell, Diagram, Document};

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
    /// A reading for a reader to fill.
    pub(crate) fn new(notation: Notation) -> Reading {
        let document = Diagram::placeholder().into();
        Reading { document, notation, notes: Vec::new(), unsaid: notation.drops() }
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
            && notation.base() != Notation::EPD
        {
            new.operations.clone_from(&old.operations);
        }
        let size = new.diagram.size();
        new.marks = old.marks.iter().filter(|mark| mark.fits(size)).cloned().collect();
        new.caption.clone_from(&old.caption);
        new.drop_impossible_rights();
        new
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
    new.movements.clone_from(&old.movements);
    new.drop_movements_of_other_pieces(&old.diagram);
}
