//! The weights of each role's placement, laid out so that one step serves all squares.

use std::{array::from_fn, sync::OnceLock};

use super::{
    Weights,
    inputs::layout::{HIDDEN, ROLE_FEATURES},
};

/// Single weights are kept with this added, so that none is negative.
pub(super) const BIAS: i16 = 128;

/// A weight for each square, as the side sees it.
pub(super) type BySquare = [u8; 64];

/// The weights of a feature's values, in `N` vectors.
pub(super) type ByValue<const N: usize> = [[u8; 16]; N];

/// The fields follow the features in their order. Parts of a feature that are the same for all squares come first.
#[repr(C, align(64))]
pub(super) struct Tables {
    /// For each two hidden units, their two weights in each square's output row.
    pub output: [[[i16; 32]; 4]; HIDDEN / 2],
    /// By whether more men than one are left.
    pub squares: [BySquare; 2],
    /// For pawns, by those left and whether one is on the file. For others, by the phase and the king's wing.
    pub usual: [[BySquare; 2]; 8],
    /// These two are by the turn.
    pub attacked: [ByValue<3>; 2],
    pub attacking: [ByValue<2>; 2],
    pub defending: ByValue<2>,
    /// For each king and its file, fifteen ranks with the king on the middle one. Then for a king yet to be placed.
    pub kings: [[[u8; 120]; 9]; 2],
    pub neighbours: [ByValue<1>; 8],
    pub pawns: ByValue<5>,
    /// By the phase.
    pub mobility: [ByValue<1>; 3],
    pub twins: ByValue<1>,
    /// By the turn.
    pub checks: [ByValue<1>; 2],
}

/// The single weights of one role, feature after feature.
struct Features(Weights, usize);

impl Features {
    /// The next feature, as its weight for each value. There is none past its last.
    fn next(&mut self, count: usize) -> impl Fn(usize) -> u8 + use<> {
        let Features(weights, first) = *self;
        self.1 += count;
        move |value| {
            if value < count {
                (weights.feature((first + value) as u16) + i32::from(BIAS)) as u8
            } else {
                0
            }
        }
    }

    /// The next feature, whose last part has `LAST` values and is the same for all squares.
    fn by_value<const N: usize, const LAST: usize>(&mut self, count: usize) -> [ByValue<N>; LAST] {
        let weight = self.next(count * LAST);
        from_fn(|last| from_fn(|high| from_fn(|low| weight((high * 16 + low) * LAST + last))))
    }
}

impl Tables {
    fn new(weights: Weights, role: usize) -> Tables {
        let mut features = Features(weights, role * ROLE_FEATURES);
        let (squares, usual) = (features.next(128), features.next(384));
        let output =
            |square, unit: usize| i16::from(weights.output(role * 64 + square)[unit] as i8);
        let usual = |first: usize, second: usize, square: usize| match role {
            0 => usual(((square % 8 * 8 + first) * 2 + second) * 3 + (square / 8).clamp(1, 3) - 1),
            _ => usual((square * 3 + first) * 2 + second),
        };
        Tables {
            output: from_fn(|pair| {
                from_fn(|block| from_fn(|lane| output(block * 16 + lane / 2, pair * 2 + lane % 2)))
            }),
            squares: from_fn(|more| from_fn(|square| squares(square * 2 + more))),
            usual: from_fn(|first| {
                from_fn(|second| from_fn(|square| usual(first, second, square)))
            }),
            attacked: features.by_value(48),
            attacking: features.by_value(32),
            defending: features.by_value::<2, 1>(32)[0],
            kings: from_fn(|_| {
                let weight = features.next(120);
                let place = |file: usize, at: usize| match file {
                    8 => 7,
                    _ => file.abs_diff(at % 8) * 15 + at / 8,
                };
                from_fn(|file| from_fn(|at| weight(place(file, at))))
            }),
            neighbours: from_fn(|_| features.by_value::<1, 1>(14)[0]),
            pawns: features.by_value::<5, 1>(72)[0],
            mobility: features.by_value(16),
            twins: features.by_value::<1, 1>(8)[0],
            checks: features.by_value(8),
        }
    }

    /// Those of a role. There is only one file of weights, so they are made once.
    #[inline(always)]
    pub fn of(weights: Weights, role: usize) -> &'static Tables {
        static ALL: OnceLock<Vec<Tables>> = OnceLock::new();
        &ALL.get_or_init(|| (0..6).map(|role| Tables::new(weights, role)).collect())[role]
    }
}
