//! A FEN, an EPD record or a fairy board, with the repairs that pasted text needs.

use super::{cleanup, fen_fields};
use crate::{
    board::Man,
    notation::{
        Detail, Notation, ReadError, Reading,
        text::{fairy, fen},
    },
};

/// The quick way for a board that needs no repair, as in nearly every line of a long file.
pub(super) fn read_flawless(text: &str, reading: &mut Reading) -> Option<Result<(), ReadError>> {
    let (diagram, fields) = fen::flawless_board(text).filter(|_| text.is_ascii())?;
    reading.document = diagram.into();
    Some(fen_fields::read(fields, reading))
}

/// Reads a FEN, or failing that a fairy board with a FEN's fields.
pub(super) fn read(text: &str, reading: &mut Reading) -> Result<(), ReadError> {
    let (board, fields) = cleanup::split_board(text, reading);
    let diagram = fen::parse_board(&board, reading).or_else(|error| {
        let looks_orthodox =
            board.chars().all(|c| "/12345678".contains(c) || Man::from_letter(c).is_some());
        match fairy::parse_board(&board) {
            Ok(diagram) if board.contains('/') => {
                reading.notation = Notation::FAIRY;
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

/// Reads a fairy board, with or without a FEN's other fields.
pub(super) fn read_fairy(text: &str, reading: &mut Reading) -> Result<(), ReadError> {
    let (board, fields) = cleanup::split_board(text, reading);
    // Some programs write an orthodox board square by square, and `1111` is then no run of 1,111.
    let diagram = fairy::parse_board(&board)
        .or_else(|error| fen::parse_board(&board, reading).or(Err(error)))?;
    reading.document = diagram.into();
    reading.unsaid = Detail::ALL_HELD;
    if fields.is_empty() { Ok(()) } else { fen_fields::read(fields, reading) }
}
