//! Which castling and en passant rights a board allows.

use super::{Cell, Color, Diagram, Document, Role, Square};

/// A side of the king.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Wing {
    King,
    Queen,
}

impl Wing {
    /// The four rights, in the order `KQkq`.
    pub const RIGHTS: [(Color, Wing); 4] = [
        (Color::White, Wing::King),
        (Color::White, Wing::Queen),
        (Color::Black, Wing::King),
        (Color::Black, Wing::Queen),
    ];

    pub fn letter(self, color: Color) -> char {
        color.cased(if self == Wing::King { 'K' } else { 'Q' })
    }
}

impl Diagram {
    fn on_back_rank(&self, color: Color, role: Role) -> impl DoubleEndedIterator<Item = Square> {
        let rank = self.size().back_rank(color);
        let squares = (0..self.size().files()).map(move |file| Square::new(file, rank));
        squares.filter(move |&square| self.man(square) == Some(role.of(color)))
    }

    /// The king, if exactly one stands on its back rank.
    pub(crate) fn castling_king(&self, color: Color) -> Option<Square> {
        let mut kings = self.on_back_rank(color, Role::King);
        kings.next().filter(|_| kings.next().is_none())
    }

    /// The right that the rook on this square could hold.
    pub(crate) fn castling_right(&self, rook: Square) -> Option<(Color, Wing)> {
        let color = self.man(rook).filter(|man| man.role == Role::Rook)?.color;
        let king = self.castling_king(color).filter(|king| king.rank == rook.rank)?;
        Some((color, if rook.file > king.file { Wing::King } else { Wing::Queen }))
    }

    /// The outermost rook on a wing, which is the one that `K` or `Q` means in a FEN.
    pub(crate) fn outer_rook(&self, color: Color, wing: Wing) -> Option<Square> {
        let king = self.castling_king(color)?;
        let mut rooks = self.on_back_rank(color, Role::Rook);
        match wing {
            Wing::King => rooks.next_back().filter(|rook| rook.file > king.file),
            Wing::Queen => rooks.next().filter(|rook| rook.file < king.file),
        }
    }

    /// Whether the side that is not to move could just have stepped a pawn over this square.
    pub(crate) fn allows_en_passant(&self, turn: Color, square: Square) -> bool {
        let [pawn, passed, home] =
            turn.pick([4, 5, 6], [3, 2, 1]).map(|r| Square::new(square.file, r));
        self.size().ranks() == 8
            && square == passed
            && self.man(pawn) == Some(Role::Pawn.of(!turn))
            && [passed, home].iter().all(|&square| *self.get(square) == Cell::Empty)
    }
}

impl Document {
    /// Drops the rights that the board does not allow, and all but one on each wing.
    pub(crate) fn drop_impossible_rights(&mut self) {
        let mut kept: Vec<Square> = Vec::new();
        for &rook in &self.castling {
            let right = self.diagram.castling_right(rook);
            if right.is_some()
                && kept.iter().all(|&other| self.diagram.castling_right(other) != right)
            {
                kept.insert(kept.partition_point(|&other| other < rook), rook);
            }
        }
        self.castling = kept;
        self.en_passant = self.en_passant.filter(|&s| self.diagram.allows_en_passant(self.turn, s));
    }
}
