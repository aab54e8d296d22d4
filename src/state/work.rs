//! What a link or a saved diagram holds.

use chesscode::{
    board::{Color, Diagram, Document, Mark, Square},
    game::Game,
    import::Item,
    link::{Link, Parameters},
    message::Hidden,
    puzzle::Brief,
    render::Style,
    verdict::Carriers,
};

use super::{Boards, Games};

/// The boards or games, and how they look. It never holds a passphrase, or the text of a message
/// that is hidden in them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Work {
    pub boards: Boards,
    pub style: Style,
    /// Whether the message stays hidden until the solver asks.
    pub puzzle: bool,
    pub brief: Brief,
    /// While there are games, the only board is a position of one of them.
    pub games: Option<Games>,
    /// The other stages of its trail, and how many of them come before it.
    pub others: Vec<Link>,
    pub stage: usize,
}

/// The parts of a document that a game decides.
fn play(document: &Document) -> (&Diagram, Color, &[Square], Option<Square>, u32, u32) {
    (
        &document.diagram,
        document.turn,
        &document.castling,
        document.en_passant,
        document.halfmove,
        document.fullmove,
    )
}

/// Whether games differ in no more than their words and marks.
pub(super) fn have_same_moves(one: &[Game], other: &[Game]) -> bool {
    one.len() == other.len()
        && one.iter().zip(other).all(|(one, other)| one.plies() == other.plies())
}

impl Work {
    /// How many boards or games it has.
    pub fn count(&self) -> usize {
        self.games.as_ref().map_or(self.boards.all().len(), |games| games.all().len())
    }

    /// Which of them is in view.
    pub fn place(&self) -> usize {
        self.games.as_ref().map_or(self.boards.place(), Games::place)
    }

    pub fn select(&mut self, place: usize) {
        match self.games.clone() {
            Some(games) => self.show(games.showing(place)),
            None => self.boards.select(place),
        }
    }

    /// The board in view as it is drawn and exported: with arrows for EPD's best moves.
    pub fn pictured(&self) -> Document {
        let mut board = self.boards.current().clone();
        if !self.style.hides_best_moves {
            board.marks.extend(board.move_arrows());
        }
        board
    }

    /// Puts in the boards or games of a message.
    pub(super) fn hold(&mut self, hidden: Hidden) {
        match hidden {
            Hidden::Boards(boards) => {
                self.games = None;
                self.boards.refill(boards);
            }
            Hidden::Games(games) => {
                Games::new(games).into_iter().for_each(|games| self.show(games))
            }
        }
    }

    pub(super) fn hidden(&self) -> Hidden {
        match &self.games {
            Some(games) => Hidden::Games(games.all().to_vec()),
            None => Hidden::Boards(self.boards.all().to_vec()),
        }
    }

    /// Whether it has the same pieces or moves as other work, and so the same message.
    pub fn carries_as(&self, other: &Work) -> bool {
        let [one, other] = [self, other].map(Work::carriers);
        one.boards == other.boards && have_same_moves(&one.games, &other.games)
    }

    /// Whether other work differs in no more than which board or position is in view.
    pub fn is_but_a_view_of(&self, other: &Work) -> bool {
        let [one, other] = [self, other].map(|work| {
            let mut work = work.clone();
            if work.games.is_none()
                || work.losses(&Work { boards: Boards::default(), ..work.clone() }).is_empty()
            {
                work.select(0);
            }
            work
        });
        one == other
    }

    /// Puts a position of these games on the board. The caption stays.
    pub fn show(&mut self, games: Games) {
        self.boards.refill(vec![games.position()]);
        self.games = Some(games);
    }

    /// A variant's lines go with its letters, so that the next board is not drawn with a river.
    pub fn leave_variant(&mut self, before: &Document) {
        if !before.letters.is_empty() && self.boards.current().letters.is_empty() {
            self.style = self.style.chequered();
        }
    }

    /// Leaves the game if the board is no longer its position. Arrows and rings go into the game.
    pub fn settle(&mut self) {
        let Some(games) = self.games.take() else { return };
        let (board, position) = (self.boards.current(), games.position());
        if self.boards.all().len() > 1 || play(board) != play(&position) {
            return;
        }
        let lines: Vec<Mark> = board.marks.iter().filter(|mark| mark.is_line()).cloned().collect();
        let is_kept = lines.len() == position.marks.len()
            && lines.iter().all(|mark| position.marks.contains(mark));
        self.games = Some(if is_kept {
            games
        } else {
            let mut game = games.current().clone();
            game.set_marks(games.node(), &lines);
            games.with_current(game)
        });
    }

    /// All of it that bears on the message.
    pub fn carriers(&self) -> Carriers {
        let Some(games) = &self.games else {
            return Hidden::Boards(self.boards.all().to_vec()).into();
        };
        let mut carriers = Carriers::default();
        for (place, game) in games.all().iter().enumerate() {
            // A game that is set up counts as a board, and the user chooses which.
            let is_board = place == games.place() && game.is_set_up();
            let item =
                if is_board { Item::Position(games.position()) } else { Item::Game(game.clone()) };
            // Only a moment can be past a game's end.
            drop(carriers.add(item, None, None));
        }
        carriers
    }

    /// Its keys as it is stored.
    pub(super) fn to_parameters(&self) -> Parameters {
        let mut keys = self.link().to_parameters();
        if self.boards.place() > 0 {
            keys.put("at", self.boards.place() + 1);
        }
        keys
    }

    pub fn link(&self) -> Link {
        let mut link = Link::new(self.boards.all().to_vec(), self.style.clone());
        (link.puzzle, link.brief) = (self.puzzle, self.brief.clone());
        (link.others, link.stage) = (self.others.clone(), self.stage);
        if let Some(games) = &self.games {
            (link.games, link.cursor) = (games.all().to_vec(), (games.place(), games.node()));
        }
        link
    }
}

impl From<Link> for Work {
    fn from(link: Link) -> Work {
        let games =
            Games::new(link.games).map(|games| games.showing(link.cursor.0).at(link.cursor.1));
        let mut work = Work {
            boards: Boards::new(link.boards),
            style: link.style,
            puzzle: link.puzzle,
            brief: link.brief,
            games,
            others: link.others,
            stage: link.stage,
        };
        work.settle();
        work
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::state::{Edit, Pairing};

    #[test]
    fn a_game_survives_its_link_and_a_mark_but_not_an_edit() {
        let mut work = Work::default();
        work.show(
            Games::new(vec!["1. e4 { a & b } e5 (1... c5) *".parse().unwrap()]).unwrap().at(3),
        );
        assert_eq!(Work::from(work.link().to_string().parse::<Link>().unwrap()), work);
        let square = "d4".parse().unwrap();
        let mark = chesscode::board::Mark::between(square, square, Default::default());
        for (edit, stays) in [
            (Edit::ToggleMark(mark), true),
            (Edit::Place(square, "wpawn".parse().unwrap(), Pairing::Off), false),
        ] {
            *work.boards.current_mut() = edit.apply(work.boards.current()).0;
            work.settle();
            assert_eq!(
                (work.games.is_some(), work.boards.current().last_move.is_some()),
                (stays, stays)
            );
        }
    }
}
