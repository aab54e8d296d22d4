//! A FEN, an EPD record or a fairy board, with the repairs that pasted text needs.

use super::{cleanup, fen_fields};
use crate::{
    board::{Dialect, Man},
    notation::{
        Detail, Extra, Notation, ReadError, Reading,
        text::{exact_fen, fairy, fen, variant::Pocket},
    },
};

/// A program that writes a reading in an orthodox code may not know to ask what that loses.
pub(crate) const HAS_HANDS: &str =
    "the pocket is kept as the hands, which FEN and the other orthodox codes drop";

fn keep_hands(pocket: Pocket, reading: &mut Reading) {
    pocket.put_into(&mut reading.document);
    if reading.document.hands.is_some() && !reading.notation.holds(Extra::Hands) {
        reading.warn(HAS_HANDS);
    }
}

/// The quick way for a board that needs no repair, as in nearly every line of a long file.
pub(super) fn read_flawless(text: &str, reading: &mut Reading) -> Option<Result<(), ReadError>> {
    let (board, fields) = exact_fen::board(text)
        .filter(|(_, rest)| rest.is_ascii() && !rest.trim_start().starts_with('/'))?;
    reading.document = board.to_diagram().into();
    Some(fen_fields::read(fields, reading))
}

/// Reads a FEN, or failing that a fairy board with a FEN's fields.
pub(super) fn read(text: &str, reading: &mut Reading) -> Result<(), ReadError> {
    let (board, pocket, fields) = cleanup::split_board(text, reading);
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
    keep_hands(pocket, reading);
    if reading.notation == Notation::FAIRY {
        Dialect::offer_of(&reading.document.other_readings())
            .into_iter()
            .for_each(|offer| reading.repair(offer));
    }
    fen_fields::read(fields, reading)
}

/// Reads a fairy board, with or without a FEN's other fields.
pub(super) fn read_fairy(text: &str, reading: &mut Reading) -> Result<(), ReadError> {
    let (board, pocket, fields) = cleanup::split_board(text, reading);
    // Some programs write an orthodox board square by square, and `1111` is then no run of 1,111.
    let diagram = fairy::parse_board(&board)
        .or_else(|error| fen::parse_board(&board, reading).or(Err(error)))?;
    reading.document = diagram.into();
    keep_hands(pocket, reading);
    reading.unsaid = Detail::ALL_HELD;
    if fields.is_empty() { Ok(()) } else { fen_fields::read(fields, reading) }
}
