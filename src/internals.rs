//! What the model trainer and the fuzz targets need. None of it is stable.

pub use crate::model::positions::{Fact, Question, layout};
use crate::{
    board::Document,
    chess::Position,
    model::positions::{self, Oracle},
};

/// A position in a game that is being replayed.
#[derive(Clone, Copy, Debug)]
pub struct Game(Position);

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

    fn answer(&mut self, question: &Question, truth: bool) -> bool {
        self.0.question(question, truth);
        truth
    }

    fn learn(&mut self, fact: Fact) {
        self.0.fact(fact);
    }
}

impl Game {
    /// The start position.
    pub fn start() -> Game {
        Game(Position::try_from(&Document::start()).expect("the start position is orthodox"))
    }

    /// The position after a legal move.
    pub fn after(&self, uci: &str) -> Option<Game> {
        self.0.after(uci).map(Game)
    }

    /// Shows the position to a learner, unless it is one that the model leaves to the escape.
    pub fn teach(&self, learner: &mut impl Learner) {
        if positions::covers(&self.0) {
            positions::interview(&mut Teacher(learner), &self.0.with_legal_en_passant());
        }
    }
}

/// Opens a link, and gives the fragment that the editor would write for it.
pub fn reopen_link(text: &str) -> Option<String> {
    crate::share::Work::from_address(text).ok().map(|work| work.fragment())
}

/// Opens stored data, and gives what would be stored again.
pub fn reopen_stored(text: &str) -> Option<String> {
    crate::share::Stored::parse(text).ok().map(|stored| stored.to_string())
}

/// The positions that a file holds.
pub fn read_file(bytes: &[u8]) -> Vec<Document> {
    use crate::notation::file::{Entry, PositionFile};
    let document = |(_, entry)| {
        if let Entry::Position(Ok(reading)) = entry { Some(reading.document) } else { None }
    };
    PositionFile::new(bytes, None).flatten().filter_map(document).collect()
}
