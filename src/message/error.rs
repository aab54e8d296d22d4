//! Why a message could not be written or read.

use super::Scheme;
use crate::phrase::{excerpt, list};

/// Why a text does not go onto boards.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum EncodeError {
    /// A character outside the classic alphabet. `column` counts from 1.
    #[error(
        "“{}” (character {column}) is not in the classic alphabet of A–Z, 0–9, full stop and space",
        excerpt(&.character.to_string())
    )]
    Character { character: char, column: usize },
    /// More than 23 characters in the classic scheme.
    #[error("the message is too long: it has {0} characters, and classic holds 23")]
    TooLongForClassic(usize),
    /// The classic scheme's earlier pieces crowd the half of the board that these pawns need.
    #[error(
        "no room for the {pieces} (characters {column} and {}): change a character, shorten the message, or use the dense scheme",
        .column + 1
    )]
    NoRoom { pieces: &'static str, column: usize },
    #[error("the message is too long: it needs more than the limit of 64 boards")]
    TooManyBoards,
    #[error("the classic scheme takes no passphrase; use dense or natural")]
    NoPassphrase,
}

/// Why boards hold no message. Boards are counted from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum DecodeError {
    #[error("a message has 1 to 64 boards, not {0}")]
    BoardCount(usize),
    #[error("messages need orthodox pieces on 8×8 squares, but on board {board} {cause}")]
    NotOrthodox { board: usize, cause: String },
    /// What breaks the classic scheme's rules.
    #[error("{0}")]
    Classic(String),
    /// These of the boards, in the order given, fail the scheme's check.
    #[error(
        "the {scheme} check fails on {}: a piece is misplaced, or the passphrase or scheme is another",
        boards_named(.boards)
    )]
    CheckFails { scheme: Scheme, boards: Vec<usize> },
    /// These boards of the message are missing; without `total`, so may be any after them.
    #[error("part of the message is missing: {}{}", boards_named(.boards), match .total {
        Some(total) => format!(" of {total}"),
        None => ", and any after it".to_owned(),
    })]
    Missing { boards: Vec<usize>, total: Option<usize> },
    #[error("these boards belong to different messages, or one has a misplaced piece")]
    Mixed,
    /// No scheme has a clean reading.
    #[error("no message: the dense and natural checks fail{}", match .classic_cause {
        Some(cause) => format!(" (unless a passphrase is needed), and as classic, {cause}"),
        None => "; a piece may be misplaced, or the passphrase wrong".to_owned(),
    })]
    NoMessage { classic_cause: Option<String> },
}

fn boards_named(numbers: &[usize]) -> String {
    format!("{} {}", if numbers.len() == 1 { "board" } else { "boards" }, list(numbers))
}

/// An id that names no scheme.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("“{0}” is no scheme; there are classic, dense and natural")]
pub struct UnknownScheme(String);

impl UnknownScheme {
    pub(super) fn new(id: &str) -> UnknownScheme {
        UnknownScheme(excerpt(id))
    }
}
