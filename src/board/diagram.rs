//! A grid of cells.

use std::fmt;

use super::{Color, Man, Piece, Role, Square};

/// The files and ranks of a board, each from 1 to 36.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    files: u8,
    ranks: u8,
}

/// A size outside the limits.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a board has 1 to 36 files and ranks, not {files}×{ranks}")]
pub struct SizeError {
    files: usize,
    ranks: usize,
}

impl Size {
    /// The most files, and the most ranks.
    pub const LIMIT: u8 = 36;
    /// Eight by eight.
    pub const ORTHODOX: Size = Size { files: 8, ranks: 8 };
    pub(crate) const SINGLE: Size = Size { files: 1, ranks: 1 };

    /// Checks a size against the limits.
    pub fn new(files: usize, ranks: usize) -> Result<Size, SizeError> {
        let side = |n: usize| u8::try_from(n).ok().filter(|n| (1..=Size::LIMIT).contains(n));
        match (side(files), side(ranks)) {
            (Some(files), Some(ranks)) => Ok(Size { files, ranks }),
            _ => Err(SizeError { files, ranks }),
        }
    }

    /// The width in squares.
    pub fn files(self) -> u8 {
        self.files
    }

    /// The height in squares.
    pub fn ranks(self) -> u8 {
        self.ranks
    }

    /// Whether the square lies on a board of this size.
    pub fn contains(self, square: Square) -> bool {
        square.file < self.files && square.rank < self.ranks
    }

    /// Every square: a1, b1 and so on, rank by rank.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        (0..self.ranks)
            .flat_map(move |rank| (0..self.files).map(move |file| Square::new(file, rank)))
    }

    pub(crate) fn transposed(self) -> Size {
        Size { files: self.ranks, ranks: self.files }
    }

    pub(crate) fn area(self) -> usize {
        usize::from(self.files) * usize::from(self.ranks)
    }

    /// The square at a signed place, if that is on the board.
    pub(crate) fn square(self, file: i32, rank: i32) -> Option<Square> {
        Some(Square::new(file.try_into().ok()?, rank.try_into().ok()?))
            .filter(|&s| self.contains(s))
    }

    pub(crate) fn back_rank(self, color: Color) -> u8 {
        color.pick(0, self.ranks - 1)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}×{}", self.files, self.ranks)
    }
}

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
        Diagram { size: Size { files: 0, ranks: 0 }, cells: Vec::new() }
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
            usize::from(square.rank) * usize::from(self.size.files) + usize::from(square.file);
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

    pub(crate) fn man(&self, square: Square) -> Option<Man> {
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
