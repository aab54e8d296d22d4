//! A real board in front of a camera. The frames' odds are gathered until the check passes.

use chesscode_vision::{Extent, Sighting};

use super::{
    Scan,
    odds::across,
    real::{CONTENTS, Costs},
};
use crate::{
    board::{Color, Diagram, Square},
    chess::Colors,
    coding::bits::members,
    message::Key,
};

/// The readings that are tried in a minute, however many frames that has.
pub const TRIES_A_MINUTE: usize = 1 << 19;
/// One frame takes no more, so that it stays quick.
const MOST_A_FRAME: usize = 1 << 13;
/// One in so many may pass for a sealed board without its key.
const SHORT_SHARE: usize = 128;
/// A frame that differs from the earlier ones on more squares shows another board.
const MOST_DIFFERENT: u32 = 12;
/// The older frames count for at most so many, so that a man who is moved is soon seen.
const MEMORY: u32 = 3;
/// In thousandths of a nat. A man who is so unlikely on a square is not there.
const CERTAIN: u32 = 3000;

/// What would help the reader.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Help {
    MoreLight,
    WholeBoard,
    FromAbove,
    Closer,
}

impl Help {
    /// What a frame lacks, by its board, its width and height, and its brightness from 0 to 1.
    pub fn of(board: Option<&Sighting>, size: [u32; 2], brightness: f32) -> Option<Help> {
        let Some(Sighting { grid, extent: Extent::Whole, .. }) =
            board.filter(|_| brightness > 0.12)
        else {
            return Some(if brightness > 0.12 { Help::WholeBoard } else { Help::MoreLight });
        };
        let length = |[from, to]: [[f32; 2]; 2]| {
            let [from, to] = [from, to].map(|[across, down]| grid.point(across, down));
            let [x, y] = [0, 1].map(|axis| (to[axis] - from[axis]) * size[axis] as f32);
            (x * x + y * y).sqrt()
        };
        let [wide, deep] = [[[3.0, 4.0], [5.0, 4.0]], [[4.0, 3.0], [4.0, 5.0]]].map(length);
        match wide.min(deep) {
            // The sine of 55°.
            shorter if shorter < 0.82 * wide.max(deep) => Some(Help::FromAbove),
            shorter => (shorter < 40.0).then_some(Help::Closer),
        }
    }

    /// As a sentence.
    pub fn words(self) -> &'static str {
        match self {
            Help::MoreLight => "It needs more light.",
            Help::WholeBoard => "Get the whole board into view.",
            Help::FromAbove => "Hold the camera more from above.",
            Help::Closer => "Move closer.",
        }
    }
}

/// What the frames so far have shown of one real board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Watch {
    /// They are turned as the last frame was.
    costs: Option<Costs>,
    frames: u32,
}

/// The quarter turn of one placement that is most like another, and on how many squares they differ.
fn best_turn(turned: Colors, fixed: Colors) -> (usize, u32) {
    let differ = |one: Colors| (one.0[0] ^ fixed.0[0] | one.0[1] ^ fixed.0[1]).count_ones();
    turned
        .turns()
        .map(differ)
        .into_iter()
        .enumerate()
        .min_by_key(|&(_, count)| count)
        .unwrap_or_default()
}

fn turned_square(square: u8, turn: usize) -> u8 {
    Colors([1 << square, 0]).turns()[turn].0[0].trailing_zeros() as u8
}

impl Watch {
    /// Adds a frame's [colours](Sighting::colors), and tries as many readings as the milliseconds since
    /// the frame before have earned.
    pub fn see(&mut self, colors: &[[f32; 3]], milliseconds: u32, key: Option<&Key>) -> Scan {
        let mut new = Costs::of(colors);
        let old = self.costs.take().map(|old| (best_turn(old.likeliest(), new.likeliest()), old));
        match old.filter(|((_, different), _)| *different <= MOST_DIFFERENT) {
            Some(((turn, _), old)) => {
                let weight = self.frames.min(MEMORY);
                for (square, old) in (0..64).zip(old.0) {
                    let costs = &mut new.0[usize::from(turned_square(square, turn))];
                    *costs =
                        std::array::from_fn(|at| (costs[at] + old[at] * weight) / (weight + 1));
                }
                self.frames += 1;
            }
            None => self.frames = 1,
        }
        let tries = (milliseconds.min(1000) as usize * TRIES_A_MINUTE / 60_000).min(MOST_A_FRAME);
        self.costs.insert(new).scan(Extent::Whole, [tries, tries / SHORT_SHARE], key)
    }

    /// The gathered odds, in the form of a sighting's colours.
    pub fn colors(&self) -> Option<Vec<[f32; 3]>> {
        let Costs(costs) = self.costs.as_ref()?;
        let odds = |place| {
            costs[usize::from(across(place, Color::White))]
                .map(|cost| (cost as f32 / -1000.0).exp())
        };
        Some((0..64).map(odds).collect())
    }

    /// The squares of a diagram on which the board surely has something else, with what that is. The
    /// board may be seen from any side. There is no answer until a few frames have shown it.
    pub fn differences(&self, wanted: &Diagram) -> Option<Vec<(Square, Option<Color>)>> {
        let costs = self.costs.as_ref().filter(|_| self.frames >= MEMORY)?;
        let (wanted, seen) = (Colors::of(wanted)?, costs.likeliest());
        let turn = best_turn(wanted, seen).0;
        let differs = |square: u8| {
            let there = turned_square(square, turn);
            let content = CONTENTS.iter().position(|&one| one == wanted.get(square))?;
            (costs.extra(there, content) > CERTAIN)
                .then(|| (Square::from_number(square), seen.get(there)))
        };
        Some(members(u64::MAX).filter_map(differs).collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::message::{self, Scheme};

    /// A frame in which some squares, by their numbers, are confidently wrong.
    fn frame(colors: Colors, wrong: impl Fn(u8) -> bool) -> Vec<[f32; 3]> {
        let odds = |square: u8| {
            let truth = CONTENTS.iter().position(|&one| one == colors.get(square)).unwrap();
            let shown = (truth + usize::from(wrong(square))) % 3;
            std::array::from_fn(|content| if content == shown { 0.998 } else { 0.001 })
        };
        (0..64).map(|place| odds(place ^ 56)).collect()
    }

    #[test]
    fn frames_from_several_sides_read_together_what_none_does_alone() {
        let board = message::encode("Under the mat", Scheme::Tabletop, None).unwrap().remove(0);
        let (turns, mut watch) = (Colors::of(&board.diagram).unwrap().turns(), Watch::default());
        let frames = [0, 1, 2].map(|turn| frame(turns[turn], |square| square % 13 == turn as u8));
        assert!(frames.iter().all(|frame| !Watch::default().see(frame, 200, None).is_checked));
        let scans = frames.map(|frame| watch.see(&frame, 200, None));
        assert_eq!((scans[2].is_checked, &scans[2].diagram), (true, &turns[2].to_diagram()));
    }

    #[test]
    fn a_wrong_square_is_named_as_the_diagram_has_it() {
        let (start, mut watch) = (Diagram::start(), Watch::default());
        let seen = Colors::of(&start).unwrap().with(12, None).with(28, Some(Color::White));
        for _ in 0..MEMORY {
            assert_eq!(watch.differences(&start), None);
            watch.see(&frame(seen.turns()[1], |_| false), 200, None);
        }
        let [e2, e4] = ["e2", "e4"].map(|name| name.parse().unwrap());
        assert_eq!(watch.differences(&start), Some(vec![(e2, None), (e4, Some(Color::White))]));
    }
}
