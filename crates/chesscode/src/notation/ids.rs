//! The ids of the notations. The registry says what each one is.

use std::{fmt, str::FromStr};

use crate::wording::{excerpt, list};

/// One way to write a position. Use a constant, parse an id, or go through [`Notation::all`].
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Notation(pub(super) u8);

macro_rules! notations {
    ($($place:literal $name:ident $id:literal,)*) => {
        impl Notation {
            $(#[doc = concat!("The notation with the id `", $id, "`.")] pub const $name: Notation = Notation($place);)*
        }
        const IDS: &[&str] = &[$($id),*];
    };
}

notations! {
    0 FEN "fen",
    1 PREDICTED "predicted",
    2 LICHESS "lichess",
    3 PREFIX "prefix",
    4 GAP "gap",
    5 GAP_COUNTERS "gap-counters",
    6 COMPRESSED_FEN "compressed-fen",
    7 COMPRESSED_FEN_CHECK "compressed-fen-check",
    8 NIBBLE "nibble",
    9 MICRO_FEN "micro-fen",
    10 MICRO_FEN_CHECK "micro-fen-check",
    11 EPD "epd",
    12 EPD_COUNTERS "epd-counters",
    13 FEG "feg",
    14 TABLEBASE "tablebase",
    15 FAIRY "fairy",
    16 TEXT "text",
    17 LATEX "latex",
    18 VARIANT "variant",
    19 CRAZYHOUSE "crazyhouse",
    20 PIECES "pieces",
    21 PIECES_DE "pieces-de",
    22 PIECES_FR "pieces-fr",
    23 POPEYE "popeye",
}

impl Notation {
    /// Every notation that can be read back, which is all but [`Notation::LATEX`].
    pub fn all() -> impl Iterator<Item = Notation> + Clone {
        Notation::writable().filter(|&notation| notation != Notation::LATEX)
    }

    /// Every notation, those that are only written too.
    pub fn writable() -> impl Iterator<Item = Notation> + Clone {
        (0..IDS.len() as u8).map(Notation)
    }

    /// Its id, such as `micro-fen`.
    pub fn id(self) -> &'static str {
        IDS[usize::from(self.0)]
    }
}

/// An id that names no notation.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("“{}” is no notation; the ids are {}", .0, list(Notation::writable()))]
pub struct UnknownNotation(String);

impl FromStr for Notation {
    type Err = UnknownNotation;

    fn from_str(id: &str) -> Result<Notation, UnknownNotation> {
        Notation::writable()
            .find(|notation| notation.id() == id)
            .ok_or_else(|| UnknownNotation(excerpt(id)))
    }
}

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

#[cfg(feature = "serde")]
crate::coding::serde_as_text!(Notation);
