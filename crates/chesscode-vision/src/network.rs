//! A stack of convolutions, as scripts/vision/network.py writes it.
//!
//! The inference libraries are megabytes of wasm; these loops are a few kilobytes.

/// Output channels and positions that are summed at once. Together they fill the vector registers.
const LANES: usize = 8;
const BATCH: usize = 5;

struct Layer {
    outputs: usize,
    kernel: usize,
    stride: usize,
    padding: usize,
    /// For each run of `LANES` outputs, a row for each kernel position and input channel.
    weights: Vec<[f32; LANES]>,
    biases: Vec<f32>,
}

pub(crate) struct Network(Vec<Layer>);

fn floats(bytes: &mut &[u8], count: usize) -> Option<Vec<f32>> {
    let (words, _) = bytes.split_off(..count * 4)?.as_chunks();
    Some(words.iter().map(|&word| f32::from_le_bytes(word)).collect())
}

impl Layer {
    fn parse(bytes: &mut &[u8], inputs: usize) -> Option<Layer> {
        let shape = <[u8; 4]>::try_from(bytes.split_off(..4)?).ok()?;
        let [outputs, kernel, stride, padding] = shape.map(usize::from);
        let (scales, biases) = (floats(bytes, outputs)?, floats(bytes, outputs)?);
        let whole = bytes.split_off(..kernel * kernel * inputs * outputs)?;
        let mut weights = Vec::new();
        for first in (0..outputs).step_by(LANES) {
            weights.extend(whole.chunks_exact(outputs).map(|row| {
                std::array::from_fn(|lane| {
                    row.get(first + lane)
                        .map_or(0.0, |&one| f32::from(one as i8) * scales[first + lane])
                })
            }));
        }
        Some(Layer { outputs, kernel, stride, padding, weights, biases })
    }

    /// What the kernel covers at each output position, as one row each.
    fn patches(&self, input: &[f32], side: usize, new_side: usize) -> Vec<f32> {
        let channels = input.len() / (side * side);
        let mut patches = vec![0.0; new_side * new_side * self.kernel * self.kernel * channels];
        let mut cells = patches.chunks_exact_mut(channels);
        let source = |at: usize, offset: usize| {
            (at * self.stride + offset).checked_sub(self.padding).filter(|&index| index < side)
        };
        for (y, x) in (0..new_side).flat_map(|y| (0..new_side).map(move |x| (y, x))) {
            for (down, across) in
                (0..self.kernel).flat_map(|y| (0..self.kernel).map(move |x| (y, x)))
            {
                if let (Some(cell), Some(y), Some(x)) =
                    (cells.next(), source(y, down), source(x, across))
                {
                    cell.copy_from_slice(&input[(y * side + x) * channels..][..channels]);
                }
            }
        }
        patches
    }

    fn apply(&self, input: &[f32], side: usize, floor: f32) -> (Vec<f32>, usize) {
        let new_side = (side + 2 * self.padding - self.kernel) / self.stride + 1;
        let patches = self.patches(input, side, new_side);
        let depth = patches.len() / (new_side * new_side);
        let mut output = self.biases.repeat(new_side * new_side);
        let batches = patches.chunks(BATCH * depth).zip(output.chunks_mut(BATCH * self.outputs));
        for (patches, output) in batches {
            if patches.len() == BATCH * depth {
                self.multiply::<BATCH>(patches, output);
            } else {
                let singles = patches.chunks(depth).zip(output.chunks_mut(self.outputs));
                singles.for_each(|(patch, output)| self.multiply::<1>(patch, output));
            }
        }
        output.iter_mut().filter(|value| **value < floor).for_each(|value| *value = floor);
        (output, new_side)
    }

    /// Adds the product of `N` patches and the weights. Nearly all of the reader's time goes here.
    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    #[inline(never)]
    fn multiply<const N: usize>(&self, patches: &[f32], output: &mut [f32]) {
        let depth = patches.len() / N;
        let rows: [&[f32]; N] = std::array::from_fn(|row| &patches[row * depth..][..depth]);
        for (run, weights) in self.weights.chunks_exact(depth).enumerate() {
            let mut sums = [[0.0; LANES]; N];
            for (at, weights) in weights.iter().enumerate() {
                for (sums, row) in sums.iter_mut().zip(rows) {
                    let value = row[at];
                    *sums = std::array::from_fn(|lane| sums[lane] + value * weights[lane]);
                }
            }
            for (row, sums) in sums.iter().enumerate() {
                let target = &mut output[row * self.outputs..][run * LANES..self.outputs];
                target.iter_mut().zip(sums).for_each(|(target, sum)| *target += sum);
            }
        }
    }
}

impl Network {
    /// Reads the layers, and leaves what follows them in `bytes`.
    fn parse(bytes: &mut &[u8]) -> Option<Network> {
        let mut layers: Vec<Layer> = Vec::new();
        for _ in 0..*bytes.split_off_first()? {
            layers.push(Layer::parse(bytes, layers.last().map_or(3, |layer| layer.outputs))?);
        }
        Some(Network(layers))
    }

    pub fn embedded(mut bytes: &'static [u8]) -> Network {
        Network::parse(&mut bytes).expect("a test reads each embedded network")
    }

    /// Takes a square of pixels with three channels.
    pub fn run(&self, mut values: Vec<f32>) -> Vec<f32> {
        let mut side = (values.len() / 3).isqrt();
        for (index, layer) in self.0.iter().enumerate() {
            let floor = if index + 1 < self.0.len() { 0.0 } else { f32::MIN };
            (values, side) = layer.apply(&values, side, floor);
        }
        values
    }
}

/// Turns log odds into probabilities.
pub(crate) fn softmax<const N: usize>(odds: &[f32]) -> [f32; N] {
    let top = odds[..N].iter().copied().fold(f32::MIN, f32::max);
    let weights: [f32; N] = std::array::from_fn(|class| (odds[class] - top).exp());
    let sum: f32 = weights.iter().sum();
    weights.map(|weight| weight / sum)
}

pub(crate) static MEN: &[u8] = include_bytes!("../assets/men.bin");
pub(crate) static LABELS: &[u8] = include_bytes!("../assets/labels.bin");
pub(crate) static REAL: &[u8] = include_bytes!("../assets/real.bin");

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{real, tiles::TILE};

    /// Each file ends with the trainer's own answer to this input.
    #[test]
    fn the_networks_answer_as_they_did_in_the_trainer() {
        for (mut bytes, side) in [(MEN, TILE), (LABELS, TILE), (REAL, real::VIEW.side())] {
            let probe = (0..side * side * 3).map(|at| (at * 7 % 61) as f32 / 30.0 - 1.0);
            let answer = Network::parse(&mut bytes).unwrap().run(probe.collect());
            let expected = floats(&mut bytes, answer.len()).unwrap();
            assert!(bytes.is_empty());
            for (ours, theirs) in answer.iter().zip(expected) {
                assert!((ours - theirs).abs() < 1e-3, "{ours} is not {theirs}");
            }
        }
    }
}
