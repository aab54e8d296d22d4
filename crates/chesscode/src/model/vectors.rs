//! The choice of the widest vectors that the processor has, and a small layer of a network in them.
//!
//! Only code that is inlined into [`widest`] is compiled for them, hence all the `inline(always)` in the models.

pub(crate) use fearless_simd::Simd;
use fearless_simd::{i8x16, i8x32, i16x16, i32x8, prelude::*};

/// Runs an expression with `$simd` as the proof of this processor's vectors, which is found at run time.
macro_rules! widest {
    ($simd:pat => $body:expr) => {
        fearless_simd::dispatch!(fearless_simd::Level::new(), $simd => $body)
    };
}
pub(crate) use widest;

/// The sums of a hidden layer of up to 48 units.
pub(super) type Sums = [i16; 48];

/// A signed byte for each of them.
pub(super) type Row = [u8; 48];

#[inline(always)]
fn widened<S: Simd>(simd: S, weights: &[u8]) -> i16x16<S> {
    let bytes = i8x16::from_slice(simd, bytemuck::cast_slice(weights));
    let doubled: i8x32<S> = bytes.combine(bytes);
    doubled.widen().0
}

/// Sums while they are in registers.
#[derive(Clone, Copy)]
pub(super) struct Layer<S: Simd>([i16x16<S>; 3]);

impl<S: Simd> Layer<S> {
    #[inline(always)]
    pub fn load(simd: S, sums: &Sums) -> Layer<S> {
        Layer([
            i16x16::from_slice(simd, &sums[..16]),
            i16x16::from_slice(simd, &sums[16..32]),
            i16x16::from_slice(simd, &sums[32..]),
        ])
    }

    #[inline(always)]
    fn of(simd: S, row: &Row) -> Layer<S> {
        Layer([widened(simd, &row[..16]), widened(simd, &row[16..32]), widened(simd, &row[32..])])
    }

    #[inline(always)]
    pub fn sums(self) -> Sums {
        bytemuck::cast([self.0[0].to_array(), self.0[1].to_array(), self.0[2].to_array()])
    }

    #[inline(always)]
    pub fn plus(self, row: &Row) -> Layer<S> {
        let ([a, b, c], [x, y, z]) = (self.0, Layer::of(self.0[0].simd, row).0);
        Layer([a + x, b + y, c + z])
    }

    /// With 0 for each sum below that.
    #[inline(always)]
    pub fn rectified(self) -> Layer<S> {
        Layer([self.0[0].max(0), self.0[1].max(0), self.0[2].max(0)])
    }

    /// Eight numbers that add up to the sum of its products with a row.
    #[inline(always)]
    pub fn dot(self, row: &Row) -> i32x8<S> {
        let ([a, b, c], [x, y, z]) = (self.0, Layer::of(self.0[0].simd, row).0);
        a.pairwise_dot_product(x) + b.pairwise_dot_product(y) + c.pairwise_dot_product(z)
    }
}
