//! µFEN: a nibble for each square, then the tail.

use super::{
    fields::{Input, Label, Output},
    tail::{self, Indicator},
};
use crate::{
    board::{Color, Man, Role},
    chess::{Board, Position, scan_order},
    notation::{ReadError, WriteError},
};

/// 0 is empty, 1 to 6 are `PNBRQK`, 9 to E are `pnbrqk`.
pub(crate) fn nibble(man: Option<Man>) -> u32 {
    man.map_or(0, |man| man.role as u32 + man.color.pick(1, 9))
}

pub(crate) fn man(nibble: u32) -> Option<Man> {
    Some(Role::ALL.get((nibble as usize & 7).checked_sub(1)?)?.of(Color::from_bit(nibble > 8)))
}

pub(crate) fn write(
    position: &Position,
    out: &mut Output,
    indicator: Indicator,
) -> Result<(), WriteError> {
    for square in scan_order() {
        let man = position.board.get(square);
        out.put(nibble(man), 4, Label::square(man, square));
    }
    tail::write(position, out, indicator)
}

pub(crate) fn read(input: &mut Input, indicator: Indicator) -> Result<Position, ReadError> {
    let mut position = Position::from(Board::EMPTY);
    for square in scan_order() {
        let nibble = input.take(4, "the board is complete")?;
        match man(nibble) {
            Some(man) => position.board.put(square, man),
            None if nibble == 0 => {}
            None => return Err(input.fault(format!("{nibble:x} is the code of no man"))),
        }
    }
    tail::read(&mut position, input, indicator)?;
    Ok(position)
}
