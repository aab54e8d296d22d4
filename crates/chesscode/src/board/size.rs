//! The size of a board.

use std::fmt;

use super::{Color, Square, square::LONGEST_SIDE};

/// The files and ranks of a board, each from 1 to 36.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    files: u8,
    ranks: u8,
}

/// A size outside the limits.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a board has 1 to 36 files and ranks, not {files}×{ranks}")]
pub struct SizeError {
    files: usize,
    ranks: usize,
}

const _: () = assert!(Size::LIMIT == LONGEST_SIDE);

impl Size {
    /// The most files, and the most ranks.
    pub const LIMIT: u8 = 36;
    /// Eight by eight.
    pub const ORTHODOX: Size = Size { files: 8, ranks: 8 };
    /// A board of no squares, which stands in until a reader has the real one.
    pub(super) const NONE: Size = Size { files: 0, ranks: 0 };
    pub(crate) const SINGLE: Size = Size { files: 1, ranks: 1 };

    /// Checks a size against the limits.
    ///
    /// # Errors
    ///
    /// If either number is outside 1 to 36.
    pub fn new(files: usize, ranks: usize) -> Result<Size, SizeError> {
        let side = |n: usize| u8::try_from(n).ok().filter(|n| (1..=Size::LIMIT).contains(n));
        match (side(files), side(ranks)) {
            (Some(files), Some(ranks)) => Ok(Size { files, ranks }),
            _ => Err(SizeError { files, ranks }),
        }
    }

    /// The width in squares.
    pub fn files(self) -> u8 {
        self.files
    }

    /// The height in squares.
    pub fn ranks(self) -> u8 {
        self.ranks
    }

    /// Whether the square lies on a board of this size.
    pub fn contains(self, square: Square) -> bool {
        square.file < self.files && square.rank < self.ranks
    }

    /// Every square: a1, b1 and so on, rank by rank.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        (0..self.ranks)
            .flat_map(move |rank| (0..self.files).map(move |file| Square::new(file, rank)))
    }

    pub(crate) fn transposed(self) -> Size {
        Size { files: self.ranks, ranks: self.files }
    }

    pub(crate) fn area(self) -> usize {
        usize::from(self.files) * usize::from(self.ranks)
    }

    /// The square at a signed place, if that is on the board.
    pub fn square(self, file: i32, rank: i32) -> Option<Square> {
        Some(Square::new(file.try_into().ok()?, rank.try_into().ok()?))
            .filter(|&s| self.contains(s))
    }

    pub(crate) fn back_rank(self, color: Color) -> u8 {
        color.pick(0, self.ranks - 1)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}×{}", self.files, self.ranks)
    }
}
