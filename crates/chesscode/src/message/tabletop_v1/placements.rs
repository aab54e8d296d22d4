//! Numbers every placement of at most 16 light and 16 dark men: 2^91.6 of them.
//!
//! The order is by the number of men, the number of dark ones, which of the men are dark, and then
//! the occupied squares.

use std::sync::LazyLock;

use crate::{
    chess::Colors,
    coding::subsets::{binomial, binomials, colex_set, expand},
};

const ARMY: u32 = 16;

/// Each number of men and of dark ones among them, in order, with its count of placements.
fn groups() -> impl Iterator<Item = (u32, u32, u128)> {
    (0..=2 * ARMY).flat_map(|men| {
        (men.saturating_sub(ARMY)..=men.min(ARMY)).map(move |dark| {
            (men, dark, u128::from(binomial(men, dark)) * u128::from(binomial(64, men)))
        })
    })
}

/// The first number of each group, by its light and its dark men.
static STARTS: LazyLock<[[u128; 17]; 17]> = LazyLock::new(|| {
    let (mut starts, mut next) = ([[0; 17]; 17], 0);
    for (men, dark, count) in groups() {
        starts[(men - dark) as usize][dark as usize] = next;
        next += count;
    }
    starts
});

/// A search ranks millions of boards, so both colex ranks are summed in one pass.
pub(super) fn rank(colors: Colors) -> Option<u128> {
    let [light, dark] = colors.0.map(|set| set.count_ones() as usize);
    let (start, table) = (STARTS.get(light)?.get(dark)?, binomials());
    let (mut rest, mut squares, mut shades, mut darks) = (colors.occupied(), 0, 0, 0);
    for man in 0..light + dark {
        let square = rest.trailing_zeros() as usize % 64;
        let is_dark = colors.0[1] >> square & 1;
        darks += is_dark as usize;
        squares += table[square][man + 1];
        shades += table[man][darks] * is_dark;
        rest &= rest - 1;
    }
    Some(start + u128::from(shades) * u128::from(table[64][light + dark]) + u128::from(squares))
}

/// The placement with this number, if there are that many.
pub(super) fn placement(number: u128) -> Option<Colors> {
    let start = |men, dark| STARTS[(men - dark) as usize][dark as usize];
    let (men, dark, _) = groups().find(|&(men, dark, count)| number < start(men, dark) + count)?;
    let (rest, squares) = (number - start(men, dark), u128::from(binomial(64, men)));
    let occupied = colex_set((rest % squares) as u64, men);
    let dark = expand(colex_set((rest / squares) as u64, dark), occupied);
    Some(Colors([occupied & !dark, dark]))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn there_are_two_to_the_91_6() {
        let total: u128 = groups().map(|(.., count)| count).sum();
        assert!(((total as f64).log2() - 91.6).abs() < 0.05);
        assert_eq!((placement(total), rank(Colors([0x1ffff, 0]))), (None, None));
    }

    proptest! {
        #[test]
        fn every_number_has_its_own_placement(number in 0..1u128 << 91, shift in 0..91) {
            prop_assert_eq!(rank(placement(number >> shift).unwrap()), Some(number >> shift));
        }
    }
}
