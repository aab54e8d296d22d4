//! Inference: from facts and a question to a probability.

use super::{Fact, Question, Weights, inputs::layout::HIDDEN};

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

/// The sums of the facts' rows, in each side's view.
#[derive(Clone, Debug)]
pub(crate) struct Network {
    weights: Weights,
    sums: [[i16; HIDDEN]; 2],
}

impl Network {
    pub fn new(weights: Weights) -> Network {
        Network { weights, sums: [[0; HIDDEN]; 2] }
    }

    pub fn learn(&mut self, fact: Fact) {
        for (sums, row) in self.sums.iter_mut().zip(fact.0) {
            for (sum, &weight) in sums.iter_mut().zip(self.weights.input(row)) {
                *sum += i16::from(weight as i8);
            }
        }
    }

    /// The chance of "yes", out of [`CERTAIN`].
    pub fn probability(&self, question: &Question) -> u32 {
        let pairs = self.sums[question.side as usize].iter().zip(self.weights.output(question.row));
        let hidden: i32 =
            pairs.map(|(&sum, &weight)| i32::from(sum.max(0)) * i32::from(weight as i8)).sum();
        let single: i32 =
            question.features().iter().map(|&f| i32::from(self.weights.feature(f) as i8)).sum();
        // Rows count in 32nds and single weights in 16ths; this is log2 of the odds, in 32nds.
        let logit = ((hidden + 16) >> 5) + 2 * single;
        let size = logit.unsigned_abs().min(15 * 32);
        let odds = POWERS[size as usize % 32] << (size / 32);
        let unlikely = ((u64::from(CERTAIN) << 30) / (odds + (1 << 30))) as u32;
        if logit < 0 { unlikely } else { CERTAIN - unlikely }
    }
}
