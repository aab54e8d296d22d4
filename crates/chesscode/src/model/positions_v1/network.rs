//! Inference: from facts and a question to a probability.

use fearless_simd::prelude::*;

use super::{Fact, Question, Weights, inputs::layout::HIDDEN};
use crate::model::vectors::{Layer, Simd, Sums};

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

/// Greater logits count as this one, either way.
pub(super) const SUREST: i16 = 15 * 32;

/// The chance of "yes" for a logit, which is log2 of the odds, in 32nds. It is counted from `-SUREST`.
#[inline(always)]
pub(super) fn chance(logit: u16) -> u32 {
    const MIDDLE: usize = SUREST as usize;
    static CHANCES: [u16; 1024] = {
        let (mut chances, mut size) = ([0; _], 0);
        while size <= MIDDLE {
            let unlikely =
                ((CERTAIN as u64) << 30) / ((POWERS[size % 32] << (size / 32)) + (1 << 30));
            chances[MIDDLE - size] = unlikely as u16;
            chances[MIDDLE + size] = (CERTAIN - unlikely as u32) as u16;
            size += 1;
        }
        chances
    };
    CHANCES[usize::from(logit) % 1024].into()
}

/// The sums of the facts' rows, in each side's view.
#[derive(Clone, Debug)]
pub(crate) struct Network {
    pub(super) weights: Weights,
    pub(super) sums: [Sums; 2],
}

impl Network {
    pub fn new(weights: Weights) -> Network {
        // The units that only fill the last vector start so low that they never count.
        let mut sums = [0; _];
        sums[HIDDEN..].fill(i16::MIN / 2);
        Network { weights, sums: [sums; 2] }
    }

    /// There are at most 53 facts, so no sum can move by a quarter of its range.
    #[inline(always)]
    pub fn learn(&mut self, simd: impl Simd, fact: Fact) {
        for side in 0..2 {
            let row = self.weights.input(fact.0[side]);
            self.sums[side] = Layer::load(simd, &self.sums[side]).plus(row).sums();
        }
    }

    /// The chance of "yes", out of [`CERTAIN`].
    #[inline(always)]
    pub fn probability(&self, simd: impl Simd, question: &Question) -> u32 {
        let layer = Layer::load(simd, &self.sums[question.side as usize]).rectified();
        let hidden = layer.dot(self.weights.output(question.row)).reduce_sum();
        let mut single = 0;
        for &feature in question.features() {
            single += self.weights.feature(feature);
        }
        // Rows count in 32nds and single weights in 16ths.
        let logit = ((hidden + 16) >> 5) + 2 * single;
        chance((logit + i32::from(SUREST)).clamp(0, 2 * i32::from(SUREST)) as u16)
    }
}
