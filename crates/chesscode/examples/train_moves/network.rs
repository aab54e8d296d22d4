//! The network in floating point, and plain gradient descent on it.

use chesscode::internals::{
    Choice,
    move_layout::{FIRST, ROWS, SECOND},
};

const ROW_RATE: f32 = 0.012;
const LAYER_RATE: f32 = 0.0012;
/// Pulls a row towards 0 each time that it is used, so that rare rows do not learn their examples by heart.
const DECAY: f32 = 0.002;
/// The share of the position's rows that an example is shown without, for the same reason.
const DROPPED: f32 = 0.1;
/// The most that a signed byte holds, in 64ths.
const LARGEST: f32 = 127.0 / 64.0;

type Row = [f32; FIRST];

pub struct Example {
    pub choice: Choice,
    pub book_rows: Vec<u16>,
    pub played: usize,
}

pub struct Network {
    rows: Vec<Row>,
    second: [Row; SECOND],
    biases: [f32; SECOND],
    second_out: [f32; SECOND],
    first_out: Row,
}

/// In eight lanes, which the compiler can turn into vector instructions.
fn dot(a: &[f32], b: &[f32]) -> f32 {
    let mut lanes = [0.0; 8];
    for (a, b) in a.as_chunks::<8>().0.iter().zip(b.as_chunks::<8>().0) {
        lanes = std::array::from_fn(|lane| lanes[lane] + a[lane] * b[lane]);
    }
    lanes.iter().sum()
}

fn add<const N: usize>(to: &mut [f32; N], factor: f32, from: &[f32; N]) {
    to.iter_mut().zip(from).for_each(|(to, from)| *to += factor * from);
}

fn step<const N: usize>(weights: &mut [f32; N], keep: f32, rate: f32, slope: &[f32; N]) {
    weights.iter_mut().zip(slope).for_each(|(weight, slope)| {
        *weight = (*weight * keep - rate * slope).clamp(-LARGEST, LARGEST)
    });
}

impl Network {
    pub fn new(random: &mut fastrand::Rng) -> Network {
        let mut noise = |size: f32| (random.f32() * 2.0 - 1.0) * size;
        Network {
            rows: (0..ROWS).map(|_| std::array::from_fn(|_| noise(0.03))).collect(),
            second: std::array::from_fn(|_| std::array::from_fn(|_| noise(0.25))),
            biases: [0.05; SECOND],
            second_out: std::array::from_fn(|_| noise(0.5)),
            first_out: std::array::from_fn(|_| noise(0.5)),
        }
    }

    /// Returns the bits that the move cost, and learns from it at a share of the full rate.
    pub fn study(&mut self, example: &Example, pace: f32, random: &mut fastrand::Rng) -> f64 {
        let Example { choice, book_rows, played } = example;
        let (dropped, mut shared) = (if pace > 0.0 { DROPPED } else { 0.0 }, [0.0; FIRST]);
        let shown: Vec<usize> = choice
            .shared
            .iter()
            .filter(|_| random.f32() >= dropped)
            .map(|&row| row.into())
            .collect();
        shown.iter().for_each(|&row| add(&mut shared, 1.0 / (1.0 - dropped), &self.rows[row]));
        let rows_of = |place: usize| {
            choice.moves[place].iter().chain([&book_rows[place]]).map(|&row| usize::from(row))
        };
        let forward = |place| {
            let mut first = shared;
            rows_of(place).for_each(|row| add(&mut first, 1.0, &self.rows[row]));
            let first = first.map(|sum| sum.max(0.0));
            let second: [f32; SECOND] = std::array::from_fn(|unit| {
                (dot(&first, &self.second[unit]) + self.biases[unit]).max(0.0)
            });
            (first, second, dot(&second, &self.second_out) + dot(&first, &self.first_out))
        };
        let passes: Vec<_> = (0..choice.moves.len()).map(forward).collect();
        let best = passes.iter().map(|pass| pass.2).fold(f32::MIN, f32::max);
        let total: f32 = passes.iter().map(|pass| (pass.2 - best).exp2()).sum();
        let cost = f64::from(total.log2() + best - passes[*played].2);

        let (row_rate, layer_rate, mut shared_slope) =
            (ROW_RATE * pace, LAYER_RATE * pace, [0.0; FIRST]);
        for (place, (first, second, score)) in passes.iter().enumerate().filter(|_| pace > 0.0) {
            let mut error = (score - best).exp2() / total - f32::from(place == *played);
            // Most moves have next to no chance. A sample of them, weighted up, teaches as much.
            if error.abs() < 0.02 {
                if random.f32() * 0.02 >= error.abs() {
                    continue;
                }
                error = 0.02f32.copysign(error);
            }
            let mut slope = self.first_out.map(|weight| weight * error);
            for unit in (0..SECOND).filter(|&unit| second[unit] > 0.0) {
                let unit_slope = self.second_out[unit] * error;
                add(&mut slope, unit_slope, &self.second[unit]);
                step(&mut self.second[unit], 1.0, layer_rate * unit_slope, first);
                self.biases[unit] =
                    (self.biases[unit] - layer_rate * unit_slope).clamp(-LARGEST, LARGEST);
            }
            step(&mut self.second_out, 1.0, layer_rate * error, second);
            step(&mut self.first_out, 1.0, layer_rate * error, first);
            slope = std::array::from_fn(|unit| if first[unit] > 0.0 { slope[unit] } else { 0.0 });
            add(&mut shared_slope, 1.0, &slope);
            rows_of(place).for_each(|row| {
                step(&mut self.rows[row], 1.0 - DECAY * row_rate * error.abs(), row_rate, &slope)
            });
        }
        shown.iter().for_each(|&row| {
            step(&mut self.rows[row], 1.0 - DECAY * row_rate, row_rate, &shared_slope)
        });
        cost
    }

    pub fn bytes(&self) -> Vec<u8> {
        let weights = self
            .rows
            .iter()
            .chain(&self.second)
            .flatten()
            .chain(&self.biases)
            .chain(&self.second_out)
            .chain(&self.first_out);
        weights.map(|weight| (weight * 64.0).round() as i8 as u8).collect()
    }
}
