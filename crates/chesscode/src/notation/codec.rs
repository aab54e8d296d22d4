//! Writing and reading, for whichever notation is at hand.

use super::{
    BitField, ByteForm, Notation, ReadError, Reading, WriteError, Written,
    binary::{
        compressed_fen,
        fields::{Input, Output, WriteBits},
        gap, lichess, micro_fen, nibble, predicted_v1, prefix,
        tail::Indicator::{Absent, Present},
    },
    index::{feg, tablebase},
    table::notations,
    text::{epd, fairy, fen, grid, latex, pieces, popeye, variant},
    written::orthodox,
};
use crate::{
    board::{
        Document,
        Language::{English, French, German},
    },
    chess::Position,
    coding::hex,
    model::Models,
};

type WriteText = fn(&Document) -> Result<Written, WriteError>;

enum Codec {
    Binary(WriteBits, fn(&mut Input) -> Result<Position, ReadError>),
    Text(WriteText, fn(&str, &mut Reading) -> Result<(), ReadError>),
}
use Codec::{Binary, Text};

macro_rules! codecs {
    ($($name:ident: $facts:expr => $codec:expr;)*) => {
        /// In the order of [`Notation::writable`].
        static CODECS: &[Codec] = &[$($codec),*];
    };
}
notations!(codecs);

fn as_hex(write: WriteBits, position: &Position, models: Models) -> Result<Written, WriteError> {
    let mut output = Output::plain(models);
    write(position, &mut output)?;
    Ok(Written { bits: output.len(), text: hex::write(&output.into_parts().0) })
}

impl Notation {
    fn codec(self) -> &'static Codec {
        &CODECS[usize::from(self.0)]
    }

    /// Whether it is a code of bytes, whose text is hex.
    pub fn is_binary(self) -> bool {
        matches!(*self.codec(), Binary(..))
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
        match *self.codec() {
            Binary(write, _) => as_hex(write, &orthodox(document)?, models),
            Text(write, _) => write(document),
        }
    }

    /// Like [`Notation::write_with`], for the codes that need no more than a position.
    pub(crate) fn write_position(
        self,
        position: &Position,
        models: Models,
    ) -> Option<Result<Written, WriteError>> {
        match *self.codec() {
            Binary(write, _) => Some(as_hex(write, position, models)),
            Text(..) => (self == Notation::FEN).then(|| Ok(fen::write_position(position))),
        }
    }

    /// The same as bytes.
    pub(crate) fn position_bytes(self, position: &Position, models: Models) -> Option<Vec<u8>> {
        let Binary(write, _) = *self.codec() else {
            return Some(self.write_position(position, models)?.ok()?.text.into_bytes());
        };
        let mut output = Output::plain(models);
        write(position, &mut output).ok().map(|()| output.into_parts().0)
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
        match *self.codec() {
            Binary(write, _) => Ok(Output::plain(models).filled(write, document)?.into_parts().0),
            Text(write, _) => Ok(write(document)?.text.into_bytes()),
        }
    }

    /// The bytes of a binary code that can hold the document, with the meaning of every bit.
    pub fn inspect(self, document: &Document, models: Models) -> Option<(Vec<u8>, Vec<BitField>)> {
        let Binary(write, _) = *self.codec() else { return None };
        Some(Output::labelled(models).filled(write, document).ok()?.into_parts())
    }

    /// Runs the notation's own parser.
    pub(crate) fn parse(self, text: &str, models: Models) -> Result<Reading, ReadError> {
        match *self.codec() {
            Binary(..) => self.parse_bytes(&ByteForm::Hex.read(text)?, models),
            Text(_, read) => {
                let mut reading = Reading::new(self);
                read(text, &mut reading)?;
                Ok(reading)
            }
        }
    }

    /// The quick way from a binary code or a FEN to its position, if there is nothing to say of it.
    pub(crate) fn plain_position(self, bytes: &[u8], models: Models) -> Option<Position> {
        let Binary(_, read) = *self.codec() else {
            return fen::fast::read(str::from_utf8(bytes).ok().filter(|_| self == Notation::FEN)?);
        };
        let mut input = Input::new(bytes, self.drops(), models);
        read(&mut input).ok().filter(|_| input.notes.is_empty())
    }

    pub(crate) fn parse_bytes(self, bytes: &[u8], models: Models) -> Result<Reading, ReadError> {
        let Binary(_, read) = *self.codec() else {
            return Err(ReadError::Unrecognised(format!("{self} is no code of bytes")));
        };
        let mut input = Input::new(bytes, self.drops(), models);
        let document = read(&mut input)?.to_document();
        Ok(Reading { document, notation: self, notes: input.notes, unsaid: input.unsaid })
    }
}
