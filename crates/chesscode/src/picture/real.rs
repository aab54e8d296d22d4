//! Real boards: the likeliest readings of their colours, which are put to tabletop's check.

use std::{cmp::Reverse, collections::BinaryHeap};

use chesscode_vision::Extent;

use super::{Basis, Scan, odds};
use crate::{
    board::{Color, Square},
    chess::Colors,
    message::{
        Key,
        tabletop_v1::{self, Odds},
    },
};

/// The readings that are tried for a still photo. docs/formats.md has the risk of a wrong text.
pub const PHOTO_TRIES: usize = 1 << 17;
/// Of those, so many may pass for a sealed board without its key.
const SHORT_LIST: usize = 1 << 12;
/// A square is doubtful if a second content costs less than this beyond the first.
const SURE: u32 = 1500;

pub(super) const CONTENTS: [Option<Color>; 3] = [None, Some(Color::White), Some(Color::Black)];

/// Each square's cost of holding each of `CONTENTS`, in thousandths of a nat, by the square's number.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct Costs(pub Vec<[u32; 3]>);

impl Costs {
    /// Takes probabilities in the picture's rows.
    pub fn of(colors: &[[f32; 3]]) -> Costs {
        let square = |number| {
            let odds = colors.get(usize::from(odds::across(number, Color::White)));
            odds.map_or([0; 3], |odds| odds.map(|odds| (-1000.0 * odds.max(1e-9).ln()) as u32))
        };
        Costs((0..64).map(square).collect())
    }

    fn cheapest(&self, square: u8) -> usize {
        (0..3).min_by_key(|&content| self.0[usize::from(square)][content]).unwrap_or(0)
    }

    /// What a content costs beyond the square's cheapest.
    pub fn extra(&self, square: u8, content: usize) -> u32 {
        let costs = self.0[usize::from(square)];
        costs[content] - costs[self.cheapest(square)]
    }

    pub fn likeliest(&self) -> Colors {
        (0..64).fold(Colors::default(), |all, square| {
            all.with(square, CONTENTS[self.cheapest(square)])
        })
    }

    /// Every reading, the likeliest first.
    pub fn readings(&self) -> impl Iterator<Item = Colors> + use<> {
        let best = self.likeliest();
        let others = (0..64).flat_map(|square| (0..3).map(move |content| (square, content)));
        let mut changes: Vec<(u32, u8, usize)> = others
            .filter(|&(square, content)| content != self.cheapest(square))
            .map(|(square, content)| (self.extra(square, content), square, content))
            .collect();
        changes.sort_unstable();
        // A set of changes is its cost, its last one, and the board after the others. It leads to the
        // sets that have the next change in place of the last, and beside it.
        let mut sets = BinaryHeap::from([(Reverse(changes[0].0), 0, best.0)]);
        let next = move || {
            loop {
                let (Reverse(cost), last, before) = sets.pop()?;
                let ((own, square, content), before) = (changes[last], Colors(before));
                let is_free = before.get(square) == best.get(square);
                let after = before.with(square, CONTENTS[content]);
                if let Some(&(more, ..)) = changes.get(last + 1) {
                    sets.push((Reverse(cost - own + more), last + 1, before.0));
                    sets.extend(is_free.then_some((Reverse(cost + more), last + 1, after.0)));
                }
                if is_free {
                    return Some(after);
                }
            }
        };
        std::iter::once(best).chain(std::iter::from_fn(next))
    }

    /// The likeliest reading, and its doubts.
    pub fn glance(&self, extent: Extent) -> Scan {
        let is_doubtful =
            |&square: &u8| (0..3).filter(|&content| self.extra(square, content) < SURE).count() > 1;
        Scan {
            diagram: self.likeliest().to_diagram(),
            view: Color::White,
            basis: Basis::Real,
            doubts: (0..64).filter(is_doubtful).map(Square::from_number).collect(),
            extent,
            is_checked: false,
        }
    }

    /// Tries so many readings, of which the first `short` may do without a key.
    pub fn scan(&self, extent: Extent, [tries, short]: [usize; 2], key: Option<&Key>) -> Scan {
        let passes = |&(tried, colors): &(usize, Colors)| {
            tabletop_v1::passes(colors, if tried < short { Odds::Short } else { Odds::Long }, key)
        };
        match self.readings().take(tries).enumerate().find(passes) {
            Some((_, colors)) => Scan {
                diagram: colors.to_diagram(),
                doubts: Vec::new(),
                is_checked: true,
                ..self.glance(Extent::Whole)
            },
            None => self.glance(extent),
        }
    }

    pub fn scan_photo(&self, extent: Extent, key: Option<&Key>) -> Scan {
        self.scan(extent, [PHOTO_TRIES, SHORT_LIST], key)
    }
}

/// How many readings of a real board's [colours](chesscode_vision::Sighting::colors) are likelier
/// than this one, if it is among those that are tried for a photo.
pub fn place_of(colors: &[[f32; 3]], truth: &crate::board::Diagram) -> Option<usize> {
    let truth = Colors::of(truth)?;
    Costs::of(colors).readings().take(PHOTO_TRIES).position(|reading| reading == truth)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn readings_come_once_each_and_the_likeliest_first() {
        let odds = |place: usize| [0.9, 0.001 * place as f32 + 0.01, 0.0003 * (64 - place) as f32];
        let costs = Costs::of(&(0..64).map(odds).collect::<Vec<_>>());
        let readings: Vec<Colors> = costs.readings().take(20_000).collect();
        let cost = |reading: &Colors| -> u32 {
            let content = |square| reading.get(square).map_or(0, |color| 1 + color as usize);
            (0..64).map(|square| costs.extra(square, content(square))).sum()
        };
        assert!(readings.iter().map(cost).is_sorted());
        let distinct: std::collections::BTreeSet<_> = readings.iter().map(|one| one.0).collect();
        assert_eq!(distinct.len(), readings.len());
        let singles = readings.iter().filter(|one| one.occupied().count_ones() == 1);
        let last = cost(&readings[19_999]);
        let cheaper = (0..128).filter(|at| costs.extra(at / 2, 1 + usize::from(at % 2)) <= last);
        assert_eq!(singles.count(), cheaper.count());
    }
}
