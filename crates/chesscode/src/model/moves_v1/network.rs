//! From a move's rows to its score, with the weights in the order in which they are fastest to use.

use std::{array::from_fn, hint::black_box, sync::OnceLock};

use fearless_simd::{i8x64, i16x16, i16x32, i32x16, prelude::*};

use super::weights::{
    Weights,
    layout::{FIRST, LAYERS, ROWS, SECOND},
};

/// A row with zeros after it.
#[repr(align(64))]
struct CacheLine([i8; 64]);

/// The sum of some rows.
pub(super) type Sums<S> = (i16x32<S>, i16x32<S>);

#[repr(C, align(64))]
pub(super) struct Network {
    /// For each two units of the first layer, their two weights in each unit of the second.
    second: [[i16; 2 * SECOND]; FIRST / 2],
    /// The weights in the score: those of the first layer, and then those of the second.
    last: [[i16; 32]; 2],
    biases: [i16; SECOND],
    rows: Vec<CacheLine>,
    book: &'static [[u8; 4]],
    /// For each value of a key's highest twelve bits, the place in the book at which such keys begin.
    chapters: Vec<usize>,
}

impl Network {
    fn new(weights: Weights) -> Network {
        let (weight, book) = (|place: usize| weights.0[place] as i8, weights.book());
        let row = |row| {
            CacheLine(from_fn(|unit| if unit < FIRST { weight(row * FIRST + unit) } else { 0 }))
        };
        let later = |place: usize| i16::from(weight(LAYERS + place));
        let last = |unit: usize| match unit.checked_sub(FIRST) {
            Some(unit) => later(SECOND * (FIRST + 1) + unit),
            None => later(SECOND * (FIRST + 2) + unit),
        };
        let chapter =
            |top: u32| book.partition_point(|entry| u32::from_be_bytes(*entry) >> 20 < top);
        Network {
            second: from_fn(|pair| from_fn(|lane| later(lane / 2 * FIRST + pair * 2 + lane % 2))),
            last: from_fn(|half| from_fn(|lane| last(half * 32 + lane))),
            biases: from_fn(|unit| later(SECOND * FIRST + unit)),
            rows: (0..ROWS).map(row).collect(),
            book,
            chapters: (0..=1 << 12).map(chapter).collect(),
        }
    }

    /// There is only one file of weights, so it is made once.
    pub fn of(weights: Weights) -> &'static Network {
        static ONCE: OnceLock<Box<Network>> = OnceLock::new();
        ONCE.get_or_init(|| Box::new(Network::new(weights)))
    }

    #[inline(always)]
    pub fn add<S: Simd>(
        &self,
        (mut low, mut high): Sums<S>,
        rows: impl IntoIterator<Item = u16>,
    ) -> Sums<S> {
        for row in rows {
            let halves = i8x64::load_array_ref(low.simd, &self.rows[usize::from(row)].0).widen();
            (low, high) = (low + halves.0, high + halves.1);
        }
        (low, high)
    }

    /// The logarithm to base 2 of a move's weight, in 32nds.
    #[inline(always)]
    pub fn score<S: Simd>(&self, simd: S, (low, high): Sums<S>) -> i32 {
        let (low, high) = (low.max(0), high.max(0));
        // Reading the pairs back from memory is quicker than picking them out of registers.
        let pairs: [i32; 32] = bytemuck::cast([low.to_array(), high.to_array()]);
        let mut second = i32x16::splat(simd, 0);
        for (&pair, weights) in black_box(&pairs).iter().zip(&self.second) {
            let pair: i16x32<S> = i32x16::splat(simd, pair).bitcast();
            second += pair.pairwise_dot_product(i16x32::load_array_ref(simd, weights));
        }
        let (second, biases) = ((second >> 6).split(), i16x16::load_array_ref(simd, &self.biases));
        let second = second.0.saturating_narrow(second.1).saturating_add(biases).max(0).min(4095);
        let high = high.split().0.combine(second);
        let score = low.pairwise_dot_product(i16x32::load_array_ref(simd, &self.last[0]))
            + high.pairwise_dot_product(i16x32::load_array_ref(simd, &self.last[1]));
        score.reduce_sum() >> 7
    }

    /// How often the book has the move with this key. A byte b above 127 stands for 128 + (b − 128)².
    pub fn book_count(&self, key: u32) -> u32 {
        let chapter = &self.chapters[key as usize >> 12..];
        let entries = &self.book[chapter[0]..chapter[1]];
        let found = entries.iter().find(|entry| u32::from_be_bytes(**entry) >> 8 == key);
        match found.map_or(0, |entry| u32::from(entry[3])) {
            small @ 0..128 => small,
            large => 128 + (large - 128).pow(2),
        }
    }
}
