//! What the model trainers need. None of it is stable.

pub use crate::model::{
    moves_v1::{MOVE_FEATURES, book_row, layout as move_layout},
    positions_v1::{Fact, Question, layout},
};
use crate::{
    chess::{Move, Play},
    model::{
        lanes::LANES,
        moves_v1::{Situation, move_rows},
        positions_v1::{self, Oracle, Placement},
        vectors::{Simd, widest},
    },
};

/// Sees a position the way the model does.
pub trait Learner {
    /// A question, with its true answer.
    fn question(&mut self, question: &Question, truth: bool);
    /// Something that later questions may rest on.
    fn fact(&mut self, fact: Fact);
}

struct Teacher<'a, L>(&'a mut L);

impl<L: Learner> Oracle for Teacher<'_, L> {
    fn toss(&mut self, truth: bool) -> bool {
        truth
    }

    fn answer(&mut self, _: impl Simd, question: &Question, truth: bool) -> bool {
        self.0.question(question, truth);
        truth
    }

    fn find(
        &mut self,
        simd: impl Simd,
        placement: &Placement,
        mut squares: impl Iterator<Item = u8>,
        truth: u64,
    ) -> Option<u8> {
        squares.find(|&square| {
            self.answer(simd, &placement.question(placement.seen(square)), truth >> square & 1 == 1)
        })
    }

    fn learn(&mut self, _: impl Simd, fact: Fact) {
        self.0.fact(fact);
    }
}

/// A game that is being replayed.
#[derive(Clone, Debug)]
pub struct Replay {
    play: Play,
    /// The last four moves.
    history: Vec<Move>,
}

/// A position as the model of moves sees it.
#[derive(Debug)]
pub struct Choice {
    /// The rows of the position.
    pub shared: Vec<u16>,
    /// The rows of each legal move.
    pub moves: Vec<[u16; MOVE_FEATURES]>,
    /// Each move's key in the opening book.
    pub book_keys: Option<Vec<u32>>,
    /// Which odds of ending apply.
    pub ending: usize,
}

impl Replay {
    /// The start position.
    pub fn start() -> Replay {
        Replay { play: Play::start(), history: Vec::new() }
    }

    /// The place of a move among the legal ones, and the game after it.
    pub fn after(&self, uci: &str) -> Option<(usize, Replay)> {
        let played = self.play.find(uci)?;
        let history = [&self.history[self.history.len().saturating_sub(3)..], &[played]].concat();
        Some((
            self.play.moves().iter().position(|&legal| legal == played)?,
            Replay { play: self.play.after(played), history },
        ))
    }

    /// Shows the position to a learner, unless it is one that the model leaves to the escape.
    pub fn teach(&self, learner: &mut impl Learner) {
        let position = self.play.position();
        if positions_v1::covers(&position) {
            widest!(simd => positions_v1::ask_all(simd, &mut Teacher(learner), &position));
        }
    }

    /// The choice that the mover has.
    pub fn choice(&self) -> Choice {
        let (situation, legal) = (Situation::new(&self.play, &self.history), self.play.moves());
        let rows_of = |moves: &[Move]| {
            let rows = widest!(simd => move_rows(simd, &situation, &self.play, moves));
            (0..moves.len()).map(move |lane| rows.map(|rows| rows[lane]))
        };
        Choice {
            shared: situation.rows(),
            moves: legal.chunks(LANES).flat_map(rows_of).collect(),
            book_keys: situation.book_keys(&legal),
            ending: situation.ending(),
        }
    }
}
