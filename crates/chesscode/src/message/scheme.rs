//! The schemes, and what can be said of them without running them.

use std::{fmt, str::FromStr};

use crate::wording::{excerpt, list};

/// A way to hide a message. Each is frozen: a changed scheme would be a new one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Scheme {
    /// The original Chesscode: 23 digits, capitals, full stops and spaces on one board, with no check.
    #[default]
    Classic,
    /// Any text, on few boards, with a check.
    Dense,
    /// Any text, in positions that look like games.
    Natural,
    /// Any text, in games that look like people's.
    Game,
    /// James Stanley's chess-steg: any text in one game, with no check.
    ChessSteg,
    /// WintrCat's chessencryption: any bytes in games, with no check.
    ChessEncryption,
}

/// What a scheme hides a message in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medium {
    /// One position or several.
    Boards,
    /// One game or several.
    Games,
}

struct Facts {
    scheme: Scheme,
    id: &'static str,
    name: &'static str,
    medium: Medium,
    has_check: bool,
}

const FACTS: [Facts; 6] = [
    Facts {
        scheme: Scheme::Classic,
        id: "classic",
        name: "Classic",
        medium: Medium::Boards,
        has_check: false,
    },
    Facts {
        scheme: Scheme::Dense,
        id: "dense",
        name: "Dense",
        medium: Medium::Boards,
        has_check: true,
    },
    Facts {
        scheme: Scheme::Natural,
        id: "natural",
        name: "Natural",
        medium: Medium::Boards,
        has_check: true,
    },
    Facts {
        scheme: Scheme::Game,
        id: "game",
        name: "Game",
        medium: Medium::Games,
        has_check: true,
    },
    Facts {
        scheme: Scheme::ChessSteg,
        id: "chess-steg",
        name: "chess-steg",
        medium: Medium::Games,
        has_check: false,
    },
    Facts {
        scheme: Scheme::ChessEncryption,
        id: "chessencryption",
        name: "chessencryption",
        medium: Medium::Games,
        has_check: false,
    },
];

impl Scheme {
    /// Every scheme, those on boards first.
    pub fn all() -> impl Iterator<Item = Scheme> + Clone {
        FACTS.iter().map(|facts| facts.scheme)
    }

    /// Its id, such as `classic`.
    pub fn id(self) -> &'static str {
        FACTS[self as usize].id
    }

    /// Its name for people.
    pub fn name(self) -> &'static str {
        FACTS[self as usize].name
    }

    /// Whether it is for [`encode`](super::encode) or for [`encode_games`](super::encode_games).
    pub fn medium(self) -> Medium {
        FACTS[self as usize].medium
    }

    /// Whether it notices a slip. Exactly these schemes take a passphrase.
    pub fn has_check(self) -> bool {
        FACTS[self as usize].has_check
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
