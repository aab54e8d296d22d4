//! An orthodox position, legal or not.

use super::{Board, NotOrthodox, attacks};
use crate::{
    board::{BackRank, Color, Document, Role, Size, Square, Wing, was_passed},
    coding::bits::members,
};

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
    #[inline]
    fn back_rank(&self, color: Color) -> BackRank {
        let on_rank = |role: Role| self.board.set_of(role.of(color)) & color.pick(0xff, 0xff << 56);
        BackRank { kings: on_rank(Role::King), rooks: on_rank(Role::Rook) }
    }

    pub fn wing_rooks(&self, color: Color, wing: Wing) -> u64 {
        self.back_rank(color).wing_rooks(wing)
    }

    pub fn outer_rook(&self, color: Color, wing: Wing) -> u64 {
        self.back_rank(color).outer_rook(wing)
    }

    pub fn possible_castling(&self) -> u64 {
        Color::ALL.iter().fold(0, |all, &color| all | self.back_rank(color).possible(self.castling))
    }

    /// The square that a pawn of the side not to move would have stepped over on this file.
    pub fn passed_square(&self, file: u8) -> u8 {
        self.turn.pick(40, 16) + file
    }

    /// Whether a pawn could just have stepped over this square.
    pub fn allows_en_passant(&self, square: u8) -> bool {
        was_passed(self.turn, Square::from_number(square), |square, man| {
            self.board.get(square.number()) == man
        })
    }

    /// Whether a pawn could just have stepped over this square, and now has a pawn of the mover beside it.
    pub fn has_captor(&self, square: u8) -> bool {
        let captors = attacks(Role::Pawn.of(!self.turn), square, 0);
        self.allows_en_passant(square) && captors & self.board.set_of(Role::Pawn.of(self.turn)) != 0
    }

    pub fn without_counters(self) -> Position {
        Position { halfmove: 0, fullmove: 1, ..self }
    }

    #[inline]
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

    #[inline]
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
