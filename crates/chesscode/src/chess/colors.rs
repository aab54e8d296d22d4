//! Where the light and the dark men stand, whatever they are.

use super::Board;
use crate::{
    board::{Cell, Color, Diagram, Figure, Kind, Piece, Role, Square},
    coding::bits::members,
};

/// The squares of each colour's men, White's first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Colors(pub [u64; 2]);

impl Colors {
    /// Those of an 8×8 board, whatever its pieces.
    pub fn of(diagram: &Diagram) -> Option<Colors> {
        Board::try_from(&diagram.with_pawns_for(|_| true)).ok().as_ref().map(Colors::from)
    }

    pub fn occupied(self) -> u64 {
        self.0[0] | self.0[1]
    }

    pub fn get(self, square: u8) -> Option<Color> {
        Color::ALL.into_iter().find(|&color| self.0[color as usize] >> square & 1 == 1)
    }

    pub fn with(self, square: u8, color: Option<Color>) -> Colors {
        let put = |own: Color| {
            self.0[own as usize] & !(1 << square) | u64::from(color == Some(own)) << square
        };
        Colors(Color::ALL.map(put))
    }

    /// As it is, and turned by one, two and three quarters.
    pub fn turns(self) -> [Colors; 4] {
        let [light, dark] = self.0.map(|set| {
            let quarter = shakmaty::Bitboard(set).rotate_90().0;
            [set, quarter, set.reverse_bits(), quarter.reverse_bits()]
        });
        std::array::from_fn(|turn| Colors([light[turn], dark[turn]]))
    }

    /// With an [unnamed](Piece::unnamed) man on each of its squares.
    pub fn to_diagram(self) -> Diagram {
        let mut diagram = Diagram::default();
        for color in Color::ALL {
            for square in members(self.0[color as usize]) {
                diagram.set(Square::from_number(square), Cell::Piece(Piece::unnamed(color)));
            }
        }
        diagram
    }
}

impl From<&Board> for Colors {
    fn from(board: &Board) -> Colors {
        Colors(Color::ALL.map(|color| board.by_color(color)))
    }
}

impl Piece {
    /// A man on a real board, of which only the colour is known. It is the disc `X`.
    pub fn unnamed(color: Color) -> Piece {
        Piece::new(Figure::upright(color, Kind::Id('X', None)), None)
    }

    /// Whether it is [unnamed](Piece::unnamed).
    pub fn is_unnamed(&self) -> bool {
        *self == Piece::unnamed(self.home())
    }
}

impl Diagram {
    /// Whether any of its men is [unnamed](Piece::unnamed).
    pub fn has_unnamed(&self) -> bool {
        self.pieces().any(|(_, piece)| piece.man().is_none() && piece.is_unnamed())
    }

    /// With a pawn of its colour in the place of each piece that is picked.
    pub fn with_pawns_for(&self, is_picked: fn(&Piece) -> bool) -> Diagram {
        let mut diagram = self.clone();
        for (square, piece) in self.pieces().filter(|(_, piece)| is_picked(piece)) {
            diagram.set(square, Role::Pawn.of(piece.home()).into());
        }
        diagram
    }
}
