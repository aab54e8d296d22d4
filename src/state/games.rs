//! The games in hand, usually one, and which of their positions is on the board.

use std::sync::Arc;

use chesscode::{board::Document, game::Game, message::BOARD_LIMIT};

/// Never empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Games {
    list: Arc<[Game]>,
    place: usize,
    node: usize,
}

impl Games {
    /// A game from the start position opens at its end, and one that is set up at its start.
    pub fn new(list: Vec<Game>) -> Option<Games> {
        (!list.is_empty()).then(|| Games { list: list.into(), place: 0, node: 0 }.showing(0))
    }

    pub fn all(&self) -> &Arc<[Game]> {
        &self.list
    }

    pub fn place(&self) -> usize {
        self.place
    }

    pub fn node(&self) -> usize {
        self.node
    }

    pub fn current(&self) -> &Game {
        &self.list[self.place]
    }

    pub fn showing(self, place: usize) -> Games {
        let place = place.min(self.list.len() - 1);
        Games { place, node: self.list[place].main_node(), ..self }
    }

    pub fn at(self, node: usize) -> Games {
        Games { node: node.min(self.current().plies().len()), ..self }
    }

    /// With one more, which is shown, unless it has that or is full.
    pub fn with(self, game: Game) -> Games {
        let mut list = self.list.to_vec();
        let place = list.iter().position(|other| *other == game).unwrap_or(list.len());
        list.extend((place == list.len() && place < BOARD_LIMIT).then_some(game));
        Games { list: list.into(), ..self }.showing(place)
    }

    /// With another game in place of the one in view.
    pub fn with_current(self, game: Game) -> Games {
        let (mut list, node) = (self.list.to_vec(), self.node);
        list[self.place] = game;
        Games { list: list.into(), ..self }.at(node)
    }

    pub fn position(&self) -> Document {
        self.current().position(self.node)
    }
}
