//! FEN, and the reader that EPD shares.
//!
//! Writes six fields, with X-FEN castling letters. Reads what people paste: see `wrapping` for
//! what may surround the text and `fen_fields` for what may follow the board. In the board it
//! also takes runs written square by square, such as `1111`.

use std::fmt::Write;

use super::{
    ReadError, Reading, WriteError, Written, fairy, fen_fields, orthodox, surroundings, wrapping,
};
use crate::{
    board::{Cell, Diagram, Document, Man, Size, Square, Wing, file_name},
    chess::{Board, Position},
    phrase::{counted, excerpt},
};

pub(super) fn write(document: &Document) -> Result<Written, WriteError> {
    let position = orthodox(document)?;
    let mut text = write_four_fields(document, &position);
    // Writing to a string cannot fail.
    let _ = write!(text, " {} {}", position.halfmove, position.fullmove);
    Ok(text.into())
}

pub(super) fn write_four_fields(document: &Document, position: &Position) -> String {
    let mut text = fairy::write_board(&document.diagram);
    text.extend([' ', position.turn.letter(), ' ']);
    for (color, wing) in Wing::RIGHTS {
        match position.castling & position.wing_rooks(color, wing) {
            0 => {}
            rook if rook == position.outer_rook(color, wing) => text.push(wing.letter(color)),
            rook => {
                text.extend(file_name(rook.ilog2() as u8 % 8).chars().map(|file| color.cased(file)))
            }
        }
    }
    if position.castling == 0 {
        text.push('-');
    }
    match position.en_passant {
        Some(square) => text += &format!(" {}", Square::from_number(square)),
        None => text += " -",
    }
    text
}

pub(super) fn read(text: &str, reading: &mut Reading) -> Result<(), ReadError> {
    read_any_board(text, reading)?;
    match Board::try_from(&reading.document.diagram) {
        Err(why) => Err(ReadError::field("board", format!("{why}; read it as a fairy board"))),
        Ok(_) => Ok(()),
    }
}

/// Reads a FEN, or failing that a fairy board with a FEN's fields.
pub(super) fn read_any_board(text: &str, reading: &mut Reading) -> Result<(), ReadError> {
    let notation = reading.notation;
    read_whole(text, reading).or_else(|error| {
        let Some(part) = surroundings::extract(text) else { return Err(error) };
        *reading = Reading::new(notation);
        reading.repair("took the position out of the text around it");
        read_whole(&part, reading)
    })
}

/// A board that needs no repair, as in nearly every line of a long file, and the text after it.
fn flawless_board(text: &str) -> Option<(Diagram, &str)> {
    let (mut diagram, mut rank, mut file, mut after_run) = (Diagram::default(), 7u8, 0, false);
    let mut length = 0;
    for byte in text.bytes().take_while(|&byte| byte != b' ') {
        match byte {
            b'/' if file == 8 => (rank, file) = (rank.checked_sub(1)?, 0),
            b'1'..=b'8' if !after_run && file < 8 => file += byte - b'0',
            _ => {
                diagram.set(Square::new(file, rank), Man::from_letter(byte.into())?.into())?;
                file += 1;
            }
        }
        after_run = byte.is_ascii_digit();
        length += 1;
    }
    let rest = &text[length..];
    ((rank, file) == (0, 8) && !rest.trim_start().starts_with('/')).then_some((diagram, rest))
}

fn read_whole(text: &str, reading: &mut Reading) -> Result<(), ReadError> {
    if let Some((diagram, fields)) = flawless_board(text).filter(|_| text.is_ascii()) {
        reading.document = diagram.into();
        return fen_fields::read(fields, reading);
    }
    let text = wrapping::unwrap(text, reading)?;
    let (board, fields) = wrapping::split_board(&text, reading);
    let diagram = parse_board(&board, reading).or_else(|error| {
        let looks_orthodox =
            board.chars().all(|c| "/12345678".contains(c) || Man::from_letter(c).is_some());
        match fairy::parse_board(&board) {
            Ok(diagram) if board.contains('/') => {
                reading.notation = super::Notation::FAIRY;
                reading.repair(format!("read as a fairy board of {}", diagram.size()));
                Ok(diagram)
            }
            Err(fairy_error) if !looks_orthodox && board.contains('/') => Err(fairy_error),
            _ => Err(error),
        }
    })?;
    reading.document = diagram.into();
    fen_fields::read(fields, reading)
}

fn parse_board(text: &str, reading: &mut Reading) -> Result<Diagram, ReadError> {
    let ranks = 1 + text.bytes().filter(|&byte| byte == b'/').count();
    if ranks == 1 {
        return Err(ReadError::expected("board", text, "eight ranks with slashes between them"));
    } else if ranks != 8 {
        return Err(ReadError::field("board", format!("it has {ranks} ranks, not 8")));
    }
    let (mut cells, mut split_runs) = (Vec::with_capacity(64), false);
    for (row, rank) in text.rsplit('/').zip(1..) {
        let (mut width, mut after_run) = (0, false);
        for symbol in row.chars() {
            let run = symbol.to_digit(9).filter(|&run| run > 0);
            width += run.unwrap_or(1) as usize;
            match (run, Man::from_letter(symbol)) {
                (None, None) => {
                    let cause = format!("“{}” is no piece or number", excerpt(&symbol.to_string()));
                    return Err(ReadError::Rank { rank, cause });
                }
                _ if width > 8 => {}
                (Some(run), _) => cells.extend((0..run).map(|_| Cell::Empty)),
                (None, Some(man)) => cells.push(man.into()),
            }
            split_runs |= after_run && run.is_some();
            after_run = run.is_some();
        }
        if width != 8 {
            return Err(ReadError::Rank {
                rank,
                cause: format!("it has {}, not 8", counted(width, "square")),
            });
        }
    }
    if split_runs {
        reading.repair("joined runs of empty squares");
    }
    Ok(Diagram::from_cells(Size::ORTHODOX, cells))
}
