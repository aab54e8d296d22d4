//! Movement diagrams.

use super::{Diagram, Document, Square};

/// Asks for the moves of the piece on a square to be drawn.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Movement {
    /// Where the piece stands. Nothing is drawn while that is empty.
    pub square: Square,
    /// A [`Betza`](super::Betza) string, or nothing for the piece's own moves.
    pub betza: String,
}

impl Document {
    /// Drops the movements whose squares no longer hold the piece that they had before a change.
    pub fn drop_movements_of_other_pieces(&mut self, before: &Diagram) {
        let now = &self.diagram;
        self.movements.retain(|Movement { square, .. }| now.get(*square) == before.get(*square));
    }
}
