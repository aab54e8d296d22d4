//! Writing and strict reading, for whichever notation is at hand.

use super::{
    BitField, ByteForm, Detail, Notation, ReadError, Reading, WriteError, Written,
    binary::fields::{Input, Output, WriteBits},
    registry::{Codec, FACTS},
    written::orthodox,
};
use crate::{
    board::Document,
    chess::Position,
    coding::{TEXT_LIMIT, hex},
    model::Models,
};

fn as_hex(write: WriteBits, position: &Position, models: Models) -> Result<Written, WriteError> {
    let mut output = Output::plain(models);
    write(position, &mut output)?;
    Ok(Written { bits: output.len(), text: hex::write(&output.into_parts().0) })
}

impl Notation {
    /// Its name for people.
    pub fn name(self) -> &'static str {
        FACTS[usize::from(self.0)].0
    }

    /// What it is, in a sentence.
    pub fn summary(self) -> &'static str {
        self.spec().summary
    }

    /// Whether it is a code of bytes, whose text is hex.
    pub fn is_binary(self) -> bool {
        matches!(self.spec().codec, Codec::Binary { .. })
    }

    /// The state of play that it has no room for.
    pub fn drops(self) -> &'static [Detail] {
        FACTS[usize::from(self.0)].1
    }

    /// The same code with an option switched on, and the name of that option.
    pub fn variant(self) -> Option<(Notation, &'static str)> {
        self.variants().first().copied()
    }

    /// Like [`Notation::variant`], for a code that has several options. They exclude each other.
    pub fn variants(self) -> &'static [(Notation, &'static str)] {
        self.spec().variants
    }

    /// Whether it is the [`Notation::variant`] of another.
    pub fn is_variant(self) -> bool {
        Notation::all().any(|base| base.variants().iter().any(|(variant, _)| *variant == self))
    }

    /// Writes a document. Binary codes give lower-case hex.
    ///
    /// # Errors
    ///
    /// If the notation has no room for the board, or for a value in it.
    pub fn write(self, document: &Document) -> Result<String, WriteError> {
        Ok(self.write_with(document, Models::embedded())?.text)
    }

    /// Like [`Notation::write`], with the models given, and also tells the size.
    ///
    /// # Errors
    ///
    /// As there, or if the code needs a model that is not among these.
    pub fn write_with(self, document: &Document, models: Models) -> Result<Written, WriteError> {
        match self.spec().codec {
            Codec::Binary { write, .. } => as_hex(write, &orthodox(document)?, models),
            Codec::Text { write, .. } => write(document),
        }
    }

    /// Like [`Notation::write_with`], for the codes that need no more than a position.
    #[cfg(feature = "commands")]
    pub(crate) fn write_position(
        self,
        position: &Position,
        models: Models,
    ) -> Option<Result<Written, WriteError>> {
        match self.spec().codec {
            Codec::Binary { write, .. } => Some(as_hex(write, position, models)),
            Codec::Text { .. } => {
                (self == Notation::FEN).then(|| Ok(super::text::fen::write_position(position)))
            }
        }
    }

    /// Writes a document as bytes. Text notations give UTF-8.
    ///
    /// # Errors
    ///
    /// As [`Notation::write`].
    pub fn write_bytes(self, document: &Document) -> Result<Vec<u8>, WriteError> {
        self.write_bytes_with(document, Models::embedded())
    }

    pub(crate) fn write_bytes_with(
        self,
        document: &Document,
        models: Models,
    ) -> Result<Vec<u8>, WriteError> {
        match self.spec().codec {
            Codec::Binary { write, .. } => {
                Ok(Output::plain(models).filled(write, document)?.into_parts().0)
            }
            Codec::Text { write, .. } => Ok(write(document)?.text.into_bytes()),
        }
    }

    /// The bytes of a binary code that can hold the document, with the meaning of every bit.
    pub fn inspect(self, document: &Document, models: Models) -> Option<(Vec<u8>, Vec<BitField>)> {
        let Codec::Binary { write, .. } = self.spec().codec else { return None };
        Some(Output::labelled(models).filled(write, document).ok()?.into_parts())
    }

    /// Reads the notation as it is defined, and repairs nothing: for text that a program wrote.
    ///
    /// # Errors
    ///
    /// At the first fault, including whatever [`Notation::read`] would mend or drop with a note.
    pub fn read_strict(self, text: &str) -> Result<Document, ReadError> {
        if text.len() > TEXT_LIMIT {
            return Err(ReadError::TooLong);
        }
        let reading = self.parse(text, Models::embedded())?;
        match reading.notes.first() {
            Some(note) => {
                Err(ReadError::field("strict reading", format!("a lenient one says: {note}")))
            }
            None => Ok(reading.document),
        }
    }

    /// Runs the notation's own parser.
    pub(crate) fn parse(self, text: &str, models: Models) -> Result<Reading, ReadError> {
        match self.spec().codec {
            Codec::Binary { .. } => self.parse_bytes(&ByteForm::Hex.read(text)?, models),
            Codec::Text { read, .. } => {
                let mut reading = self.blank_reading();
                read(text, &mut reading)?;
                Ok(reading)
            }
        }
    }

    pub(crate) fn parse_bytes(self, bytes: &[u8], models: Models) -> Result<Reading, ReadError> {
        let Codec::Binary { read, .. } = self.spec().codec else {
            return Err(ReadError::Unrecognised(format!("{self} is no code of bytes")));
        };
        let mut input = Input::new(bytes, self.drops(), models);
        let document = read(&mut input)?.to_document();
        Ok(Reading { document, notation: self, notes: input.notes, unsaid: input.unsaid })
    }

    /// A reading for a reader to fill.
    pub(crate) fn blank_reading(self) -> Reading {
        Reading::new(self, self.drops())
    }
}
