//! EPD: FEN's first four fields, then `opcode operands;` pairs.
//!
//! Operations are kept as text. `hmvc` and `fmvn` also set the counters, and are written with the
//! counters' present values.

use super::{ReadError, Reading, State, WriteError, Written, fen, fen_fields, orthodox};
use crate::{
    board::{Document, Mark, MarkColor, Operation, Square},
    chess::Position,
};

const COUNTERS: [&str; 2] = ["hmvc", "fmvn"];

pub(super) fn write(document: &Document) -> Result<Written, WriteError> {
    let mut text = fen::write_four_fields(document, &orthodox(document)?);
    if !document.operations.is_empty() {
        text += &format!(" {}", write_operations(document));
    }
    Ok(text.into())
}

pub(super) fn write_with_counters(document: &Document) -> Result<Written, WriteError> {
    let mut document = document.clone();
    for opcode in COUNTERS {
        if !document.operations.iter().any(|operation| operation.opcode == opcode) {
            document
                .operations
                .push(Operation { opcode: opcode.to_owned(), operands: String::new() });
        }
    }
    write(&document)
}

pub(crate) fn write_operations(document: &Document) -> String {
    let written =
        document.operations.iter().map(|Operation { opcode, operands }| match opcode.as_str() {
            "hmvc" => format!("hmvc {};", document.halfmove),
            "fmvn" => format!("fmvn {};", document.fullmove),
            _ if operands.is_empty() => format!("{opcode};"),
            _ => format!("{opcode} {operands};"),
        });
    written.collect::<Vec<_>>().join(" ")
}

pub(super) fn read_operations(text: &str, reading: &mut Reading) -> Result<(), ReadError> {
    let text = text.trim_start_matches([';', ',']).trim();
    if text.is_empty() {
        return Ok(());
    }
    if text.starts_with('#') {
        reading.repair("passed over the comment");
        return Ok(());
    }
    set_operations(text, &mut reading.document)?;
    if !text.contains(';') {
        reading.repair("kept the text after the position as an EPD operation");
    }
    if reading
        .document
        .operations
        .iter()
        .any(|operation| COUNTERS.contains(&operation.opcode.as_str()))
    {
        reading.unsaid = &[];
    }
    Ok(())
}

/// Replaces a document's operations with those in `text`.
pub(crate) fn set_operations(text: &str, document: &mut Document) -> Result<(), ReadError> {
    let (mut quoted, mut escaped) = (false, false);
    let pieces: Vec<&str> = text
        .split(|c: char| {
            quoted ^= c == '"' && !escaped;
            escaped = quoted && c == '\\' && !escaped;
            c == ';' && !quoted
        })
        .collect();
    if quoted {
        return Err(ReadError::field("operations", "a quote is not closed"));
    }
    let mut operations = Vec::new();
    for piece in pieces.into_iter().map(str::trim).filter(|piece| !piece.is_empty()) {
        let (opcode, operands) = piece.split_once(char::is_whitespace).unwrap_or((piece, ""));
        let is_opcode = opcode.starts_with(|c: char| c.is_ascii_alphabetic())
            && opcode.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
        if !is_opcode {
            return Err(ReadError::expected(
                "after the position",
                opcode,
                "an EPD opcode such as bm",
            ));
        }
        let operands = operands.trim().replace(['\n', '\r'], " ");
        match opcode {
            "hmvc" => document.halfmove = fen_fields::counter(State::Halfmove, &operands)?,
            "fmvn" => document.fullmove = fen_fields::counter(State::Fullmove, &operands)?.max(1),
            _ => {}
        }
        operations.push(Operation { opcode: opcode.to_owned(), operands });
    }
    document.operations = operations;
    Ok(())
}

/// Arrows for the legal moves of `bm` (best, green) and `am` (to avoid, red).
pub(crate) fn move_arrows(document: &Document) -> Vec<Mark> {
    let mut arrows = Vec::new();
    for Operation { opcode, operands } in &document.operations {
        let color = match opcode.as_str() {
            "bm" => MarkColor::Green,
            "am" => MarkColor::Red,
            _ => continue,
        };
        let Ok(position) = Position::try_from(document) else { break };
        let moves = operands
            .split([' ', ','])
            .filter_map(|text| position.squares_of_move(text.trim_end_matches(['!', '?'])));
        arrows.extend(moves.map(|(from, to)| Mark {
            from: Square::from_number(from),
            to: Square::from_number(to),
            color,
        }));
    }
    arrows
}
