//! An arithmetic coder in fixed-width integers.
//!
//! A code is the shortest binary fraction inside the final interval, so it never ends in a zero,
//! and a reader supplies zeros past its end.

const PRECISION: u32 = 62;
const ONE: u64 = 1 << PRECISION;

/// One end of the coder. A model is written once against this, and serves both directions:
/// each call takes the symbol to write, which a reader ignores, and returns the symbol coded.
#[derive(Debug)]
pub(crate) struct Channel {
    direction: Direction,
    bits: Vec<bool>,
    /// The interval's lower end when writing; the code's distance above that end when reading.
    low: u64,
    range: u64,
    shifts: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Direction {
    Write,
    Read,
}

impl Channel {
    pub fn writer() -> Channel {
        Channel {
            direction: Direction::Write,
            bits: Vec::with_capacity(256),
            low: 0,
            range: ONE,
            shifts: 0,
        }
    }

    pub fn reader(bits: Vec<bool>) -> Channel {
        let mut channel = Channel { direction: Direction::Read, bits, ..Channel::writer() };
        channel.low = (0..PRECISION as usize).fold(0, |low, place| low << 1 | channel.bit(place));
        channel
    }

    fn bit(&self, place: usize) -> u64 {
        self.bits.get(place).copied().unwrap_or(false).into()
    }

    /// Codes one of several symbols by their weights. A symbol to be written needs a weight above 0.
    pub fn choose(&mut self, weights: &[u32], symbol: usize) -> usize {
        let sum = |weights: &[u32]| weights.iter().copied().map(u64::from).sum::<u64>();
        let find = |mut point: u64| {
            let holds =
                |&weight: &u32| point.checked_sub(weight.into()).map(|p| point = p).is_none();
            weights.iter().position(holds).unwrap_or(0)
        };
        self.code(sum(weights), symbol, find, |symbol| {
            (sum(&weights[..symbol]), weights[symbol].into())
        })
    }

    /// Codes a flag whose two values have the weights `[no, yes]`.
    #[inline]
    pub fn flag(&mut self, weights: [u32; 2], flag: bool) -> bool {
        let [no, yes] = weights.map(u64::from);
        let span = |symbol| if symbol == 0 { (0, no) } else { (no, yes) };
        self.code(no + yes, flag.into(), |point| usize::from(point >= no), span) == 1
    }

    /// Codes a number below `count`, all being equally likely.
    pub fn uniform(&mut self, count: usize, number: usize) -> usize {
        self.code(count as u64, number, |point| point as usize, |number| (number as u64, 1))
    }

    /// Like [`Channel::choose`] for long lists: `starts` has the running sums, from 0 to the total.
    pub fn choose_by_sums(&mut self, starts: &[u32], symbol: usize) -> usize {
        let start = |symbol: usize| u64::from(starts[symbol]);
        let find = |point| starts.partition_point(|&start| u64::from(start) <= point) - 1;
        self.code(start(starts.len() - 1), symbol, find, |s| (start(s), start(s + 1) - start(s)))
    }

    #[inline]
    fn code(
        &mut self,
        total: u64,
        symbol: usize,
        find: impl FnOnce(u64) -> usize,
        span: impl FnOnce(usize) -> (u64, u64),
    ) -> usize {
        let step = self.range / total;
        let symbol = match self.direction {
            Direction::Write => symbol,
            Direction::Read => find((self.low / step).min(total - 1)),
        };
        let (start, weight) = span(symbol);
        debug_assert!(weight > 0, "symbol {symbol} cannot be coded");
        self.narrow(step * start, (step * weight).max(1));
        symbol
    }

    #[inline]
    fn narrow(&mut self, offset: u64, range: u64) {
        self.range = range;
        match self.direction {
            Direction::Write => self.raise(offset),
            // No writer leaves a code in the sliver that rounding cuts off the top.
            Direction::Read => self.low = (self.low - offset).min(range - 1),
        }
        while self.range <= ONE / 2 {
            self.range <<= 1;
            self.low <<= 1;
            match self.direction {
                Direction::Write => self.bits.push(self.low >= ONE),
                Direction::Read => self.low |= self.bit(PRECISION as usize + self.shifts),
            }
            self.low %= ONE;
            self.shifts += 1;
        }
    }

    fn raise(&mut self, offset: u64) {
        self.low += offset;
        if self.low >= ONE {
            self.low -= ONE;
            for bit in self.bits.iter_mut().rev() {
                *bit = !*bit;
                if *bit {
                    break;
                }
            }
        }
    }

    /// The information coded so far, in 256ths of a bit.
    pub fn cost(&self) -> u32 {
        // Each squaring of a number between 1 and 2 yields the next bit of its logarithm.
        let (mut mantissa, mut logarithm) = (self.range >> (PRECISION - 31), 0);
        for _ in 0..8 {
            mantissa = (mantissa * mantissa) >> 30;
            let overflows = mantissa >> 31 != 0;
            mantissa >>= u32::from(overflows);
            mantissa = mantissa.min(1 << 31);
            logarithm = logarithm << 1 | u32::from(overflows);
        }
        self.shifts as u32 * 256 + 255 - logarithm
    }

    /// How many of a writer's first bits are the same whatever is coded next.
    pub fn settled(&self) -> usize {
        let high = self.low + self.range - 1;
        if high >= ONE {
            // A carry may still reach the last zero.
            return self.bits.iter().rposition(|&bit| !bit).unwrap_or(0);
        }
        self.bits.len() + ((self.low ^ high).leading_zeros() - (64 - PRECISION)) as usize
    }

    /// Ends a writer, and returns the code.
    pub fn finish(mut self) -> Vec<bool> {
        let steps = (0..=PRECISION).rev().map(|zeros| self.low.wrapping_neg() & ((1 << zeros) - 1));
        let step = steps.into_iter().find(|&step| step < self.range).unwrap_or(0);
        self.raise(step);
        self.bits.extend((0..PRECISION).rev().map(|place| self.low >> place & 1 == 1));
        let length = self.bits.iter().rposition(|&bit| bit).map_or(0, |last| last + 1);
        self.bits.truncate(length);
        self.bits
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #[test]
        fn reads_back_within_a_bit_of_the_entropy(symbols in prop::collection::vec(0..4usize, 0..200)) {
            let weights = [1, 700, 9, 290];
            let mut writer = Channel::writer();
            for &symbol in &symbols {
                writer.choose(&weights, symbol);
            }
            let entropy: f64 = symbols.iter().map(|&s| (1000.0 / f64::from(weights[s])).log2()).sum();
            prop_assert!((f64::from(writer.cost()) / 256.0 - entropy).abs() < 0.02);
            let code = writer.finish();
            prop_assert!(code.len() as f64 <= entropy + 1.0);
            let mut reader = Channel::reader(code);
            let read: Vec<usize> = symbols.iter().map(|_| reader.choose(&weights, 0)).collect();
            prop_assert_eq!(read, symbols);
        }
    }
}
