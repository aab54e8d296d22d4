//! The work as it leaves the page. Only [`Desk::outgoing`](super::Desk::outgoing) hands it out.

use chesscode::{
    board::{Document, Mark},
    game::Game,
    link::Link,
    message::Scheme,
};

use super::{Origin, Work};

/// Why the board must not be passed on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Withheld {
    #[error("this board is not your message yet")]
    Unwritten,
    #[error("this board is not under your passphrase")]
    OtherPassphrase,
}

/// How much of the work a link holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extent {
    Position,
    Game,
    All,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outgoing {
    pub(super) work: Work,
    pub(super) drawn: Vec<Mark>,
    /// Whether a message needs all of its games.
    pub(super) is_one_message: bool,
    /// The scheme of the text in the message box, if there is one.
    pub(super) scheme: Option<Scheme>,
}

impl Outgoing {
    pub fn work(&self) -> &Work {
        &self.work
    }

    /// The extents that differ, the smallest first.
    pub fn extents(&self) -> Vec<Extent> {
        let game = self.work.games.is_some().then_some(Extent::Game);
        let all = (self.work.count() > 1).then_some(Extent::All);
        [Extent::Position].into_iter().chain(game).chain(all).collect()
    }

    /// The game in view, and not the rest of its file. Boards are all in sight, beside their numbers.
    pub fn usual_extent(&self) -> Extent {
        match (self.work.count(), &self.work.games) {
            (1, None) => Extent::Position,
            (count, Some(_)) if count == 1 || !self.is_one_message => Extent::Game,
            _ => Extent::All,
        }
    }

    /// A puzzle's words stay out of it, since they have its answers.
    pub fn link(&self, extent: Extent) -> Link {
        let mut link =
            Link { brief: Default::default(), others: Vec::new(), stage: 0, ..self.work.link() };
        match (extent, &self.work.games) {
            (Extent::All, _) => {}
            (Extent::Game, Some(games)) => {
                (link.games, link.cursor) = (vec![games.current().clone()], (0, games.node()))
            }
            _ => {
                let board = self.work.boards.current().clone();
                (link.boards, link.games, link.cursor) = (vec![board], Vec::new(), (0, 0))
            }
        }
        link
    }

    /// The work as a puzzle's maker has it, with every stage and answer.
    pub fn puzzle(&self) -> Link {
        let mut link = Link { puzzle: false, ..self.work.link() };
        link.brief.scheme = self.scheme;
        link
    }

    /// The position in view, without what might give its answer away: EPD's moves, and the arrows
    /// that came with a game.
    pub fn board_for_a_task(&self) -> Document {
        let mut board = Document { operations: Vec::new(), ..self.work.boards.current().clone() };
        if self.work.games.is_some() {
            board.marks.retain(|mark| !mark.is_line() || self.drawn.contains(mark));
            board.last_move = None;
        }
        board
    }

    /// The position in view, for a worksheet.
    pub fn task(&self) -> Origin {
        match &self.work.games {
            Some(games) => {
                let marked = Some(self.board_for_a_task());
                Origin::Game(games.current().clone().into(), games.node(), marked)
            }
            None => Origin::Board(self.work.boards.current().clone(), self.work.style.surface()),
        }
    }

    /// One for each board or game.
    pub fn tasks(&self) -> Vec<Origin> {
        let of_game = |game: &Game| Origin::Game(game.clone().into(), game.main_node(), None);
        let of_board = |board: &Document| Origin::Board(board.clone(), self.work.style.surface());
        match &self.work.games {
            Some(games) if games.all().len() > 1 => games.all().iter().map(of_game).collect(),
            Some(_) => vec![self.task()],
            None => self.work.boards.all().iter().map(of_board).collect(),
        }
    }

    /// Work from the list of saved diagrams, which passed the gate when it was saved.
    pub fn of_saved(work: Work) -> Outgoing {
        Outgoing { work, drawn: Vec::new(), is_one_message: false, scheme: None }
    }
}
