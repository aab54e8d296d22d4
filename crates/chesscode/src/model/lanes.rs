//! Eight sets of squares at once, and what men on them attack.

use fearless_simd::{i16x8, mask16x8, prelude::*, u64x8};

use crate::chess::file_mask;

pub(crate) const LANES: usize = 8;
pub(super) type Sets<S> = u64x8<S>;
/// A small number for each lane.
pub(super) type Numbers<S> = i16x8<S>;

/// A step of so many files to the right and ranks up.
pub(super) type Step = (i8, i8);
pub(super) const LINES: [Step; 4] = [(1, 0), (-1, 0), (0, 1), (0, -1)];
pub(super) const DIAGONALS: [Step; 4] = [(1, 1), (-1, 1), (1, -1), (-1, -1)];
pub(super) const JUMPS: [Step; 8] =
    [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];

/// The squares on which a step can end.
#[inline(always)]
pub(super) const fn ends((right, _): Step) -> u64 {
    !match right {
        ..=-2 => file_mask(7) | file_mask(6),
        -1 => file_mask(7),
        0 => 0,
        1 => file_mask(0),
        2.. => file_mask(0) | file_mask(1),
    }
}

/// Moves squares by a number of places, from one rank's end into the next.
#[inline(always)]
fn shifted<S: Simd>(sets: Sets<S>, places: i8) -> Sets<S> {
    if places > 0 { sets << places as u32 } else { sets >> -places as u32 }
}

#[inline(always)]
pub(super) fn stepped<S: Simd>(sets: Sets<S>, step: Step) -> Sets<S> {
    shifted(sets, step.0 + 8 * step.1) & ends(step)
}

/// What men attack in one direction. Each round doubles the distance that they have come.
#[inline(always)]
fn ray<S: Simd>(men: Sets<S>, empty: Sets<S>, step: Step) -> Sets<S> {
    let (places, one) = (step.0 + 8 * step.1, empty & ends(step));
    let two = one & shifted(one, places);
    let four = two & shifted(two, 2 * places);
    let men = men | one & shifted(men, places);
    let men = men | two & shifted(men, 2 * places);
    stepped(men | four & shifted(men, 4 * places), step)
}

// Wasm has one kind of vector, so it need not pay for a copy at each call.
#[cfg_attr(not(target_family = "wasm"), inline(always))]
pub(super) fn along_lines<S: Simd>(men: Sets<S>, empty: Sets<S>) -> Sets<S> {
    let [a, b, c, d] = LINES;
    ray(men, empty, a) | ray(men, empty, b) | ray(men, empty, c) | ray(men, empty, d)
}

#[cfg_attr(not(target_family = "wasm"), inline(always))]
pub(super) fn along_diagonals<S: Simd>(men: Sets<S>, empty: Sets<S>) -> Sets<S> {
    let [a, b, c, d] = DIAGONALS;
    ray(men, empty, a) | ray(men, empty, b) | ray(men, empty, c) | ray(men, empty, d)
}

#[inline(always)]
pub(super) fn sideways<S: Simd>(men: Sets<S>) -> Sets<S> {
    stepped(men, (1, 0)) | stepped(men, (-1, 0))
}

#[inline(always)]
pub(super) fn by_jumps<S: Simd>(men: Sets<S>) -> Sets<S> {
    let (near, far) = (sideways(men), stepped(men, (2, 0)) | stepped(men, (-2, 0)));
    near << 16 | near >> 16 | far << 8 | far >> 8
}

#[inline(always)]
pub(super) fn by_steps<S: Simd>(men: Sets<S>) -> Sets<S> {
    let row = sideways(men) | men;
    sideways(men) | row << 8 | row >> 8
}

/// These squares, and all that are above them if `up` is 1, or below them if it is −1.
#[inline(always)]
pub(super) fn filled<S: Simd>(sets: Sets<S>, up: i8) -> Sets<S> {
    let sets = sets | shifted(sets, 8 * up);
    let sets = sets | shifted(sets, 16 * up);
    sets | shifted(sets, 32 * up)
}

#[inline(always)]
pub(super) fn is_empty<S: Simd>(sets: Sets<S>) -> mask16x8<S> {
    sets.simd.cast_mask64x8_to_mask16x8(sets.simd_eq(0))
}

/// 1 where it is so, and otherwise 0.
#[inline(always)]
pub(super) fn flag<S: Simd>(is_so: mask16x8<S>) -> Numbers<S> {
    let simd = is_so.token();
    is_so.select(Numbers::splat(simd, 1), Numbers::splat(simd, 0))
}

/// One bit for each set that meets `squares`, the first highest.
#[inline(always)]
pub(super) fn meets<S: Simd, const N: usize>(sets: [Sets<S>; N], squares: Sets<S>) -> Numbers<S> {
    let mut bits = Numbers::splat(squares.simd, 0);
    for set in sets {
        bits = bits + bits + flag(!is_empty(set & squares));
    }
    bits
}

#[inline(always)]
pub(super) fn count<S: Simd>(sets: Sets<S>) -> Numbers<S> {
    let (low, high) = sets.count_ones().split();
    let (low, high) = low.narrow(high).split();
    low.narrow(high).bitcast()
}

/// How many of the thresholds each number reaches.
#[inline(always)]
pub(super) fn grade<S: Simd, const N: usize>(
    numbers: Numbers<S>,
    thresholds: [i16; N],
) -> Numbers<S> {
    let mut grades = Numbers::splat(numbers.simd, 0);
    for threshold in thresholds {
        grades += flag(numbers.simd_ge(threshold));
    }
    grades
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::{
        board::{Color, Role},
        chess::attacks,
        coding::bits::members,
        model::vectors::widest,
    };

    fn all_at_once<S: Simd>(simd: S, men: u64, occupied: u64) -> [u64; 4] {
        let (men, empty) = (Sets::splat(simd, men), Sets::splat(simd, !occupied));
        [by_jumps(men), along_diagonals(men, empty), along_lines(men, empty), by_steps(men)]
            .map(|sets| sets[0])
    }

    proptest! {
        #[test]
        fn sets_attack_what_their_men_do([a, b, c, d]: [u64; 4]) {
            let (men, occupied) = (a & b & c & d, a & b);
            let one_by_one = [Role::Knight, Role::Bishop, Role::Rook, Role::King].map(|role| {
                members(men).fold(0, |all, square| all | attacks(role.of(Color::White), square, occupied))
            });
            prop_assert_eq!(widest!(simd => all_at_once(simd, men, occupied)), one_by_one);
        }
    }
}
