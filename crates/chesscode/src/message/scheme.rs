//! The schemes, and what can be said of them without running them.

use std::{fmt, str::FromStr};

use crate::wording::{excerpt, list};

/// A way to hide a message. Each reads all the versions that it has had.
// A new scheme is a new variant, which must not break a program that matches on these.
#[non_exhaustive]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Scheme {
    /// The original Chesscode: 23 digits, capitals, full stops and spaces on one board, with no check.
    #[default]
    Classic,
    /// Any text, on few boards, with a check.
    Dense,
    /// Any text, in positions that look like games.
    Natural,
    /// Any text, in where the light and the dark men stand, so that a photo of a real board can be read.
    Tabletop,
    /// Any text, in games that look like people's.
    Game,
    /// James Stanley's chess-steg: any text in one game, with no check.
    ChessSteg,
    /// WintrCat's chessencryption: any bytes in games, with no check.
    ChessEncryption,
}

/// What a scheme hides a message in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Medium {
    /// One position or several.
    Boards,
    /// One game or several.
    Games,
}

impl Medium {
    /// Some boards or games by their numbers, such as `boards 1 and 3`.
    pub fn named(self, numbers: &[usize]) -> String {
        let noun = if self == Medium::Games { "game" } else { "board" };
        format!("{noun}{} {}", if numbers.len() == 1 { "" } else { "s" }, list(numbers))
    }
}

/// Each scheme with its id, its name, its medium, and whether it has a check.
const FACTS: [(Scheme, &str, &str, Medium, bool); 7] = [
    (Scheme::Classic, "classic", "Classic", Medium::Boards, false),
    (Scheme::Dense, "dense", "Dense", Medium::Boards, true),
    (Scheme::Natural, "natural", "Natural", Medium::Boards, true),
    (Scheme::Tabletop, "tabletop", "Tabletop", Medium::Boards, true),
    (Scheme::Game, "game", "Game", Medium::Games, true),
    (Scheme::ChessSteg, "chess-steg", "chess-steg", Medium::Games, false),
    (Scheme::ChessEncryption, "chessencryption", "chessencryption", Medium::Games, false),
];

impl Scheme {
    /// Every scheme, those on boards first.
    pub fn all() -> impl Iterator<Item = Scheme> + Clone {
        FACTS.iter().map(|facts| facts.0)
    }

    /// Its id, such as `classic`.
    pub fn id(self) -> &'static str {
        FACTS[self as usize].1
    }

    /// Its name for people.
    pub fn name(self) -> &'static str {
        FACTS[self as usize].2
    }

    /// Whether it hides a message in boards or in games.
    pub fn medium(self) -> Medium {
        FACTS[self as usize].3
    }

    /// Whether it needs the model of moves.
    pub fn needs_moves(self) -> bool {
        self == Scheme::Game
    }

    /// Whether it notices a slip. Exactly these schemes take a passphrase.
    pub fn has_check(self) -> bool {
        FACTS[self as usize].4
    }

    /// Whether it can spread a text over a given number of boards.
    pub fn spreads(self) -> bool {
        self.has_check() && self.medium() == Medium::Boards
    }
}

impl fmt::Display for Scheme {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id())
    }
}

/// An id that names no scheme.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("“{}” is no scheme; there are {}", .0, list(Scheme::all()))]
pub struct UnknownScheme(String);

impl FromStr for Scheme {
    type Err = UnknownScheme;

    fn from_str(id: &str) -> Result<Scheme, UnknownScheme> {
        Scheme::all().find(|scheme| scheme.id() == id).ok_or_else(|| UnknownScheme(excerpt(id)))
    }
}

#[cfg(feature = "serde")]
crate::coding::serde_as_text!(Scheme);
