//! The state of play, of which each notation keeps some.

use crate::{board::Color, chess::Position};

/// A part of a position besides the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    /// The side to move.
    Turn,
    /// The castling rights.
    Castling,
    /// The en passant square.
    EnPassant,
    /// An en passant square on which no capture is legal.
    IdleEnPassant,
    /// The halfmove clock.
    Halfmove,
    /// The move number.
    Fullmove,
}

impl Detail {
    pub(crate) const COUNTERS: &[Detail] = &[Detail::Halfmove, Detail::Fullmove];
    pub(crate) const NOT_INDEXED: &[Detail] =
        &[Detail::IdleEnPassant, Detail::Halfmove, Detail::Fullmove];
    /// What a bare board does not say.
    pub(crate) const ALL_HELD: &[Detail] =
        &[Detail::Turn, Detail::Castling, Detail::EnPassant, Detail::Halfmove, Detail::Fullmove];

    /// Its name in a sentence.
    pub fn name(self) -> &'static str {
        ["turn", "castling", "en passant", "unusable en passant", "halfmove clock", "move number"]
            [self as usize]
    }

    /// Whether a position would come back changed from a code that lacks this.
    pub(crate) fn matters_in(self, position: &Position) -> bool {
        match self {
            Detail::Turn => position.turn == Color::Black,
            Detail::Castling => position.castling != 0,
            Detail::EnPassant => position.en_passant.is_some(),
            Detail::IdleEnPassant => {
                position.en_passant.is_some()
                    && position.en_passant != position.with_legal_en_passant().en_passant
            }
            Detail::Halfmove => position.halfmove != 0,
            Detail::Fullmove => position.fullmove != 1,
        }
    }
}
