//! An orthodox position, legal or not.

use super::Board;
use crate::{
    board::{Cell, Color, Document, Piece, Role, Size, Square, Wing},
    coding::bits::members,
};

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

/// A board of orthodox men with its state of play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Position {
    pub board: Board,
    pub turn: Color,
    /// The rooks that may castle.
    pub castling: u64,
    pub en_passant: Option<u8>,
    pub halfmove: u32,
    pub fullmove: u32,
}

impl Position {
    /// The rooks that stand where they could castle on a wing.
    pub fn wing_rooks(&self, color: Color, wing: Wing) -> u64 {
        let rank: u64 = color.pick(0xff, 0xff << 56);
        let king = self.board.set_of(Role::King.of(color)) & rank;
        if !king.is_power_of_two() {
            return 0;
        }
        let side = if wing == Wing::Queen { king - 1 } else { !(king - 1) };
        self.board.set_of(Role::Rook.of(color)) & rank & side
    }

    /// The outermost of [`Position::wing_rooks`], as a set of one or none.
    pub fn outer_rook(&self, color: Color, wing: Wing) -> u64 {
        match (self.wing_rooks(color, wing), wing) {
            (0, _) => 0,
            (rooks, Wing::King) => 1 << rooks.ilog2(),
            (rooks, Wing::Queen) => 1 << rooks.trailing_zeros(),
        }
    }

    /// The castling rights that the board allows: one rook on a wing at most.
    pub fn possible_castling(&self) -> u64 {
        let held = Wing::RIGHTS.map(|(color, wing)| self.castling & self.wing_rooks(color, wing));
        held.iter().fold(0, |all, rooks| all | (rooks & rooks.wrapping_neg()))
    }

    /// The square that a pawn of the side not to move would have stepped over on this file.
    pub fn passed_square(&self, file: u8) -> u8 {
        self.turn.pick(40, 16) + file
    }

    /// Whether a pawn could just have stepped over this square.
    pub fn allows_en_passant(&self, square: u8) -> bool {
        let file = square % 8;
        square == self.passed_square(file)
            && self.board.get(square ^ 8) == Some(Role::Pawn.of(!self.turn))
            && self.board.occupied() & (1 << square | 1 << (self.turn.pick(48, 8) + file)) == 0
    }

    /// Whether a pawn could just have stepped over this square, and now has a pawn of the mover beside it.
    pub fn has_captor(&self, square: u8) -> bool {
        let captors = super::attacks(Role::Pawn.of(!self.turn), square, 0);
        self.allows_en_passant(square) && captors & self.board.set_of(Role::Pawn.of(self.turn)) != 0
    }

    pub fn without_counters(self) -> Position {
        Position { halfmove: 0, fullmove: 1, ..self }
    }

    pub fn to_document(self) -> Document {
        Document {
            turn: self.turn,
            castling: members(self.castling).map(Square::from_number).collect(),
            en_passant: self.en_passant.map(Square::from_number),
            halfmove: self.halfmove,
            fullmove: self.fullmove,
            ..self.board.to_diagram().into()
        }
    }
}

/// White to move, no rights, move 1.
impl From<Board> for Position {
    fn from(board: Board) -> Position {
        Position {
            board,
            turn: Color::White,
            castling: 0,
            en_passant: None,
            halfmove: 0,
            fullmove: 1,
        }
    }
}

/// Rights that the board does not allow are left out.
impl TryFrom<&Document> for Position {
    type Error = NotOrthodox;

    fn try_from(document: &Document) -> Result<Position, NotOrthodox> {
        let number = |square: &Square| Size::ORTHODOX.contains(*square).then(|| square.number());
        let mut position = Position {
            board: Board::try_from(&document.diagram)?,
            turn: document.turn,
            castling: document
                .castling
                .iter()
                .filter_map(number)
                .fold(0, |set, rook| set | 1 << rook),
            en_passant: None,
            halfmove: document.halfmove,
            fullmove: document.fullmove.max(1),
        };
        position.castling = position.possible_castling();
        position.en_passant = document
            .en_passant
            .as_ref()
            .and_then(number)
            .filter(|&s| position.allows_en_passant(s));
        Ok(position)
    }
}
