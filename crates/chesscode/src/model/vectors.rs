//! The inner loops of the networks, sixteen signed bytes at a time: SSE2 or NEON natively, and SIMD in wasm.

use wide::{i8x16, i16x16, i32x8};

#[inline(always)]
fn widened(weights: &[u8; 16]) -> i16x16 {
    i16x16::from_i8x16(bytemuck::cast::<_, i8x16>(*weights))
}

/// Adds a row of weights to sums, of which there are a multiple of sixteen.
#[inline(always)]
pub(super) fn add<const N: usize>(sums: &mut [i16; N], weights: &[u8; N]) {
    for (sums, weights) in sums.as_chunks_mut().0.iter_mut().zip(weights.as_chunks().0) {
        *sums = (i16x16::from_array(*sums) + widened(weights)).to_array();
    }
}

/// The sum of the products of weights and values, with 0 for each value below that.
#[inline(always)]
pub(super) fn rectified_dot<const N: usize>(values: &[i16; N], weights: &[u8; N]) -> i32 {
    let mut total = i32x8::ZERO;
    for (values, weights) in values.as_chunks().0.iter().zip(weights.as_chunks().0) {
        total += i16x16::from_array(*values).max(i16x16::ZERO).dot(widened(weights));
    }
    total.reduce_add()
}
