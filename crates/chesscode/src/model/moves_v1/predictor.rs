//! Follows a game, and gives the odds of what comes next.

use super::{
    features::move_rows,
    situation::Situation,
    weights::{Weights, book_row, layout::FIRST},
};
use crate::chess::{Move, Play};

/// 2^(20 − i/32): the likeliest move weighs 2^20.
const POWERS: [u32; 32] = {
    let mut powers = [1 << 20; 32];
    let mut i = 1;
    while i < 32 {
        powers[i] = ((powers[i - 1] as u64 * 64_132) >> 16) as u32;
        i += 1;
    }
    powers
};

pub(crate) struct Predictor {
    weights: Weights,
    play: Play,
    history: Vec<Move>,
    moves: Vec<Move>,
    situation: Situation,
}

impl Predictor {
    pub fn new(weights: Weights, play: Play) -> Predictor {
        Predictor {
            weights,
            moves: play.moves(),
            situation: Situation::new(&play, &[]),
            play,
            history: Vec::new(),
        }
    }

    pub fn play(&self) -> &Play {
        &self.play
    }

    /// The moves so far.
    pub fn history(&self) -> &[Move] {
        &self.history
    }

    /// The legal moves.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The mover's material less the other side's, with what the mover can win at once.
    pub fn lead(&self) -> i32 {
        self.situation.lead()
    }

    pub fn advance(&mut self, played: Move) {
        self.play.play(played);
        self.history.push(played);
        self.moves = self.play.moves();
        self.situation = Situation::new(&self.play, &self.history);
    }

    /// The weights of going on and of ending here.
    pub fn end_weights(&self) -> [u32; 2] {
        let ends = self.weights.ending(self.situation.ending());
        [(1 << 16) - ends, ends]
    }

    /// A weight of at least 1 for each legal move. With a `sharpness` of 32 these are the model's own
    /// odds, and with less they are more even.
    pub fn weights(&self, sharpness: u32) -> Vec<u32> {
        let counts: Vec<u32> = match self.situation.book_keys(&self.moves) {
            Some(keys) => keys.into_iter().map(|key| self.weights.book_count(key)).collect(),
            None => vec![0; self.moves.len()],
        };
        let (total, shared) =
            (counts.iter().sum(), self.weights.add([0; FIRST], &self.situation.rows()));
        let score = |(&played, count)| {
            let sums = self.weights.add(shared, &move_rows(&self.situation, &self.play, played));
            self.weights.score(&self.weights.add(sums, &[book_row(count, total)]))
        };
        let scores: Vec<i32> = self.moves.iter().zip(counts).map(score).collect();
        let best = scores.iter().copied().max().unwrap_or(0);
        scores
            .iter()
            .map(|score| (best.abs_diff(*score) * sharpness / 32).min(20 * 32))
            .map(|behind| POWERS[behind as usize % 32] >> (behind / 32))
            .collect()
    }
}
