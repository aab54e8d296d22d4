//! A grid of cells.

use std::fmt;

use super::{Color, Man, Piece, Role, Size, Square};

/// What a square holds.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub enum Cell {
    /// Nothing.
    #[default]
    Empty,
    /// The square is not part of the board.
    Hole,
    /// A piece.
    Piece(Piece),
}

impl Cell {
    /// The piece, if there is one.
    pub fn piece(&self) -> Option<&Piece> {
        match self {
            Cell::Piece(piece) => Some(piece),
            _ => None,
        }
    }
}

impl From<Man> for Cell {
    fn from(man: Man) -> Cell {
        Cell::Piece(man.into())
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Cell::Empty => f.write_str("empty"),
            Cell::Hole => f.write_str("hole"),
            Cell::Piece(piece) => piece.fmt(f),
        }
    }
}

/// A board of any size with its pieces and holes.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Diagram {
    size: Size,
    cells: Vec<Cell>,
}

impl Diagram {
    /// A board without pieces.
    pub fn empty(size: Size) -> Diagram {
        Diagram::from_cells(size, (0..size.area()).map(|_| Cell::Empty).collect())
    }

    /// The orthodox start position.
    pub fn start() -> Diagram {
        use Role::{Bishop, King, Knight, Pawn, Queen, Rook};
        let mut diagram = Diagram::empty(Size::ORTHODOX);
        for (file, role) in (0..).zip([Rook, Knight, Bishop, Queen, King, Bishop, Knight, Rook]) {
            for color in Color::ALL {
                diagram.set(Square::new(file, color.pick(0, 7)), role.of(color).into());
                diagram.set(Square::new(file, color.pick(1, 6)), Pawn.of(color).into());
            }
        }
        diagram
    }

    /// A stand-in that allocates nothing, for a reader to replace.
    pub(crate) fn placeholder() -> Diagram {
        Diagram { size: Size::NONE, cells: Vec::new() }
    }

    /// Takes one cell a square, in the order of [`Size::squares`].
    pub(crate) fn from_cells(size: Size, cells: Vec<Cell>) -> Diagram {
        debug_assert_eq!(cells.len(), size.area());
        Diagram { size, cells }
    }

    /// Its files and ranks.
    pub fn size(&self) -> Size {
        self.size
    }

    fn index(&self, square: Square) -> Option<usize> {
        let index =
            usize::from(square.rank) * usize::from(self.size.files()) + usize::from(square.file);
        self.size.contains(square).then_some(index)
    }

    /// What stands on a square. Squares off the board are holes.
    pub fn get(&self, square: Square) -> &Cell {
        self.index(square).map_or(&Cell::Hole, |index| &self.cells[index])
    }

    /// Fills a square and returns what was there, or `None` if it is off the board.
    pub fn set(&mut self, square: Square, cell: Cell) -> Option<Cell> {
        self.index(square).map(|index| std::mem::replace(&mut self.cells[index], cell))
    }

    pub(crate) fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// The orthodox man on a square, if one stands there.
    pub fn man(&self, square: Square) -> Option<Man> {
        self.get(square).piece()?.man()
    }

    /// Every piece with its square, from a1 upwards.
    pub fn pieces(&self) -> impl Iterator<Item = (Square, &Piece)> {
        self.size
            .squares()
            .zip(&self.cells)
            .filter_map(|(square, cell)| Some((square, cell.piece()?)))
    }
}

impl Default for Diagram {
    fn default() -> Diagram {
        Diagram::empty(Size::ORTHODOX)
    }
}
