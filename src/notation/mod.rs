//! Every notation, behind one registry.
//!
//! ```
//! use chesscode::notation::{self, Notation};
//!
//! let reading = notation::detect("FEN: k7/8/8/8/8/8/8/7K b - - 12 90")?;
//! let lichess: Notation = "lichess".parse()?;
//! assert_eq!(lichess.write(&reading.document)?, "0100000000000080fa0cb301");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod compressed_fen;
mod detect;
pub(crate) mod epd;
mod error;
pub(crate) mod fairy;
mod feg;
pub(crate) mod fen;
mod fen_fields;
pub(crate) mod fields;
pub(crate) mod file;
mod gap;
mod lichess;
mod material;
mod micro_fen;
mod nibble;
mod predicted;
mod prefix;
mod reading;
mod registry;
pub(crate) mod sizes;
mod surroundings;
mod table;
mod tablebase;
mod tail;
mod text;
mod wrapping;

use std::{fmt, str::FromStr};

pub(crate) use detect::candidates;
pub use detect::detect;
pub use error::{ReadError, UnknownNotation, WriteError};
use fields::{Field, Input, Output};
pub(crate) use reading::State;
pub use reading::{Note, Reading};
use registry::{Codec, Spec};

use crate::{
    board::Document,
    chess::Position,
    coding::{TEXT_LIMIT, hex},
};

/// One way to write a position. Get one from its id with [`str::parse`], or from [`Notation::all`].
#[derive(Clone, Copy)]
pub struct Notation(&'static Spec);

/// A document in one notation, with its size.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Written {
    pub text: String,
    /// The size before padding.
    pub bits: usize,
}

impl From<String> for Written {
    fn from(text: String) -> Written {
        Written { bits: text.len() * 8, text }
    }
}

impl Notation {
    /// Forsyth-Edwards Notation. Its reader repairs what people paste.
    pub const FEN: Notation = Notation(&registry::FEN);
    /// The board syntax of fen2.php, for any size and any piece.
    pub const FAIRY: Notation = Notation(&registry::FAIRY);

    /// Every notation.
    pub fn all() -> impl Iterator<Item = Notation> + Clone {
        registry::ALL.iter().copied().map(Notation)
    }

    /// Its id, such as `micro-fen`.
    pub fn id(self) -> &'static str {
        self.0.id
    }

    /// Its name for people.
    pub fn name(self) -> &'static str {
        self.0.name
    }

    /// Whether it is a code of bytes, whose text is hex.
    pub fn is_binary(self) -> bool {
        matches!(self.0.codec, Codec::Binary { .. })
    }

    /// Writes a document. Binary codes give lower-case hex.
    pub fn write(self, document: &Document) -> Result<String, WriteError> {
        Ok(self.measure(document)?.text)
    }

    /// Reads text. Binary codes take hex, with or without spaces, brackets and `0x`.
    pub fn read(self, text: &str) -> Result<Reading, ReadError> {
        let text = checked(text)?;
        match self.0.codec {
            Codec::Binary { .. } => self.read_bytes(&hex::parse(text)?),
            Codec::Text { read, .. } => {
                let mut reading = Reading::new(self);
                read(text, &mut reading)?;
                Ok(reading)
            }
        }
    }

    /// Writes a document as bytes. Text notations give UTF-8.
    pub fn write_bytes(self, document: &Document) -> Result<Vec<u8>, WriteError> {
        match self.0.codec {
            Codec::Binary { write, .. } => {
                Ok(Output::plain().filled(write, document)?.into_parts().0)
            }
            Codec::Text { write, .. } => Ok(write(document)?.text.into_bytes()),
        }
    }

    /// Reads what [`Notation::write_bytes`] wrote.
    pub fn read_bytes(self, bytes: &[u8]) -> Result<Reading, ReadError> {
        match self.0.codec {
            Codec::Binary { read, .. } => {
                let mut input = Input::new(bytes, self.0.drops);
                let document = read(&mut input)?.to_document();
                Ok(Reading { document, notation: self, notes: input.notes, unsaid: input.unsaid })
            }
            Codec::Text { .. } => {
                self.read(str::from_utf8(bytes).map_err(|error| ReadError::Bytes {
                    offset: error.valid_up_to(),
                    cause: "this is not UTF-8".to_owned(),
                })?)
            }
        }
    }

    pub(crate) fn measure(self, document: &Document) -> Result<Written, WriteError> {
        match self.0.codec {
            Codec::Binary { write, .. } => {
                let output = Output::plain().filled(write, document)?;
                Ok(Written { bits: output.len(), text: hex::write(&output.into_parts().0) })
            }
            Codec::Text { write, .. } => write(document),
        }
    }

    /// The bytes of a binary code, with the meaning of every bit.
    pub(crate) fn inspect(self, document: &Document) -> Option<(Vec<u8>, Vec<Field>)> {
        let Codec::Binary { write, .. } = self.0.codec else { return None };
        Some(Output::labelled().filled(write, document).ok()?.into_parts())
    }

    /// What it is, in a sentence.
    pub(crate) fn summary(self) -> &'static str {
        self.0.summary
    }

    /// The state of play that it has no room for.
    pub(crate) fn drops(self) -> &'static [State] {
        self.0.drops
    }

    /// The notation that a switch on this one's panel selects, and that switch's label.
    pub(crate) fn variant(self) -> Option<(Notation, &'static str)> {
        self.0.variant.map(|(spec, label)| (Notation(spec), label))
    }

    pub(crate) fn is_variant(self) -> bool {
        Notation::all().any(|base| base.variant().is_some_and(|(variant, _)| variant == self))
    }
}

/// Applies the limits that all readers share.
fn checked(text: &str) -> Result<&str, ReadError> {
    if text.len() > TEXT_LIMIT {
        return Err(ReadError::TooLong);
    }
    match text.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}') {
        "" => Err(ReadError::Empty),
        text => Ok(text),
    }
}

fn orthodox(document: &Document) -> Result<Position, WriteError> {
    Position::try_from(document).map_err(|why| WriteError::NotOrthodox(why.to_string()))
}

impl FromStr for Notation {
    type Err = UnknownNotation;

    fn from_str(id: &str) -> Result<Notation, UnknownNotation> {
        Notation::all().find(|notation| notation.id() == id).ok_or_else(|| UnknownNotation::new(id))
    }
}

impl PartialEq for Notation {
    fn eq(&self, other: &Notation) -> bool {
        self.id() == other.id()
    }
}

impl Eq for Notation {}

impl fmt::Display for Notation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id())
    }
}

impl fmt::Debug for Notation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id())
    }
}
