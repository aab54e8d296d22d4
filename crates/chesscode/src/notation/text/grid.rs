//! The text board: eight rows of letters and dots, with a space between squares.

use crate::{
    board::{Document, Man},
    chess::{Board, scan_order},
    notation::{ReadError, Reading, WriteError, Written, written::orthodox},
};

pub(crate) fn write(document: &Document) -> Result<Written, WriteError> {
    let board = orthodox(document)?.board;
    let mut text = String::with_capacity(128);
    for square in scan_order() {
        text.push(board.get(square).map_or('.', Man::letter));
        text.push(if square % 8 == 7 { '\n' } else { ' ' });
    }
    text.pop();
    Ok(Written::text(text))
}

pub(crate) fn read(text: &str, reading: &mut Reading) -> Result<(), ReadError> {
    if text.lines().count() != 8 {
        return Err(ReadError::field("board", "it does not have 8 rows"));
    }
    let mut board = Board::EMPTY;
    for (row, rank) in text.lines().zip((0..8).rev()) {
        let fault = || ReadError::Rank {
            rank: usize::from(rank) + 1,
            cause: "it is not 8 letters or dots with spaces between".to_owned(),
        };
        let squares: [&str; 8] =
            row.split(' ').collect::<Vec<_>>().try_into().map_err(|_| fault())?;
        for (symbol, file) in squares.into_iter().zip(0..).filter(|(symbol, _)| *symbol != ".") {
            board.put(
                rank * 8 + file,
                symbol.parse().ok().and_then(Man::from_letter).ok_or_else(fault)?,
            );
        }
    }
    reading.document = board.to_diagram().into();
    Ok(())
}
