//! The trained weights.

use std::sync::OnceLock;

use super::question::layout::{BYTES, HIDDEN, INPUTS, OUTPUTS};

static INSTALLED: OnceLock<Table> = OnceLock::new();

/// The weights of version 1, as signed bytes.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Table(&'static [u8]);

impl Table {
    /// The copy inside the program. The page never calls this, which keeps it out of the first load.
    pub fn embedded() -> Table {
        Table(include_bytes!("../../../assets/models/positions-1.bin"))
    }

    /// The table, unless this is the page and it has not fetched it yet.
    pub fn available() -> Option<Table> {
        if cfg!(all(feature = "web", target_arch = "wasm32")) {
            INSTALLED.get().copied()
        } else {
            Some(Table::embedded())
        }
    }

    /// A table that was fetched, if it has the right length.
    pub fn fetched(bytes: Vec<u8>) -> Option<Table> {
        (bytes.len() == BYTES).then(|| Table(bytes.leak()))
    }

    /// Makes this the [available](Table::available) table in the browser.
    pub fn install(self) {
        INSTALLED.get_or_init(|| self);
    }

    pub(super) fn input(self, row: usize) -> &'static [u8] {
        &self.0[row * HIDDEN..][..HIDDEN]
    }

    pub(super) fn output(self, row: usize) -> &'static [u8] {
        self.input(INPUTS + row)
    }

    pub(super) fn feature(self, place: u16) -> u8 {
        self.0[(INPUTS + OUTPUTS) * HIDDEN + usize::from(place)]
    }
}
