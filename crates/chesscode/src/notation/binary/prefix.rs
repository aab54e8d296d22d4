//! The prefix code: 1 to 6 bits a square, then turn 1, castling 4, en passant file 3, halfmove 8.

use super::{
    fields::{Input, Label, Output},
    tail,
};
use crate::{
    board::{Color, Man, Role},
    chess::{Board, Position, scan_order},
    notation::{Detail, ReadError, WriteError},
};

const OTHERS: [Role; 4] = [Role::Knight, Role::Bishop, Role::Queen, Role::King];

/// A man's bits and their number.
fn code(man: Man) -> (u32, u32) {
    let black = man.color as u32;
    let other = |kind: u32| (0b110_000 | black << 2 | kind, 6);
    match man.role {
        Role::Pawn => (0b100 | black, 3),
        Role::Rook => (0b1110 | black, 4),
        Role::Knight => other(0),
        Role::Bishop => other(1),
        Role::Queen => other(2),
        Role::King => other(3),
    }
}

pub(crate) fn write(position: &Position, out: &mut Output) -> Result<(), WriteError> {
    for square in scan_order() {
        let man = position.board.get(square);
        let (bits, width) = man.map_or((0, 1), code);
        out.put(bits, width, Label::square(man, square));
    }
    tail::write_turn(position, out);
    tail::write_castling(position, out)?;
    // Three bits cannot say "none", so that is a file on which no capture could be made.
    // One always exists: the file of the pawn that would capture.
    let en_passant = position.with_legal_en_passant().en_passant;
    let unusable =
        || (0..8).find(|&file| !position.has_captor(position.passed_square(file))).unwrap_or(0);
    let file = en_passant.map_or_else(unusable, |square| square % 8);
    out.put(
        file.into(),
        3,
        Label::Detail(Detail::EnPassant, en_passant.map_or(0, |square| 1 << square)),
    );
    out.put(
        tail::counter(Detail::Halfmove, position.halfmove, 8)?,
        8,
        Label::Detail(Detail::Halfmove, 0),
    );
    Ok(())
}

pub(crate) fn read(input: &mut Input) -> Result<Position, ReadError> {
    let mut position = Position::from(Board::EMPTY);
    for square in scan_order() {
        let bits = input.bits.peek(6);
        let color = |place: u32| Color::from_bit(bits >> place & 1 == 1);
        let (man, width) = match bits >> 3 {
            0b000..=0b011 => (None, 1),
            0b100 | 0b101 => (Some(Role::Pawn.of(color(3))), 3),
            0b110 => (Some(OTHERS[bits as usize & 3].of(color(2))), 6),
            _ => (Some(Role::Rook.of(color(2))), 4),
        };
        input.take(width, "the board is complete")?;
        if let Some(man) = man {
            position.board.put(square, man);
        }
    }
    position.turn = tail::read_turn(input)?;
    position.castling = tail::read_castling(&position, input)?;
    let square = position.passed_square(input.take(3, "the en passant file")? as u8);
    position.en_passant = position.has_captor(square).then_some(square);
    position.halfmove = input.take(8, "the halfmove clock")?;
    input.finish()?;
    Ok(position)
}
