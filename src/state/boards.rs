//! The list of boards, usually one, and which of them is in view.

use chesscode::{
    board::{Diagram, Document},
    message::BOARD_LIMIT,
};

/// Never empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Boards {
    documents: Vec<Document>,
    place: usize,
}

impl Boards {
    pub fn new(mut documents: Vec<Document>) -> Boards {
        if documents.is_empty() {
            documents.push(Document::default());
        }
        Boards { documents, place: 0 }
    }

    pub fn all(&self) -> &[Document] {
        &self.documents
    }

    pub fn place(&self) -> usize {
        self.place
    }

    pub fn current(&self) -> &Document {
        &self.documents[self.place]
    }

    pub fn current_mut(&mut self) -> &mut Document {
        &mut self.documents[self.place]
    }

    pub fn select(&mut self, place: usize) {
        self.place = place.min(self.documents.len() - 1);
    }

    /// Adds an empty board at the end, and shows it.
    pub fn add(&mut self) {
        self.documents.push(Document::default());
        self.select(usize::MAX);
    }

    /// Whether the user has added a board, and it is in view and still empty.
    pub fn awaits_one(&self) -> bool {
        self.documents.len() > 1 && self.current().diagram.pieces().next().is_none()
    }

    /// Where one more board of a message goes: where it is already, or on the board that awaits it,
    /// or past the end.
    pub fn place_for(&self, diagram: &Diagram) -> usize {
        let known = self.documents.iter().position(|board| board.diagram == *diagram);
        let free = if self.awaits_one() { self.place } else { self.documents.len() };
        known.unwrap_or(free.min(BOARD_LIMIT - 1))
    }

    /// Puts a board at a place, or on a new one if that is past the end, and shows it.
    pub fn put(&mut self, place: usize, board: Document) {
        if place >= self.documents.len() {
            self.add();
        }
        self.select(place);
        *self.current_mut() = board;
    }

    pub fn remove_current(&mut self) {
        if self.documents.len() > 1 {
            self.documents.remove(self.place);
            self.select(self.place);
        }
    }

    /// Puts in the boards of a message. The captions stay, and so does the place in view if it can.
    pub fn refill(&mut self, mut documents: Vec<Document>) {
        for (new, old) in documents.iter_mut().zip(&mut self.documents) {
            new.caption = std::mem::take(&mut old.caption);
        }
        let place = self.place;
        *self = Boards::new(documents);
        self.select(place);
    }
}

impl Default for Boards {
    fn default() -> Boards {
        Boards::new(Vec::new())
    }
}
