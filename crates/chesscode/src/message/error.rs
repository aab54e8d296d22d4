//! Why a message could not be written or read.

use super::{Medium, Scheme};
use crate::wording::{excerpt, list};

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
    #[error("the {0} scheme takes no passphrase; in a game, use the game scheme")]
    NoPassphraseInGames(Scheme),
    /// The scheme is for games and boards were asked for, or the other way round.
    #[error("the {} scheme hides a message in {}", .0, medium_named(*.0))]
    OtherMedium(Scheme),
    #[error(
        "the message is too long: it needs more than the limit of 64 games, or of 4,096 plies in one"
    )]
    TooManyGames,
    /// The game that the text leads to ends before the text does.
    #[error("the game ends before the message does; change a character near the start")]
    DeadEnd,
    #[error("the model of moves has not been loaded yet")]
    ModelMissing,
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
        "the {scheme} check fails on {}: the passphrase or scheme is another, or a piece is misplaced",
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
        None => "; the passphrase may be missing or wrong, or a piece misplaced".to_owned(),
    })]
    NoMessage { classic_cause: Option<String> },
    /// The scheme is for games and boards were given, or the other way round.
    #[error("the {} scheme hides a message in {}", .0, medium_named(*.0))]
    OtherMedium(Scheme),
    #[error(
        "no message in the moves: a passphrase may be missing or wrong, or a move wrong or cut off"
    )]
    NoMessageInGames,
    /// These games of the message, counted from 1, are missing.
    #[error("part of the message is missing: {} {} of {total}", if .games.len() == 1 { "game" } else { "games" }, list(.games))]
    MissingGames { games: Vec<usize>, total: usize },
    #[error("the model of moves has not been loaded yet")]
    ModelMissing,
}

fn medium_named(scheme: Scheme) -> &'static str {
    if scheme.medium() == Medium::Games {
        "games, not in positions"
    } else {
        "positions, not in games"
    }
}

fn boards_named(numbers: &[usize]) -> String {
    format!("{} {}", if numbers.len() == 1 { "board" } else { "boards" }, list(numbers))
}
