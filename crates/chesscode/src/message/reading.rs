//! What a reader returns.

use super::Scheme;
use crate::board::Square;

/// A message read from boards.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Message {
    /// What it says.
    pub text: String,
    /// The scheme that it was in.
    pub scheme: Scheme,
    /// Pieces that a classic reading passed over, as the original does. Empty in a clean reading.
    pub ignored: Vec<Square>,
}

impl Message {
    pub(super) fn clean(text: String, scheme: Scheme) -> Message {
        Message { text, scheme, ignored: Vec::new() }
    }
}

/// A message read from games.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct GameMessage {
    /// What it holds. Only `chessencryption` can hold anything but text.
    pub bytes: Vec<u8>,
    /// The scheme that it was in.
    pub scheme: Scheme,
    /// The places of its games in the list, from 0.
    pub games: Vec<usize>,
    /// Whether a check, or its length, makes it all but impossible that the reading is chance.
    pub is_sure: bool,
    /// Whether the game goes on after it in a scheme that does not mark the end, so that the last
    /// characters may be wrong.
    pub has_open_end: bool,
}

/// So many characters of text turn up by chance in far fewer than one real game in a thousand.
const SURE_LENGTH: usize = 12;

/// The bytes as text, if they are UTF-8 without control characters other than tabs and line breaks.
pub(super) fn as_text(bytes: &[u8]) -> Option<&str> {
    str::from_utf8(bytes)
        .ok()
        .filter(|text| !text.contains(|c: char| c.is_control() && !"\t\n\r".contains(c)))
}

impl GameMessage {
    /// A reading in a scheme without a check.
    pub(super) fn unchecked(bytes: Vec<u8>, scheme: Scheme, games: Vec<usize>) -> GameMessage {
        let is_sure = as_text(&bytes).is_some_and(|text| text.chars().count() >= SURE_LENGTH);
        GameMessage { bytes, scheme, games, is_sure, has_open_end: false }
    }

    /// Whether a reading that is not sure is still long enough to be worth showing as a guess.
    pub fn is_worth_offering(&self) -> bool {
        !self.has_open_end && self.bytes.len() >= 8
            || self.text().is_some_and(|text| text.len() >= if self.has_open_end { 6 } else { 4 })
    }

    /// What it says, unless it is a file that is no text.
    pub fn text(&self) -> Option<&str> {
        if self.scheme == Scheme::ChessEncryption {
            as_text(&self.bytes)
        } else {
            str::from_utf8(&self.bytes).ok()
        }
    }
}
