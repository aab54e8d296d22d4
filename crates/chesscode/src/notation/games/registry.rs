//! The list of game notations. The command, `sizes` and the page all go by it.

use std::fmt;

use super::predicted_v1;
use crate::{
    chess::Play,
    coding::hex,
    game::{Game, Outcome, Token},
    model::Models,
    notation::{ReadError, WriteError, Written},
};

/// Something besides the main line that a game may have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GamePart {
    /// A start of its own.
    Start,
    /// A result.
    Outcome,
    /// Tags, such as the players.
    Tags,
    /// Comments, glyphs and variations.
    Annotations,
}

impl GamePart {
    /// Its name in a sentence.
    pub fn name(self) -> &'static str {
        ["start position", "result", "tags", "annotations"][self as usize]
    }

    /// Whether a game has it.
    pub fn is_in(self, game: &Game) -> bool {
        match self {
            GamePart::Start => game.is_set_up(),
            GamePart::Outcome => game.outcome() != Outcome::Unknown,
            GamePart::Tags => !game.tags.is_empty(),
            GamePart::Annotations => {
                game.tokens().iter().any(|token| !matches!(token, Token::Move(_)))
            }
        }
    }
}

/// One way to write a game. It prints as its id.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameNotation {
    /// `pgn`
    Pgn,
    /// `uci`: the main line, with spaces between the moves.
    Uci,
    /// `predicted-game`: the start, the main line and the result, as hex.
    Predicted,
}

struct Spec {
    id: &'static str,
    name: &'static str,
    summary: &'static str,
    drops: &'static [GamePart],
}

const SPECS: [Spec; 3] = [
    Spec { id: "pgn", name: "PGN", summary: "The standard text form of a game.", drops: &[] },
    Spec {
        id: "uci",
        name: "UCI moves",
        summary: "The main line as engines write it.",
        drops: &[GamePart::Start, GamePart::Outcome, GamePart::Tags, GamePart::Annotations],
    },
    Spec {
        id: "predicted-game",
        name: "Predicted game",
        summary: "Spends bits only on moves that a model of real games finds surprising.",
        drops: &[GamePart::Tags, GamePart::Annotations],
    },
];

fn uci(game: &Game) -> String {
    let before = Play::new(&game.start);
    let word = |played| Some(before.as_ref()?.uci(played));
    game.main_plies()
        .map(|ply| ply.played.and_then(word).unwrap_or_else(|| "0000".to_owned()))
        .collect::<Vec<_>>()
        .join(" ")
}

impl GameNotation {
    /// Every game notation.
    pub fn all() -> impl Iterator<Item = GameNotation> + Clone {
        [GameNotation::Pgn, GameNotation::Uci, GameNotation::Predicted].into_iter()
    }

    /// Its id, such as `predicted-game`.
    pub fn id(self) -> &'static str {
        SPECS[self as usize].id
    }

    /// Its name for people.
    pub fn name(self) -> &'static str {
        SPECS[self as usize].name
    }

    /// What it is, in a sentence.
    pub fn summary(self) -> &'static str {
        SPECS[self as usize].summary
    }

    /// What it has no room for.
    pub fn drops(self) -> &'static [GamePart] {
        SPECS[self as usize].drops
    }

    /// Writes a game.
    ///
    /// # Errors
    ///
    /// `predicted-game` refuses a null move in the main line, and a start that is not legal.
    pub fn write(self, game: &Game) -> Result<String, WriteError> {
        Ok(self.write_with(game, Models::embedded())?.text)
    }

    /// Like [`GameNotation::write`], with the models given, and also tells the size.
    ///
    /// # Errors
    ///
    /// As there, or if the code needs a model that is not among these.
    pub fn write_with(self, game: &Game, models: Models) -> Result<Written, WriteError> {
        Ok(match self {
            GameNotation::Pgn => Written::text(game.to_string()),
            GameNotation::Uci => Written::text(uci(game)),
            GameNotation::Predicted => {
                let code = predicted_v1::write(game, models)?;
                Written { text: hex::write(&code.bytes), bits: code.bits }
            }
        })
    }

    /// Writes a game as bytes. Text notations give UTF-8.
    ///
    /// # Errors
    ///
    /// As [`GameNotation::write`].
    pub fn write_bytes(self, game: &Game) -> Result<Vec<u8>, WriteError> {
        match self {
            GameNotation::Predicted => Ok(predicted_v1::write(game, Models::embedded())?.bytes),
            _ => self.write(game).map(String::into_bytes),
        }
    }

    /// Reads what [`GameNotation::write_bytes`] wrote.
    ///
    /// # Errors
    ///
    /// As [`GameNotation::read`].
    pub fn read_bytes(self, bytes: &[u8]) -> Result<Game, ReadError> {
        match self {
            GameNotation::Predicted if !bytes.is_empty() => {
                predicted_v1::read(bytes, Models::embedded())
            }
            GameNotation::Uci if bytes.is_empty() => Ok(Game::new(Play::start().position())),
            _ => self.read(&String::from_utf8_lossy(bytes)),
        }
    }

    /// Reads one game.
    ///
    /// # Errors
    ///
    /// If a move is not legal, or the bytes are not what the code writes for any game.
    pub fn read(self, text: &str) -> Result<Game, ReadError> {
        self.read_with(text, Models::embedded())
    }

    /// Like [`GameNotation::read`], with the models given.
    ///
    /// # Errors
    ///
    /// As there, or if the code needs a model that is not among these.
    pub fn read_with(self, text: &str, models: Models) -> Result<Game, ReadError> {
        match self {
            _ if text.trim().is_empty() => Err(ReadError::Empty),
            GameNotation::Pgn | GameNotation::Uci => text.parse(),
            GameNotation::Predicted => predicted_v1::read(&hex::parse(text)?, models),
        }
    }
}

impl fmt::Display for GameNotation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id())
    }
}
