//! Inference: from facts and a question to a probability.

use super::{Fact, Question, Weights, inputs::layout::HIDDEN, weights::PADDED};
use crate::model::vectors;

/// The probability 1. Answers get between 1 and `CERTAIN - 1`.
pub(crate) const CERTAIN: u32 = 1 << 16;

/// 2^(i/32), with 30 bits after the point.
const POWERS: [u64; 32] = {
    const STEP: u64 = 1_097_253_708;
    let mut powers = [1 << 30; 32];
    let mut i = 1;
    while i < 32 {
        powers[i] = (powers[i - 1] * STEP) >> 30;
        i += 1;
    }
    powers
};

/// The chance of the unlikelier answer, for each size of the logit.
const UNLIKELY: [u16; 15 * 32 + 1] = {
    let (mut chances, mut size) = ([0; 15 * 32 + 1], 0);
    while size < chances.len() {
        chances[size] =
            (((CERTAIN as u64) << 30) / ((POWERS[size % 32] << (size / 32)) + (1 << 30))) as u16;
        size += 1;
    }
    chances
};

/// The sums of the facts' rows, in each side's view.
#[derive(Clone, Debug)]
pub(crate) struct Network {
    weights: Weights,
    sums: [[i16; PADDED]; 2],
}

impl Network {
    pub fn new(weights: Weights) -> Network {
        Network { weights, sums: [[0; PADDED]; 2] }
    }

    pub fn learn(&mut self, fact: Fact) {
        for (sums, row) in self.sums.iter_mut().zip(fact.0) {
            vectors::add(sums, self.weights.input(row));
            sums[HIDDEN..].fill(0);
        }
    }

    /// The chance of "yes", out of [`CERTAIN`].
    #[inline]
    pub fn probability(&self, question: &Question) -> u32 {
        let hidden = vectors::rectified_dot(
            &self.sums[question.side as usize],
            self.weights.output(question.row),
        );
        let single: i32 =
            question.features().iter().map(|&f| i32::from(self.weights.feature(f) as i8)).sum();
        // Rows count in 32nds and single weights in 16ths; this is log2 of the odds, in 32nds.
        let logit = ((hidden + 16) >> 5) + 2 * single;
        let unlikely = u32::from(UNLIKELY[logit.unsigned_abs().min(15 * 32) as usize]);
        if logit < 0 { unlikely } else { CERTAIN - unlikely }
    }
}
