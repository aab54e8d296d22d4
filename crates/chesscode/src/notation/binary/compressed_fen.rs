//! Compressed FEN: the board's characters without slashes, five bits each, then the tail.

use super::{
    fields::{Input, Label, Output},
    tail::{self, Indicator},
};
use crate::{
    board::{Color, Role},
    chess::{Board, Position},
    coding::bits::members,
    notation::{ReadError, WriteError},
};

/// The symbols are `kKqQrRbBnNpP12345678`, so a run of n squares is this plus n.
const BEFORE_RUNS: u32 = 11;

pub(crate) fn write(
    position: &Position,
    out: &mut Output,
    indicator: Indicator,
) -> Result<(), WriteError> {
    for first in (0..8).rev().map(|rank| rank * 8) {
        let mut next = 0;
        // A ninth, imagined man ends the rank's last run.
        for file in members(position.board.occupied() >> first & 0xff | 0x100) {
            if file > next {
                let squares = ((1u64 << file) - (1 << next)) << first;
                out.put(BEFORE_RUNS + u32::from(file - next), 5, Label::Empty(squares));
            }
            if let Some(man) = (file < 8).then(|| position.board.get(first + file)).flatten() {
                out.put(
                    (5 - man.role as u32) * 2 + man.color.pick(1, 0),
                    5,
                    Label::Man(man, first + file),
                );
            }
            next = file + 1;
        }
    }
    tail::write(position, out, indicator)
}

pub(crate) fn read(input: &mut Input, indicator: Indicator) -> Result<Position, ReadError> {
    let mut position = Position::from(Board::EMPTY);
    for rank in (0..8).rev() {
        let (mut file, mut after_run) = (0, false);
        while file < 8 {
            let symbol = input.take(5, "the board is complete")?;
            match symbol {
                0..=BEFORE_RUNS => {
                    let man =
                        Role::DESCENDING[symbol as usize / 2].of(Color::from_bit(symbol % 2 == 0));
                    position.board.put(rank * 8 + file, man);
                    file += 1;
                }
                20.. => return Err(input.fault(format!("the symbol {symbol} is unused"))),
                _ if after_run => {
                    return Err(input.fault(format!("rank {} has two runs in a row", rank + 1)));
                }
                _ => file += (symbol - BEFORE_RUNS) as u8,
            }
            after_run = symbol > BEFORE_RUNS;
        }
        if file > 8 {
            return Err(input.fault(format!("rank {} has {file} squares", rank + 1)));
        }
    }
    tail::read(&mut position, input, indicator)?;
    Ok(position)
}
