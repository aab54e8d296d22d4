//! The network in floats, with stochastic gradient descent.

use std::array;

use chesscode::internals::{
    Fact, Learner, Question, Replay,
    layout::{FEATURES, HIDDEN, INPUTS, OUTPUTS},
};

type Row = [f32; HIDDEN];

const ROW_RATE: f32 = 0.012;
const FEATURE_RATE: f32 = 0.004;
/// Pulls a fact's row towards zero each time it is used, against learning games by heart.
const DECAY: f32 = 0.002;
/// The table counts rows in 32nds and single weights in 16ths.
const ROW_SCALE: f32 = 32.0;
const FEATURE_SCALE: f32 = 16.0;

pub struct Trainer {
    inputs: Vec<Row>,
    outputs: Vec<Row>,
    features: Vec<f32>,
    pace: f32,
    bits: f64,
    sums: [Row; 2],
    /// The gradient on the sums so far. A fact is to blame for what is added after it is learnt.
    gradient: [Row; 2],
    facts: Vec<(Fact, [Row; 2])>,
}

fn descend(weight: &mut f32, step: f32, scale: f32) {
    *weight = (*weight - step).clamp(-127.0 / scale, 127.0 / scale);
}

impl Trainer {
    pub fn new(random: &mut fastrand::Rng) -> Trainer {
        let mut rows =
            |count| (0..count).map(|_| array::from_fn(|_| (random.f32() - 0.5) * 0.2)).collect();
        Trainer {
            inputs: rows(INPUTS),
            outputs: rows(OUTPUTS),
            features: vec![0.0; FEATURES],
            pace: 0.0,
            bits: 0.0,
            sums: [[0.0; HIDDEN]; 2],
            gradient: [[0.0; HIDDEN]; 2],
            facts: Vec::new(),
        }
    }

    /// Learns from one position at a pace from 0 to 1, and returns what it cost in bits.
    pub fn study(&mut self, game: &Replay, pace: f32) -> f64 {
        const TURN_BIT: f64 = 1.0;
        (self.pace, self.bits) = (pace, TURN_BIT);
        (self.sums, self.gradient) = ([[0.0; HIDDEN]; 2], [[0.0; HIDDEN]; 2]);
        game.teach(self);
        for (fact, before) in self.facts.drain(..) {
            for (side, row) in fact.0.into_iter().enumerate() {
                for (unit, weight) in self.inputs[row].iter_mut().enumerate() {
                    let gradient = self.gradient[side][unit] - before[side][unit] + DECAY * *weight;
                    descend(weight, pace * ROW_RATE * gradient, ROW_SCALE);
                }
            }
        }
        self.bits
    }

    pub fn table(&self) -> Vec<u8> {
        let rows =
            self.inputs.iter().chain(&self.outputs).flatten().map(|weight| weight * ROW_SCALE);
        let features = self.features.iter().map(|weight| weight * FEATURE_SCALE);
        rows.chain(features).map(|weight| weight.round() as i8 as u8).collect()
    }
}

impl Learner for Trainer {
    fn question(&mut self, question: &Question, truth: bool) {
        let side = question.side as usize;
        let hidden = self.sums[side].map(|sum| sum.max(0.0));
        let output = &mut self.outputs[question.row];
        // Four running sums let the compiler use vector instructions.
        let mut lanes = [0.0; 4];
        for (hidden, output) in hidden.chunks_exact(4).zip(output.chunks_exact(4)) {
            lanes = array::from_fn(|lane| lanes[lane] + hidden[lane] * output[lane]);
        }
        let singles = question.features().iter().map(|&place| self.features[usize::from(place)]);
        let logit = (lanes.iter().sum::<f32>() + singles.sum::<f32>()).clamp(-15.0, 15.0);
        let yes = 1.0 / (1.0 + (-logit).exp2());
        self.bits -= f64::from(if truth { yes } else { 1.0 - yes }.log2());

        let error = yes - f32::from(truth);
        if error.abs() < 1e-4 {
            return;
        }
        for ((weight, gradient), hidden) in
            output.iter_mut().zip(&mut self.gradient[side]).zip(hidden)
        {
            *gradient += if hidden > 0.0 { error * *weight } else { 0.0 };
            descend(weight, self.pace * ROW_RATE * error * hidden, ROW_SCALE);
        }
        for &place in question.features() {
            descend(
                &mut self.features[usize::from(place)],
                self.pace * FEATURE_RATE * error,
                FEATURE_SCALE,
            );
        }
    }

    fn fact(&mut self, fact: Fact) {
        for (sums, row) in self.sums.iter_mut().zip(fact.0) {
            sums.iter_mut().zip(self.inputs[row]).for_each(|(sum, weight)| *sum += weight);
        }
        self.facts.push((fact, self.gradient));
    }
}
