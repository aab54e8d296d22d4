//! An 8x8 board of orthodox men.

use crate::{
    board::{Cell, Color, Diagram, Man, Piece, Role, Size, Square, Transform},
    coding::bits::members,
    wording::list,
};

pub(crate) const LIGHT_SQUARES: u64 = 0x55aa_55aa_55aa_55aa;

pub(crate) const fn file_mask(file: u8) -> u64 {
    0x0101_0101_0101_0101 << file
}

/// The squares in the order of a FEN: a8 to h8, then down to h1.
pub(crate) fn scan_order() -> impl Iterator<Item = u8> {
    (0..64).map(|place| place ^ 56)
}

/// A set of squares in words: `a1, c3 and e4`.
pub(crate) fn square_names(squares: u64) -> String {
    list(members(squares).map(Square::from_number))
}

/// Why a document has no orthodox view.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum NotOrthodox {
    #[error("the board is {0}, not 8×8")]
    Size(Size),
    #[error("{0} is a hole")]
    Hole(Square),
    #[error("a {0} stands on {1}")]
    Piece(Piece, Square),
}

impl NotOrthodox {
    #[cold]
    pub(super) fn at(square: Square, cell: &Cell) -> NotOrthodox {
        cell.piece()
            .map_or(NotOrthodox::Hole(square), |piece| NotOrthodox::Piece(piece.clone(), square))
    }
}

/// The men by square and by type. It lives on the stack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Board {
    squares: [Option<Man>; 64],
    sets: [u64; 12],
    occupied: u64,
}

impl Board {
    pub const EMPTY: Board = Board { squares: [None; 64], sets: [0; 12], occupied: 0 };

    /// Takes each square's man, and the same as a set for each index of a man.
    #[inline]
    pub fn from_parts(squares: [Option<Man>; 64], sets: [u64; 12]) -> Board {
        Board { squares, sets, occupied: sets.iter().fold(0, |all, set| all | set) }
    }

    #[inline]
    pub fn get(&self, square: u8) -> Option<Man> {
        self.squares[usize::from(square)]
    }

    /// Puts a man on a square, which must be empty.
    #[inline]
    pub fn put(&mut self, square: u8, man: Man) {
        debug_assert!(self.get(square).is_none());
        self.squares[usize::from(square)] = Some(man);
        self.sets[man.index()] |= 1 << square;
        self.occupied |= 1 << square;
    }

    pub fn put_all(&mut self, squares: u64, man: Man) {
        members(squares).for_each(|square| self.put(square, man));
    }

    pub fn take(&mut self, square: u8) -> Option<Man> {
        let man = self.squares[usize::from(square)].take()?;
        self.sets[man.index()] ^= 1 << square;
        self.occupied ^= 1 << square;
        Some(man)
    }

    #[inline]
    pub fn set_of(&self, man: Man) -> u64 {
        self.sets[man.index()]
    }

    pub fn count(&self, man: Man) -> u32 {
        self.set_of(man).count_ones()
    }

    pub fn by_role(&self, role: Role) -> u64 {
        self.set_of(role.of(Color::White)) | self.set_of(role.of(Color::Black))
    }

    pub fn by_color(&self, color: Color) -> u64 {
        Role::ALL.iter().fold(0, |set, role| set | self.set_of(role.of(color)))
    }

    pub fn occupied(&self) -> u64 {
        self.occupied
    }

    pub fn men(&self) -> impl Iterator<Item = (u8, Man)> {
        members(self.occupied).filter_map(|square| Some((square, self.get(square)?)))
    }

    /// The board with every man moved by a one-to-one mapping.
    pub fn mapped(&self, map: impl Fn(u8) -> u8) -> Board {
        let mut board = Board::EMPTY;
        self.men().for_each(|(square, man)| board.put(map(square), man));
        board
    }

    pub fn turned(&self, turn: Transform) -> Board {
        self.mapped(|square| {
            turn.square(Size::ORTHODOX, Square::from_number(square)).map_or(square, Square::number)
        })
    }

    /// The first type of which there are more than a chess set has.
    pub fn beyond_one_set(&self) -> Option<Man> {
        Man::all().find(|&man| self.count(man) > man.role.in_a_set())
    }

    #[inline]
    pub fn to_diagram(self) -> Diagram {
        let cells = self.squares.iter().map(|man| man.map_or(Cell::Empty, Cell::from));
        Diagram::from_cells(Size::ORTHODOX, cells.collect())
    }
}

impl TryFrom<&Diagram> for Board {
    type Error = NotOrthodox;

    #[inline]
    fn try_from(diagram: &Diagram) -> Result<Board, NotOrthodox> {
        if diagram.size() != Size::ORTHODOX {
            return Err(NotOrthodox::Size(diagram.size()));
        }
        let mut board = Board::EMPTY;
        for (number, cell) in
            (0..64).zip(diagram.cells()).filter(|(_, cell)| !matches!(cell, Cell::Empty))
        {
            match cell.piece().and_then(Piece::man) {
                Some(man) => board.put(number, man),
                None => return Err(NotOrthodox::at(Square::from_number(number), cell)),
            }
        }
        Ok(board)
    }
}
