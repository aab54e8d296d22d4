//! How a game ended.

use std::fmt;

use crate::board::Color;

/// A game's result. It prints as in PGN.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Outcome {
    /// This side won.
    Win(Color),
    /// It was drawn.
    Draw,
    /// It goes on, or nobody wrote the result down.
    #[default]
    Unknown,
}

impl Outcome {
    pub(crate) fn parse(text: &str) -> Option<Outcome> {
        match text.replace(['–', '—', '−', ':'], "-").as_str() {
            "1-0" => Some(Outcome::Win(Color::White)),
            "0-1" => Some(Outcome::Win(Color::Black)),
            "1/2-1/2" | "½-½" | "1/2" | "0.5-0.5" => Some(Outcome::Draw),
            "*" => Some(Outcome::Unknown),
            _ => None,
        }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Outcome::Win(winner) => winner.pick("1-0", "0-1"),
            Outcome::Draw => "1/2-1/2",
            Outcome::Unknown => "*",
        })
    }
}
