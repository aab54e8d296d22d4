//! An arithmetic coder in fixed-width integers.
//!
//! A code is the shortest binary fraction inside the final interval, so it never ends in a zero,
//! and a reader supplies zeros past its end.

use super::bits;

const PRECISION: u32 = 62;
const ONE: u64 = 1 << PRECISION;

/// One end of the coder. A model is written once against this, and serves both directions:
/// each call takes the symbol to write, which a reader ignores, and returns the symbol coded.
///
/// A reader also writes what it reads, so it can tell whether its code is the one for those symbols.
#[derive(Clone, Debug)]
pub(crate) struct Channel {
    written: Vec<u8>,
    /// The interval's lower end. Above its `PRECISION` bits are the `pending` ones, and then a carry.
    low: u128,
    /// How many bits have left the interval, and are not yet among those written.
    pending: u32,
    range: u64,
    source: Option<Source>,
}

/// The code that is being read.
#[derive(Clone, Debug)]
struct Source {
    bytes: Vec<u8>,
    /// The code's distance above the interval's lower end.
    distance: u64,
    /// The bits that follow, from the highest on. There are `64 - pending` of them.
    ahead: u64,
}

impl Source {
    /// The distance, and after it the bits that follow.
    #[inline(always)]
    fn window(&self) -> u128 {
        u128::from(self.distance) << 64 | u128::from(self.ahead)
    }

    /// The 64 bits from this place on.
    fn bits_at(&self, place: usize) -> u64 {
        let (mut window, rest) = ([0; 16], self.bytes.get(place / 8..).unwrap_or_default());
        window.iter_mut().zip(rest).for_each(|(copy, &byte)| *copy = byte);
        (u128::from_be_bytes(window) << (place % 8) >> 64) as u64
    }
}

/// How often a range must be doubled to be over half of `ONE`.
#[inline(always)]
fn doublings(range: u64) -> u32 {
    (range - 1).leading_zeros() - (64 - PRECISION)
}

/// What a coder has written.
#[derive(Debug)]
pub(crate) struct Code {
    /// Padded with zeros. The empty code is one zero.
    pub bytes: Vec<u8>,
    pub bits: usize,
}

impl Channel {
    pub fn writer() -> Channel {
        Channel { written: Vec::with_capacity(32), low: 0, pending: 0, range: ONE, source: None }
    }

    pub fn reader(code: &[bool]) -> Channel {
        Channel::reader_of_bytes(bits::pack(code))
    }

    pub fn reader_of_bytes(bytes: Vec<u8>) -> Channel {
        let mut source = Source { bytes, distance: 0, ahead: 0 };
        source.distance = source.bits_at(0) >> (64 - PRECISION);
        source.ahead = source.bits_at(PRECISION as usize);
        Channel { source: Some(source), ..Channel::writer() }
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
    #[inline(always)]
    pub fn flag(&mut self, [no, yes]: [u32; 2], flag: bool) -> bool {
        self.flag_out_of(u64::from(no) + u64::from(yes), yes, flag)
    }

    /// The same, but without a division if the total is a constant.
    #[inline(always)]
    pub fn flag_out_of(&mut self, total: u64, yes: u32, flag: bool) -> bool {
        let step = self.range / total;
        let (no, yes) = (step * (total - u64::from(yes)), step * u64::from(yes));
        let flag = self.source.as_ref().map_or(flag, |source| source.distance >= no && yes > 0);
        if flag {
            self.narrow(no, yes.max(1))
        } else {
            self.narrow(0, no.max(1))
        }
        flag
    }

    /// Codes flags out of 2^16 until one is set, and returns its label. Each comes as a label, the weight of
    /// "yes" and the flag to write. A "no" leaves the lower end where it is, so only the range is kept up.
    #[inline(always)]
    pub fn first_yes<T>(&mut self, flags: impl Iterator<Item = (T, u32, bool)>) -> Option<T> {
        // Two copies of the loop, neither of which asks at each flag whether it reads.
        if self.source.is_some() { self.run::<true, T>(flags) } else { self.run::<false, T>(flags) }
    }

    #[inline(always)]
    fn run<const READS: bool, T>(
        &mut self,
        flags: impl Iterator<Item = (T, u32, bool)>,
    ) -> Option<T> {
        let window = |channel: &Channel| channel.source.as_ref().map_or(0, Source::window);
        let (mut range, mut shifted, mut pending, mut code) =
            (self.range, 0, self.pending, window(self));
        for (label, yes, flag) in flags {
            if pending + shifted >= 64 - 16 {
                self.double(std::mem::take(&mut shifted));
                self.flush();
                (pending, code) = (self.pending, window(self));
            }
            let no = (range >> 16) * u64::from((1 << 16) - yes);
            if if READS { (code << (shifted % 64) >> 64) as u64 >= no } else { flag } {
                self.double(shifted);
                self.narrow(no, (range >> 16) * u64::from(yes));
                return Some(label);
            }
            range = no << doublings(no);
            shifted += doublings(no);
        }
        self.double(shifted);
        self.range = range;
        None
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
        let point = |source: &Source| (source.distance / step).min(total - 1);
        let symbol = self.source.as_ref().map(point).map_or(symbol, find);
        let (start, weight) = span(symbol);
        debug_assert!(weight > 0, "symbol {symbol} cannot be coded");
        self.narrow(step * start, (step * weight).max(1));
        symbol
    }

    /// Takes a part of the interval, and doubles it until it is over half of `ONE`.
    #[inline(always)]
    fn narrow(&mut self, offset: u64, range: u64) {
        let shift = doublings(range);
        if self.pending + shift > 64 {
            self.flush();
        }
        (self.low, self.range) = (self.low + u128::from(offset), range << shift);
        if let Some(source) = &mut self.source {
            // No writer leaves a code in the sliver that rounding cuts off the top.
            source.distance = (source.distance - offset).min(range - 1);
        }
        self.double(shift);
    }

    /// Doubles all but the range, fewer than 64 times.
    #[inline(always)]
    fn double(&mut self, times: u32) {
        self.low <<= times % 64;
        self.pending += times;
        if let Some(source) = &mut self.source {
            let window = source.window() << (times % 64);
            (source.distance, source.ahead) = ((window >> 64) as u64, window as u64);
        }
    }

    /// Writes the carry, and the pending bits that make whole bytes.
    #[cold]
    fn flush(&mut self) {
        if self.low >> (PRECISION + self.pending) != 0 {
            for byte in self.written.iter_mut().rev() {
                *byte = byte.wrapping_add(1);
                if *byte != 0 {
                    break;
                }
            }
        }
        while self.pending >= 8 {
            self.pending -= 8;
            self.written.push((self.low >> (PRECISION + self.pending)) as u8);
        }
        self.low %= 1 << (PRECISION + self.pending);
        let next = PRECISION as usize + self.shifts();
        self.source.iter_mut().for_each(|source| source.ahead = source.bits_at(next));
    }

    /// How many bits have left the interval.
    fn shifts(&self) -> usize {
        self.written.len() * 8 + self.pending as usize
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
        self.shifts() as u32 * 256 + 255 - logarithm
    }

    /// How many of the code's first bits are the same whatever is coded next.
    pub fn settled(&self) -> usize {
        let [lowest, highest] = [0, self.range - 1].map(|offset| self.clone().point(offset));
        let same = lowest.iter().zip(&highest).take_while(|(low, high)| low == high).count();
        same * 8 + lowest.get(same).map_or(0, |low| (low ^ highest[same]).leading_zeros() as usize)
    }

    /// All the bits of the point that is this far above the interval's lower end.
    fn point(mut self, offset: u64) -> Vec<u8> {
        self.low += u128::from(offset);
        self.flush();
        let rest = self.low << (128 - PRECISION - self.pending);
        self.written.extend(&rest.to_be_bytes()[..9]);
        self.written
    }

    /// Ends the coder, and returns the code of all that it has coded.
    pub fn into_code(self) -> Code {
        // The roundest point is the lower end itself, or else where the ends' bits first differ.
        let low = self.low as u64 % ONE;
        let high = low + self.range - 1;
        let roundest = match low.checked_sub(1) {
            Some(below) => high >> (below ^ high).ilog2() << (below ^ high).ilog2(),
            None => 0,
        };
        let mut bytes = self.point(roundest - low);
        let last = bytes.iter().rposition(|&byte| byte != 0).unwrap_or(0);
        bytes.truncate(last + 1);
        Code { bits: last * 8 + 8 - bytes[last].trailing_zeros().min(7) as usize, bytes }
    }

    /// The same bit by bit. The empty code has none.
    pub fn finish(self) -> Vec<bool> {
        bits::trimmed(&bits::unpack(&self.into_code().bytes)).to_vec()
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
            let mut reader = Channel::reader(&code);
            let read: Vec<usize> = symbols.iter().map(|_| reader.choose(&weights, 0)).collect();
            prop_assert_eq!(read, symbols);
            prop_assert_eq!(reader.finish(), code);
        }
    }
}
