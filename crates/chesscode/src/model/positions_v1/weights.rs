//! The trained weights.

use super::inputs::layout::{BYTES, HIDDEN, INPUTS, OUTPUTS};
use crate::model::vectors::Row;

/// The weights of version 1, as signed bytes.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Weights(&'static [u8; BYTES]);

impl Weights {
    /// The checksum of the only file that there is.
    pub const CHECKSUM: u32 = 0x766d576f;

    pub fn of(file: &'static [u8]) -> Option<Weights> {
        file.try_into().ok().map(Weights)
    }

    /// The copy inside the program. The page never calls this, which keeps it out of the first load.
    pub fn embedded() -> Weights {
        Weights(include_bytes!("../../../assets/models/positions-1.bin"))
    }

    /// A row, and after it the bytes that fill its last vector.
    #[inline(always)]
    pub(super) fn input(self, row: usize) -> &'static Row {
        self.0[row * HIDDEN..].first_chunk().expect("the file has its checksum")
    }

    #[inline(always)]
    pub(super) fn output(self, row: usize) -> &'static Row {
        self.input(INPUTS + row)
    }

    #[inline(always)]
    pub(super) fn feature(self, place: u16) -> i32 {
        (self.0[(INPUTS + OUTPUTS) * HIDDEN + usize::from(place)] as i8).into()
    }
}
