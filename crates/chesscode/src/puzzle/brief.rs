//! What the maker tells the player.

use super::Card;
use crate::message::Scheme;

/// A puzzle's words and rules. Start from [`Brief::default`], which is what a link without any has.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Brief {
    /// Its name.
    pub title: String,
    /// What the player reads first. It may have line breaks.
    pub story: String,
    /// In the order in which they are given.
    pub hints: Vec<String>,
    /// Whether the player may not ask for the answer.
    pub forbids_reveal: bool,
    /// Whether the message has a passphrase. Only a link with `puzzle=1` says so.
    pub is_locked: bool,
    /// The scheme of the message, where a board could be read in two.
    pub scheme: Option<Scheme>,
    /// How it is solved.
    pub method: Method,
    /// The right answers, one a line. Without any, the hidden text or the card's is the answer.
    pub answers: String,
    /// What the player sees on success.
    pub success: String,
    /// Whether the boards are found in a room, so that the player's page leaves them out.
    pub is_in_room: bool,
    /// Whether the player's page has the reader.
    pub has_reader: bool,
}

/// How a puzzle is solved.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Method {
    /// By reading the message in its boards or games.
    #[default]
    Message,
    /// With a letter card on its first board.
    Card(Card),
    /// By playing its game's moves, from the position in view.
    Moves,
    /// From its story. The board holds no message.
    Story,
}

impl Brief {
    /// The most hints.
    pub const MOST_HINTS: usize = 5;
    /// The most characters in a title.
    pub const LONGEST_TITLE: usize = 100;
    /// The most characters in a story.
    pub const LONGEST_STORY: usize = 2000;
    /// The most characters in a hint.
    pub const LONGEST_HINT: usize = 300;

    /// The most right answers.
    pub const MOST_ANSWERS: usize = 8;
    /// The most stages in a trail.
    pub const MOST_STAGES: usize = 12;

    /// Its letter card, if it is solved with one.
    pub fn card(&self) -> Option<&Card> {
        if let Method::Card(card) = &self.method { Some(card) } else { None }
    }

    /// The hints that are not blank.
    pub fn given_hints(&self) -> impl Iterator<Item = &str> {
        self.hints.iter().map(|hint| hint.trim()).filter(|hint| !hint.is_empty())
    }

    /// The title, or a question in its place.
    pub fn heading(&self, is_game: bool) -> &str {
        match self.title.trim() {
            "" if self.method == Method::Moves => "Find the moves",
            "" if self.method == Method::Story => "A riddle",
            "" if is_game && self.card().is_none() => "What does the game say?",
            "" => "What does the board say?",
            title => title,
        }
    }
}
