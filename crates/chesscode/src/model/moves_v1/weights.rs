//! The trained weights.

use layout::{BOOK, ENDINGS_AT, POSITION_ROWS};

/// The parts of the file, in their order. Weights are signed bytes that count in 64ths.
pub mod layout {
    /// The width of the first hidden layer, and so of a row.
    pub const FIRST: usize = 48;
    /// The width of the second.
    pub const SECOND: usize = 16;
    /// Rows for the position. Those for the opening book follow, and then those for a move.
    pub const POSITION_ROWS: usize = 12 * 64 + 651;
    /// Rows for how often the opening book has a move, and its position.
    pub const BOOK_ROWS: usize = 12 * 12;
    /// All rows.
    pub const ROWS: usize = POSITION_ROWS + BOOK_ROWS + 4135;
    /// After the rows: for each unit of the second layer a row, then their biases, their weights in
    /// the score, and the first layer's.
    pub const LAYERS: usize = ROWS * FIRST;
    /// The situations in which the end of a game has odds of its own.
    pub const ENDINGS: usize = 6 * 6 * 2 * 2;
    /// For each, the chance out of 65,536, in two bytes, the higher first.
    pub const ENDINGS_AT: usize = LAYERS + SECOND * (FIRST + 2) + FIRST;
    /// The opening book: ascending keys of three bytes, the highest first, each with a byte for its count.
    pub const BOOK: usize = ENDINGS_AT + 2 * ENDINGS;
}

/// The row for a move that the book has `count` times, of `total` in its position.
#[inline(always)]
pub fn book_row(count: u32, total: u32) -> u16 {
    let grade = |number: u32| {
        [1, 3, 4, 6, 9, 14, 24, 48, 120, 400, 1500].iter().filter(|&&least| number >= least).count()
    };
    let share = if count == 0 {
        0
    } else {
        1 + (u64::from(total).pow(2) / u64::from(count).pow(2)).ilog2().min(10) as usize
    };
    (POSITION_ROWS + grade(total) * 12 + share) as u16
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Weights(pub &'static [u8]);

impl Weights {
    /// The checksum of the only file that there is.
    pub const CHECKSUM: u32 = 0xdcdbcd07;

    /// The copy inside the program. The page never calls this, and fetches the file when it is needed.
    pub fn embedded() -> Weights {
        Weights(include_bytes!("../../../assets/models/moves-1.bin"))
    }

    pub(super) fn ending(self, situation: usize) -> u32 {
        u16::from_be_bytes([0, 1].map(|byte| self.0[ENDINGS_AT + 2 * situation + byte])).into()
    }

    /// The entries of the opening book.
    pub(super) fn book(self) -> &'static [[u8; 4]] {
        self.0[BOOK..].as_chunks().0
    }
}
