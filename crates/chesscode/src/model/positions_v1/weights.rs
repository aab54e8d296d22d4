//! The trained weights.

use super::inputs::layout::{HIDDEN, INPUTS, OUTPUTS};

pub(super) const PADDED: usize = HIDDEN.next_multiple_of(16);

/// The weights of version 1, as signed bytes.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Weights(pub &'static [u8]);

impl Weights {
    /// The checksum of the only file that there is.
    pub const CHECKSUM: u32 = 0x766d576f;

    /// The copy inside the program. The page never calls this, which keeps it out of the first load.
    pub fn embedded() -> Weights {
        Weights(include_bytes!("../../../assets/models/positions-1.bin"))
    }

    /// A row, and after it the bytes that fill its last vector.
    #[inline]
    pub(super) fn input(self, row: usize) -> &'static [u8; PADDED] {
        self.0[row * HIDDEN..].first_chunk().expect("the file has its checksum")
    }

    #[inline]
    pub(super) fn output(self, row: usize) -> &'static [u8; PADDED] {
        self.input(INPUTS + row)
    }

    pub(super) fn feature(self, place: u16) -> u8 {
        self.0[(INPUTS + OUTPUTS) * HIDDEN + usize::from(place)]
    }
}
