//! What a piece becomes when it goes into a hand.

use super::{Attribute, Cell, Color, Document, Figure, Piece, Role, Square};

impl Document {
    /// Adds a piece to a player's hand, in that player's colour and no longer promoted. Returns what was
    /// added, or `None` if the hand is full.
    pub fn add_to_hand(&mut self, piece: &Piece, color: Color) -> Option<Piece> {
        let held = match piece.parts() {
            _ if piece.has(Attribute::PROMOTED) => Role::Pawn.of(color).into(),
            (front, None) => {
                let kind = self.letters.unpromoted(&front.kind);
                Piece::new(Figure { color, kind, ..front }, None)
            }
            (front, partner) if front.color == color => Piece::new(front, partner),
            (front, partner) => Piece::new(front, partner).with_colors_swapped(),
        };
        self.hands.get_or_insert_default().add(held.clone()).then_some(held)
    }

    /// Moves the piece on a square into a player's hand, as [`Document::add_to_hand`] does.
    pub fn take_into_hand(&mut self, square: Square, color: Color) -> Option<Piece> {
        let held = self.add_to_hand(&self.diagram.get(square).piece()?.clone(), color)?;
        self.diagram.set(square, Cell::Empty);
        Some(held)
    }
}
