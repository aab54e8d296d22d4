//! Follows a game, and gives the odds of what comes next.

use fearless_simd::{i16x32, prelude::*};

use super::{
    features::{Kind, kind, move_rows},
    network::Network,
    situation::Situation,
    weights::{Weights, book_row},
};
use crate::{
    chess::{Move, Play},
    model::lanes::LANES,
    model::vectors::widest,
};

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

/// The sharpness of the model's own odds.
const SHARP: u32 = 32;
/// The least that it comes down to in `spread_weights`.
const BLUNTEST: u32 = 8;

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
        self.situation = widest!(_ => Situation::new(&self.play, &self.history));
    }

    /// The weights of going on and of ending here.
    pub fn end_weights(&self) -> [u32; 2] {
        let ends = self.weights.ending(self.situation.ending());
        [(1 << 16) - ends, ends]
    }

    /// The model's odds: a weight of at least 1 for each legal move.
    pub fn weights(&self) -> Vec<u32> {
        weigh(&self.ratings(), SHARP)
    }

    /// Odds that carry more bits. Each kind of move keeps the model's weight, so captures and blunders
    /// stay as rare as they are. Its moves share that ever more evenly as the opening recedes.
    pub fn spread_weights(&self) -> Vec<u32> {
        let ratings = self.ratings();
        let sharpness = SHARP.saturating_sub(self.history.len() as u32 * 2 / 3).max(BLUNTEST);
        let (between, within) = (weigh(&ratings, SHARP), weigh(&ratings, sharpness));
        let total = |weights: &[u32], kind: Kind| -> u64 {
            ratings
                .iter()
                .zip(weights)
                .filter(|(rating, _)| rating.kind == kind)
                .map(|(_, &weight)| u64::from(weight))
                .sum()
        };
        let share = |(rating, &weight): (&Rating, &u32)| {
            (total(&between, rating.kind) * u64::from(weight) / total(&within, rating.kind)).max(1)
                as u32
        };
        ratings.iter().zip(&within).map(share).collect()
    }

    fn ratings(&self) -> Vec<Rating> {
        widest!(simd => self.ratings_with(simd))
    }

    #[inline(always)]
    fn ratings_with(&self, simd: impl Simd) -> Vec<Rating> {
        let network = Network::of(self.weights);
        let counts: Vec<u32> = match self.situation.book_keys(&self.moves) {
            Some(keys) => keys.into_iter().map(|key| network.book_count(key)).collect(),
            None => vec![0; self.moves.len()],
        };
        let total = counts.iter().sum();
        let zeros = i16x32::splat(simd, 0);
        let shared = network.add((zeros, zeros), self.situation.rows());
        // A call in the loop, such as one that makes a list longer, would drive the sums out of the registers.
        let mut ratings = vec![Rating::default(); counts.len()];
        let groups = self.moves.chunks(LANES).zip(counts.chunks(LANES));
        for ((moves, counts), ratings) in groups.zip(ratings.chunks_mut(LANES)) {
            let rows = move_rows(simd, &self.situation, &self.play, moves);
            for ((lane, &count), rating) in (0..LANES).zip(counts).zip(ratings) {
                let sums = network.add(shared, [book_row(count, total)]);
                let sums = network.add(sums, rows.iter().map(|rows| rows[lane]));
                *rating = Rating { score: network.score(simd, sums), kind: kind(&rows, lane) };
            }
        }
        ratings
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
struct Rating {
    /// In 32nds of a bit.
    score: i32,
    kind: Kind,
}

/// The less the `sharpness`, the more even the weights.
fn weigh(ratings: &[Rating], sharpness: u32) -> Vec<u32> {
    let best = ratings.iter().map(|rating| rating.score).max().unwrap_or(0);
    ratings
        .iter()
        .map(|rating| (best.abs_diff(rating.score) * sharpness / SHARP).min(20 * 32))
        .map(|behind| POWERS[behind as usize % 32] >> (behind / 32))
        .collect()
}

#[cfg(test)]
mod tests {
    use fearless_simd::{Level, dispatch};

    use super::*;

    #[test]
    fn the_narrowest_vectors_rate_moves_as_the_widest_do() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..10 {
            let mut predictor = Predictor::new(Weights::embedded(), Play::start());
            while let Some(&played) =
                random.choice(predictor.moves()).filter(|_| predictor.history().len() < 150)
            {
                let narrow = dispatch!(Level::baseline(), simd => predictor.ratings_with(simd));
                assert_eq!(narrow, predictor.ratings());
                predictor.advance(played);
            }
        }
    }
}
