//! Squares and their names.

use std::{fmt, str::FromStr};

/// The most files, and the most ranks.
pub(super) const LONGEST_SIDE: u8 = 36;

/// A square, named `a1` to `aj36`. Files after `z` are `aa`, `ab` and so on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Square {
    /// Rank 1 is 0.
    pub rank: u8,
    /// The a-file is 0.
    pub file: u8,
}

impl Square {
    /// The square at this file and rank, both counted from 0.
    pub const fn new(file: u8, rank: u8) -> Square {
        Square { rank, file }
    }

    /// The square of an 8x8 board with this number: a1 is 0, b1 is 1, h8 is 63.
    pub(crate) const fn from_number(number: u8) -> Square {
        Square::new(number % 8, number / 8)
    }

    pub(crate) const fn number(self) -> u8 {
        self.rank * 8 + self.file
    }

    /// Reads a square's name from the start of `text`, and returns the rest.
    pub(crate) fn parse_prefix(text: &str) -> Option<(Square, &str)> {
        let letters = text.bytes().take_while(u8::is_ascii_alphabetic).count();
        let digits = text[letters..].bytes().take_while(u8::is_ascii_digit).count();
        let place = |letter: u8| letter.to_ascii_lowercase() - b'a';
        let file = match text.as_bytes()[..letters] {
            [letter] => place(letter),
            [b'a' | b'A', letter] => 26 + place(letter),
            _ => return None,
        };
        let rank = text[letters..letters + digits].parse::<u8>().ok()?.checked_sub(1)?;
        let rest = &text[letters + digits..];
        (file < LONGEST_SIDE && rank < LONGEST_SIDE).then_some((Square::new(file, rank), rest))
    }
}

pub(crate) fn file_name(file: u8) -> String {
    let letter = |place: u8| char::from(b'a' + place);
    let first = (file >= 26).then(|| letter(file / 26 - 1));
    first.into_iter().chain([letter(file % 26)]).collect()
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", file_name(self.file), u32::from(self.rank) + 1)
    }
}

/// Text that is not the name of a square.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("“{0}” is not a square; write one like e4")]
pub struct SquareError(String);

impl FromStr for Square {
    type Err = SquareError;

    fn from_str(text: &str) -> Result<Square, SquareError> {
        match Square::parse_prefix(text) {
            Some((square, "")) => Ok(square),
            _ => Err(SquareError(crate::wording::excerpt(text))),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_run_past_z() {
        for (name, file, rank) in [("a1", 0, 0), ("z10", 25, 9), ("aa1", 26, 0), ("aj36", 35, 35)] {
            assert_eq!(name.parse(), Ok(Square::new(file, rank)));
            assert_eq!(Square::new(file, rank).to_string(), name);
        }
        for name in ["", "a", "a0", "a37", "ak1", "ba1", "é1", "a1b"] {
            assert!(name.parse::<Square>().is_err(), "{name}");
        }
    }
}
