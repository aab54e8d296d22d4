//! One state of the work, with all that Undo restores beside it.

use chesscode::{
    board::{Document, Mark},
    game::Game,
    import::Item,
};

use super::{Boards, Edit, Games, Lineage, Pairing, Review, Work};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Step {
    pub work: Work,
    pub pairing: Pairing,
    pub review: Review,
    /// Counts the times that the work was replaced as a whole.
    pub start: usize,
    /// The text that it holds, as far as that is known.
    pub lineage: Option<Lineage>,
    /// Which opening of a file it came from, and the number there of its first board or game.
    pub source: Option<(usize, usize)>,
    /// The marks that the user drew. In a game, others came with it and may show a solution.
    pub drawn: Vec<Mark>,
}

impl Step {
    pub fn new(work: Work, pairing: Pairing) -> Step {
        Step { work, pairing, ..Step::default() }
    }

    /// Whether going from one to the other would show the user anything.
    pub fn looks_like(&self, other: &Step) -> bool {
        (&self.work, self.pairing, &self.review) == (&other.work, other.pairing, &other.review)
    }

    /// Edits the board in view, and says what happened.
    pub fn edit(&mut self, edit: &Edit) -> String {
        if let Edit::ToggleMark(mark) = edit {
            self.drawn.push(mark.clone());
        }
        let remark;
        (*self.work.boards.current_mut(), remark) = edit.apply(self.work.boards.current());
        remark
    }

    /// For a change that puts in other boards. Pairs would only get in the way of correcting them.
    pub fn replace(&mut self, change: impl FnOnce(&mut Work)) {
        let before = self.work.boards.current().clone();
        change(&mut self.work);
        self.work.leave_variant(&before);
        *self = Step { work: std::mem::take(&mut self.work), start: self.start, ..Step::default() };
    }

    /// Starts over with other work.
    pub fn open(&mut self, work: Work) {
        *self = Step { work, start: self.start + 1, ..Step::default() };
    }

    /// Starts over with these boards, in the same style. In a trail, they are the boards of the stage in view.
    pub fn open_boards(&mut self, boards: Vec<Document>) {
        let (boards, style) = (Boards::new(boards), self.work.style.clone());
        self.replace(|work| {
            let Work { others, stage, brief, .. } = std::mem::take(work);
            let brief = if others.is_empty() { Default::default() } else { brief };
            *work = Work { boards, style, others, stage, brief, ..Work::default() };
        });
        self.start += 1;
    }

    pub fn open_games(&mut self, games: Games) {
        self.open_boards(Vec::new());
        self.work.style = self.work.style.chequered();
        self.work.show(games);
    }

    /// Starts over with boards, with games, or with a puzzle at its task. Beside games, a position
    /// is a game without moves.
    pub fn open_items(&mut self, items: Vec<Item>) {
        let as_game = |item: &Item| {
            item.clone().into_game().ok().or_else(|| Game::at(&item.clone().into_board()))
        };
        let games = match &items[..] {
            [Item::Exercise(exercise)] if let Some(game) = exercise.game() => {
                Games::new(vec![game.clone()]).map(|games| games.at(exercise.lead_in))
            }
            _ if items.iter().all(|item| item.moves().is_none()) => None,
            _ => items.iter().map(as_game).collect::<Option<_>>().and_then(Games::new),
        };
        match games {
            Some(games) => self.open_games(games),
            None => self.open_boards(items.into_iter().map(Item::into_board).collect()),
        }
    }

    /// Adds boards or games to those of a long message.
    pub fn add_parts(&mut self, items: Vec<Item>) {
        for item in items {
            match (&self.work.games, item.moves()) {
                (Some(games), Some(game)) => self.work.show(games.clone().with(game.clone())),
                _ => {
                    let board = item.into_board();
                    self.work.boards.put(self.work.boards.place_for(&board.diagram), board);
                }
            }
        }
    }

    pub fn remove_board(&mut self) {
        if self.work.boards.all().len() > 1 {
            self.review.remove(self.work.boards.place());
            self.work.boards.remove_current();
        }
    }

    /// The number in its file of the board or game in view.
    pub fn number_in(&self, opening: usize) -> Option<usize> {
        self.source.filter(|source| source.0 == opening).map(|(_, first)| first + self.work.place())
    }

    /// Makes the rest agree with a change of the work.
    pub(super) fn follow(&mut self, before: &Step) {
        self.work.settle();
        if self.review == before.review && self.work.count() >= before.work.count() {
            self.review.follow(&before.work, &self.work);
        }
        if self.source == before.source && self.work.count() != before.work.count() {
            self.source = None;
        }
        if self.work.carries_as(&before.work) {
            self.lineage = self.lineage.or(before.lineage);
        } else if self.lineage == before.lineage {
            self.lineage = before.lineage.and_then(Lineage::edited);
        }
    }
}
