//! The trained weights, and the network that uses them.

use std::{array::from_fn, hint::black_box, sync::OnceLock};

use fearless_simd::{i8x64, i16x16, i16x32, i32x16, prelude::*};
use layout::{BOOK, ENDINGS_AT, FIRST, LAYERS, POSITION_ROWS, ROWS, SECOND};

use crate::model::vectors::{Layer, Simd, widened};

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

/// A row with zeros after it.
#[repr(align(64))]
struct CacheLine([i8; 64]);

/// The sum of some rows.
pub(super) type Sums<S> = (i16x32<S>, i16x32<S>);

/// Parts of the file in the order in which they are fastest to use.
struct Rearranged {
    rows: Vec<CacheLine>,
    /// For each two units of the first layer, their two weights in each unit of the second.
    second: [[i16; 2 * SECOND]; FIRST / 2],
    /// For each value of a key's highest twelve bits, the place in the book at which such keys begin.
    chapters: Vec<usize>,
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

    #[inline(always)]
    fn at<const N: usize>(self, place: usize) -> &'static [u8; N] {
        self.0[place..].first_chunk().expect("the file has its checksum")
    }

    fn book(self) -> &'static [[u8; 4]] {
        self.0[BOOK..].as_chunks().0
    }

    #[inline(always)]
    fn rearranged(self) -> &'static Rearranged {
        static ONCE: OnceLock<Rearranged> = OnceLock::new();
        let input = |row, unit| if unit < FIRST { self.0[row * FIRST + unit] as i8 } else { 0 };
        let weight = |unit, input| i16::from(self.0[LAYERS + unit * FIRST + input] as i8);
        let chapter =
            |at: u32| self.book().partition_point(|entry| u32::from_be_bytes(*entry) >> 20 < at);
        ONCE.get_or_init(|| Rearranged {
            rows: (0..ROWS).map(|row| CacheLine(from_fn(|unit| input(row, unit)))).collect(),
            second: from_fn(|pair| from_fn(|lane| weight(lane / 2, pair * 2 + lane % 2))),
            chapters: (0..=1 << 12).map(chapter).collect(),
        })
    }

    #[inline(always)]
    pub(super) fn add<S: Simd>(
        self,
        (mut low, mut high): Sums<S>,
        rows: impl IntoIterator<Item = u16>,
    ) -> Sums<S> {
        let all = &self.rearranged().rows[..];
        for row in rows {
            let halves = i8x64::load_array_ref(low.simd, &all[usize::from(row)].0).widen();
            (low, high) = (low + halves.0, high + halves.1);
        }
        (low, high)
    }

    /// The logarithm to base 2 of a move's weight, in 32nds.
    #[inline(always)]
    pub(super) fn score<S: Simd>(self, simd: S, (low, high): Sums<S>) -> i32 {
        let (low, high) = (low.max(0).split(), high.max(0).split());
        let first = Layer([low.0, low.1, high.0]);
        // Reading the pairs back from memory is quicker than picking them out of registers.
        let pairs: [i32; FIRST / 2] = bytemuck::cast(first.sums());
        let mut second = i32x16::splat(simd, 0);
        for (&pair, weights) in black_box(&pairs).iter().zip(&self.rearranged().second) {
            let pair: i16x32<S> = i32x16::splat(simd, pair).bitcast();
            second += pair.pairwise_dot_product(i16x32::load_array_ref(simd, weights));
        }
        let (low, high) = (second >> 6).split();
        let biases = widened(simd, self.at::<SECOND>(LAYERS + SECOND * FIRST));
        let second: i16x16<S> = low.saturating_narrow(high).saturating_add(biases).max(0).min(4095);
        let weights = widened(simd, self.at::<SECOND>(LAYERS + SECOND * (FIRST + 1)));
        let direct = first.dot(self.at(LAYERS + SECOND * (FIRST + 2)));
        (second.pairwise_dot_product(weights) + direct).reduce_sum() >> 7
    }

    pub(super) fn ending(self, situation: usize) -> u32 {
        u16::from_be_bytes(*self.at(ENDINGS_AT + 2 * situation)).into()
    }

    /// How often the book has the move with this key. A byte b above 127 stands for 128 + (b − 128)².
    pub(super) fn book_count(self, key: u32) -> u32 {
        let chapter = &self.rearranged().chapters[key as usize >> 12..];
        let entries = &self.book()[chapter[0]..chapter[1]];
        let found = entries.binary_search_by_key(&key, |entry| u32::from_be_bytes(*entry) >> 8);
        match found.map_or(0, |place| u32::from(entries[place][3])) {
            small @ 0..128 => small,
            large => 128 + (large - 128).pow(2),
        }
    }
}
