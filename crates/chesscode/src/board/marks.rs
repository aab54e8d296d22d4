//! Arrows and marked squares.

use super::{Size, Square};

/// The ink of a mark.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(missing_docs)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum MarkColor {
    #[default]
    Green,
    Red,
    Blue,
    Yellow,
    Black,
}

impl MarkColor {
    /// Every ink.
    pub const ALL: &[MarkColor] =
        &[MarkColor::Green, MarkColor::Red, MarkColor::Blue, MarkColor::Yellow, MarkColor::Black];

    /// The first four are the letters of PGN's `%cal` and `%csl` comments.
    pub(crate) fn letter(self) -> char {
        ['G', 'R', 'B', 'Y', 'K'][self as usize]
    }
}

/// An arrow, or a ring on one square if it starts where it ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Mark {
    /// The tail.
    pub from: Square,
    /// The head.
    pub to: Square,
    /// The ink.
    pub color: MarkColor,
}

impl Mark {
    /// Reads `e4`, `Rd5` or `Ge2e4`, on a board of this size. A capital before the square is the colour.
    pub(crate) fn parse(item: &str, size: Size) -> Option<Mark> {
        let colored = MarkColor::ALL.iter().copied().find_map(|color| {
            let rest = item
                .strip_prefix(color.letter())
                .filter(|rest| rest.starts_with(|c: char| c.is_ascii_alphabetic()))?;
            Some((color, rest))
        });
        let (color, squares) = colored.unwrap_or((MarkColor::Green, item));
        let (from, rest) = Square::parse_prefix(squares)?;
        let to = if rest.is_empty() { from } else { rest.trim_start_matches('-').parse().ok()? };
        (size.contains(from) && size.contains(to)).then_some(Mark { from, to, color })
    }

    /// Whether it is an arrow, and not a ring.
    pub fn is_arrow(self) -> bool {
        self.from != self.to
    }
}
