//! Why a message could not be written or read.

use super::{Medium, Scheme};
use crate::{model::text::NoText, wording::excerpt};

/// Why a text does not go onto boards.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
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
    #[error("the message is too long: it needs more than the limit of {}", match .0 {
        Medium::Boards => "64 boards",
        Medium::Games => "64 games",
    })]
    TooLong(Medium),
    #[error(
        "the message is too long: chess-steg has one game, and that would pass the limit of 4,096 plies"
    )]
    GameTooLong,
    #[error("the {} scheme takes no passphrase; {}", .0, match .0.medium() {
        Medium::Boards => "use tabletop, dense or natural",
        Medium::Games => "in a game, use the game scheme",
    })]
    NoPassphrase(Scheme),
    /// The scheme is for games and boards were asked for, or the other way round.
    #[error("the {} scheme hides a message in {}", .0, medium_named(*.0))]
    OtherMedium(Scheme),
    /// The game that the text leads to ends before the text does.
    #[error("the game ends before the message does; change a character near the start")]
    DeadEnd,
    #[error("the model of moves has not been loaded yet")]
    ModelMissing,
    /// The text may be in this language.
    #[error("the table of {0} words could not be loaded")]
    TableMissing(&'static str),
    #[error("a message has 1 to 64 boards, not {0}")]
    BoardCount(usize),
    #[error("the message needs {needed} boards, and does not fit on {asked}")]
    TooFewBoards { asked: usize, needed: usize },
    #[error("the {0} scheme cannot spread a message over boards; use tabletop, dense or natural")]
    NoSpreading(Scheme),
    #[error("the system gives no random numbers")]
    NoRandomBits,
}

impl EncodeError {
    pub(super) fn of(why: NoText, medium: Medium) -> EncodeError {
        match why {
            NoText::TableMissing(language) => EncodeError::TableMissing(language),
            _ => EncodeError::TooLong(medium),
        }
    }
}

/// Why boards hold no message. Boards are counted from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[allow(missing_docs)]
pub enum DecodeError {
    #[error("a message has 1 to 64 boards, not {0}")]
    BoardCount(usize),
    #[error("messages need orthodox pieces on 8×8 squares, but on board {board} {cause}")]
    NotOrthodox { board: usize, cause: String },
    /// The boards have [unnamed](crate::board::Piece::unnamed) men, and no tabletop message.
    #[error(
        "the colours of the men hold no message, and the other schemes need to know which men they are"
    )]
    Unnamed,
    /// What breaks the classic scheme's rules.
    #[error("{0}")]
    Classic(String),
    /// These of the boards, in the order given, fail the scheme's check.
    #[error(
        "the {scheme} check fails on {}: the passphrase or scheme is another, or a piece is misplaced",
        Medium::Boards.named(.boards)
    )]
    CheckFails { scheme: Scheme, boards: Vec<usize> },
    /// These boards or games of the message are missing; without `total`, so may be any after them.
    #[error("part of the message is missing: {}{}", .medium.named(.numbers), match .total {
        Some(total) => format!(" of {total}"),
        None => ", and any after it".to_owned(),
    })]
    Missing { medium: Medium, numbers: Vec<usize>, total: Option<usize> },
    #[error("these are parts of different messages, or one has a misplaced piece")]
    Mixed,
    #[error(
        "the search was cut short, since the parts can be joined in too many ways; give fewer messages at once, or each in its order"
    )]
    CutShort,
    /// No scheme has a clean reading.
    #[error("no message{}", match (.medium, .classic_cause) {
        (Medium::Games, _) => " in the moves: a passphrase may be missing or wrong, or a move wrong or cut off".to_owned(),
        (_, Some(cause)) => format!(": the tabletop, dense and natural checks fail (unless a passphrase is needed), and as classic, {cause}"),
        (_, None) => ": the tabletop, dense and natural checks fail; the passphrase may be missing or wrong, or a piece misplaced".to_owned(),
    })]
    NoMessage { medium: Medium, classic_cause: Option<String> },
    /// What is wrong with the boards that are left beside a whole message.
    #[error("in a further message, {0}")]
    Further(Box<DecodeError>),
    /// The scheme is for games and boards were given, or the other way round.
    #[error("the {} scheme hides a message in {}", .0, medium_named(*.0))]
    OtherMedium(Scheme),
    #[error("the model of moves has not been loaded yet")]
    ModelMissing,
    /// The boards pass a check that needs no key.
    #[error("the message needs a passphrase")]
    NeedsPassphrase,
    /// The boards pass a check that needs no key, so no piece is misplaced.
    #[error("the passphrase is wrong; the pieces are in their places")]
    WrongPassphrase,
    #[error("the message is in {0}, whose table of words could not be loaded")]
    TableMissing(String),
    #[error("the message seems to be in a language that only a newer version can read")]
    UnknownLanguage,
}

impl DecodeError {
    /// Whether there is a message with nothing wrong in it, which this reader lacks the means to read.
    pub fn is_unreadable_message(&self) -> bool {
        use DecodeError::{NeedsPassphrase, TableMissing, UnknownLanguage, WrongPassphrase};
        matches!(self, NeedsPassphrase | WrongPassphrase | TableMissing(_) | UnknownLanguage)
    }
}

impl From<NoText> for DecodeError {
    fn from(why: NoText) -> DecodeError {
        match why {
            NoText::Invalid => DecodeError::Mixed,
            NoText::TableMissing(language) => DecodeError::TableMissing(language.to_owned()),
            NoText::UnknownLanguage => DecodeError::UnknownLanguage,
        }
    }
}

fn medium_named(scheme: Scheme) -> &'static str {
    if scheme.medium() == Medium::Games {
        "games, not in positions"
    } else {
        "positions, not in games"
    }
}
