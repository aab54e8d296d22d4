//! Messages hidden in positions.
//!
//! ```
//! use chesscode::message::{self, Scheme};
//!
//! let boards = message::encode("flag{rook_lift}", Scheme::Dense, None)?;
//! let readings = message::detect(&boards, None)?;
//! assert_eq!(readings[0].text, "flag{rook_lift}");
//! assert_eq!(readings[0].scheme, Scheme::Dense);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub(crate) mod classic;
mod dense;
mod error;
mod frame;
mod key;
mod natural;
mod placements;
mod repair;
mod slip;

use std::{fmt, str::FromStr};

pub use error::{DecodeError, EncodeError, UnknownScheme};
use frame::Carrier;
pub use key::Key;
pub use repair::{Repair, repairs};

use crate::{
    board::{Document, Square},
    chess::Board,
};

/// The most boards that one message may take.
pub const BOARD_LIMIT: usize = 64;

/// A way to hide a message. Each is frozen: a changed scheme would be a new one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Scheme {
    /// The original Chesscode: 23 digits, capitals, full stops and spaces on one board, with no check.
    #[default]
    Classic,
    /// Any text, about 50 characters of English a board, with a check.
    Dense,
    /// Any text, about 20 characters of English a board, in positions that look like games.
    Natural,
}

impl Scheme {
    pub(crate) const ALL: [Scheme; 3] = [Scheme::Classic, Scheme::Dense, Scheme::Natural];
    /// The schemes with a check, the strongest first.
    const CHECKED: [Scheme; 2] = [Scheme::Dense, Scheme::Natural];

    /// `classic`, `dense` or `natural`.
    pub fn id(self) -> &'static str {
        ["classic", "dense", "natural"][self as usize]
    }

    fn carrier(self) -> Option<&'static Carrier> {
        match self {
            Scheme::Classic => None,
            Scheme::Dense => Some(&dense::CARRIER),
            Scheme::Natural => Some(&natural::CARRIER),
        }
    }
}

impl fmt::Display for Scheme {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id())
    }
}

impl FromStr for Scheme {
    type Err = UnknownScheme;

    fn from_str(id: &str) -> Result<Scheme, UnknownScheme> {
        Scheme::ALL
            .into_iter()
            .find(|scheme| scheme.id() == id)
            .ok_or_else(|| UnknownScheme::new(id))
    }
}

/// A message read from boards.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Message {
    /// What it says.
    pub text: String,
    /// The scheme that it was in.
    pub scheme: Scheme,
    /// Pieces that a classic reading passed over, as the original does. Empty in a clean reading.
    pub ignored: Vec<Square>,
}

/// Hides a text in one board, or in several if the scheme has a check and the text is long.
pub fn encode(text: &str, scheme: Scheme, key: Option<&Key>) -> Result<Vec<Document>, EncodeError> {
    encode_alternative(text, scheme, key, 0)
}

/// Like [`encode`], but passes over the first `skip` positions that would do, and starts over when
/// they run out. Only [`Scheme::Natural`] has more than one.
pub fn encode_alternative(
    text: &str,
    scheme: Scheme,
    key: Option<&Key>,
    skip: usize,
) -> Result<Vec<Document>, EncodeError> {
    match (scheme.carrier(), key) {
        (None, None) => Ok(vec![classic::encode(text)?.to_diagram().into()]),
        (None, Some(_)) => Err(EncodeError::NoPassphrase),
        (Some(carrier), _) => {
            Ok(carrier.encode(text, key, skip)?.into_iter().map(carrier.dress).collect())
        }
    }
}

/// The bits that a text takes in a scheme with a check, and the bits that one board holds.
pub(crate) fn capacity(text: &str, scheme: Scheme) -> Option<(usize, usize)> {
    Some((crate::model::text::compress(text)?.len(), scheme.carrier()?.payload_bits))
}

/// Reads boards in one scheme. They may come in any order, and only their pieces count.
pub fn decode(
    boards: &[Document],
    scheme: Scheme,
    key: Option<&Key>,
) -> Result<Message, DecodeError> {
    match (scheme.carrier(), &orthodox(boards)?[..]) {
        (Some(carrier), boards) => {
            Ok(Message { text: carrier.decode(boards, key)?, scheme, ignored: Vec::new() })
        }
        (None, [board]) => classic::decode(board),
        (None, _) => Err(DecodeError::Classic("a classic message is one board".to_owned())),
    }
}

/// Every clean reading of the boards, the one with the strongest check first. There is at least one.
///
/// With a key, only messages written with that key are found.
pub fn detect(boards: &[Document], key: Option<&Key>) -> Result<Vec<Message>, DecodeError> {
    let (mut readings, mut cause) = (Vec::new(), None);
    for scheme in Scheme::CHECKED {
        match decode(boards, scheme, key) {
            Ok(message) => readings.push(message),
            Err(DecodeError::CheckFails { boards: failed, .. }) if failed.len() == boards.len() => {
            }
            Err(error) => cause = cause.or(Some(error)),
        }
    }
    // A board that belongs to a longer message is not passed off as a classic one.
    let mut classic_cause = None;
    if let ([board], None, None) = (&orthodox(boards)?[..], key, &cause) {
        match classic::decode_clean(board) {
            Ok(message) => readings.push(message),
            Err(error) => classic_cause = Some(error.to_string()),
        }
    }
    if !readings.is_empty() {
        return Ok(readings);
    }
    Err(cause.unwrap_or(DecodeError::NoMessage { classic_cause }))
}

fn orthodox(boards: &[Document]) -> Result<Vec<Board>, DecodeError> {
    if !(1..=BOARD_LIMIT).contains(&boards.len()) {
        return Err(DecodeError::BoardCount(boards.len()));
    }
    let view = |(document, board): (&Document, usize)| {
        Board::try_from(&document.diagram)
            .map_err(|why| DecodeError::NotOrthodox { board, cause: why.to_string() })
    };
    boards.iter().zip(1..).map(view).collect()
}
