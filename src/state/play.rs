//! Legal moves, played on the board in view.

use chesscode::{
    Status,
    board::{Role, Square},
    game::{Game, LegalMove, MoveError},
};

use super::{Boards, Games, Work};

/// Why a move was not played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unplayed {
    #[error("choose what the pawn becomes")]
    NeedsPromotion,
    #[error("no move can be played here. {0}")]
    NoMoves(String),
    #[error("it is {0}’s move")]
    OtherSide(&'static str),
    #[error(transparent)]
    Refused(#[from] MoveError),
}

impl Work {
    /// The games in hand, or a new one that starts at the board in view.
    fn games_to_play(&self) -> Option<Games> {
        self.games.clone().or_else(|| {
            let board = self.boards.current();
            let mut game = Game::at(board).filter(|_| board.hands.is_none())?;
            game.set_marks(0, &board.marks);
            Games::new(vec![game])
        })
    }

    pub fn legal_moves(&self) -> Vec<LegalMove> {
        self.games_to_play().map_or(Vec::new(), |games| games.current().moves(games.node()))
    }

    /// The games after a move.
    pub fn after(
        &self,
        from: Square,
        to: Square,
        promotion: Option<Role>,
    ) -> Result<Games, Unplayed> {
        let (board, moves) = (self.boards.current(), self.legal_moves());
        let Some(games) = self.games_to_play().filter(|_| !moves.is_empty()) else {
            return Err(Unplayed::NoMoves(match board.status() {
                Status::Quiet(_) | Status::Check(_) => {
                    "The rules of drops are not known.".to_owned()
                }
                status => status.to_string(),
            }));
        };
        let promotes =
            |one: &LegalMove| (one.from, one.to) == (from, to) && one.promotion.is_some();
        if promotion.is_none() && moves.iter().any(promotes) {
            return Err(Unplayed::NeedsPromotion);
        } else if board.diagram.man(from).is_some_and(|man| man.color != board.turn) {
            return Err(Unplayed::OtherSide(board.turn.player()));
        }
        let mut game = games.current().clone();
        let node = game.play(games.node(), LegalMove { from, to, promotion })?;
        Ok(games.with_current(game).at(node))
    }

    /// Shows games that may have begun at the board in view, whose caption stays.
    pub fn play_on(&mut self, games: Games) {
        self.boards = Boards::new(vec![self.boards.current().clone()]);
        self.show(games);
    }

    /// Removes the move that led to the position in view.
    pub fn take_back(&mut self) {
        if let Some(games) = self.games.clone() {
            let mut game = games.current().clone();
            let node = game.take_back(games.node());
            self.show(games.with_current(game).at(node));
        }
    }
}
