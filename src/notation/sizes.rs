//! How large each notation is over many positions.

use super::Notation;
use crate::{board::Document, chess::Position, phrase::decimal};

/// The tally of one notation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Tally {
    pub notation: Notation,
    pub written: u64,
    pub refused: u64,
    pub bits: u64,
    /// The sum of the sizes, each rounded up to whole bytes.
    pub bytes: u64,
    pub worst_bits: u64,
    /// For each part in [`Notation::drops`], the positions that lost something by it.
    pub lost: Vec<u64>,
}

impl Tally {
    pub const HEADINGS: [&str; 6] =
        ["Notation", "Mean bits", "Mean bytes", "Worst bits", "Refused", "Lost"];

    /// A row under [`Tally::HEADINGS`].
    pub fn cells(&self) -> [String; 6] {
        let size = |text: String| if self.written == 0 { "-".to_owned() } else { text };
        let lost = self.notation.drops().iter().zip(&self.lost).filter(|(_, count)| **count > 0);
        let lost: Vec<String> =
            lost.map(|(state, count)| format!("{} {count}", state.name())).collect();
        [
            self.notation.to_string(),
            size(decimal(self.bits, self.written, 1)),
            size(decimal(self.bytes, self.written, 2)),
            size(self.worst_bits.to_string()),
            self.refused.to_string(),
            if lost.is_empty() { "-".to_owned() } else { lost.join(", ") },
        ]
    }

    pub fn mean_bits(&self) -> Option<u64> {
        self.bits.checked_div(self.written)
    }
}

/// A tally for every notation.
#[derive(Clone, Debug)]
pub(crate) struct Sizes(Vec<Tally>);

impl Sizes {
    pub fn new() -> Sizes {
        let tally = |notation: Notation| {
            let lost = vec![0; notation.drops().len()];
            Tally { notation, written: 0, refused: 0, bits: 0, bytes: 0, worst_bits: 0, lost }
        };
        Sizes(Notation::all().map(tally).collect())
    }

    pub fn add(&mut self, document: &Document) {
        let position = Position::try_from(document).ok();
        for tally in &mut self.0 {
            let Ok(written) = tally.notation.measure(document) else {
                tally.refused += 1;
                continue;
            };
            tally.written += 1;
            tally.bits += written.bits as u64;
            tally.bytes += written.bits.div_ceil(8) as u64;
            tally.worst_bits = tally.worst_bits.max(written.bits as u64);
            for (count, state) in tally.lost.iter_mut().zip(tally.notation.drops()) {
                *count += u64::from(position.is_some_and(|position| state.matters_in(&position)));
            }
        }
    }

    /// Smallest first, but notations that refuse most positions last: their means are of other positions.
    pub fn ranked(&self) -> Vec<Tally> {
        let mut tallies = self.0.clone();
        tallies.sort_by_key(|tally| {
            (tally.refused > tally.written, tally.bits * 100 / tally.written.max(1))
        });
        tallies
    }
}
