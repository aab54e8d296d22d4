//! FEN: six fields with one space between them, and X-FEN castling letters.

use super::exact_fen;
use crate::{
    board::{Cell, Color, Diagram, Document, Man, Size, Square, Wing},
    chess::Position,
    notation::{Detail, ReadError, Reading, WriteError, Written, written::orthodox},
    wording::{counted, excerpt},
};

pub(crate) fn write(document: &Document) -> Result<Written, WriteError> {
    Ok(write_position(&orthodox(document)?))
}

pub(crate) fn write_position(position: &Position) -> Written {
    Written::text(exact_fen::write(position, &[position.halfmove, position.fullmove]))
}

pub(crate) fn parse_board(text: &str, reading: &mut Reading) -> Result<Diagram, ReadError> {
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

/// The rook that a castling letter names, if the board allows it the right.
pub(crate) fn castling_rook(
    diagram: &Diagram,
    letter: char,
    field: &str,
) -> Result<Option<Square>, ReadError> {
    let (color, size) = (Color::of_letter(letter), diagram.size());
    match letter.to_ascii_lowercase() {
        'k' => Ok(diagram.outer_rook(color, Wing::King)),
        'q' => Ok(diagram.outer_rook(color, Wing::Queen)),
        file @ 'a'..='z' if file as u8 - b'a' < size.files() => {
            let rook = Square::new(file as u8 - b'a', size.back_rank(color));
            Ok(diagram.castling_right(rook).filter(|right| right.0 == color).map(|_| rook))
        }
        _ => Err(ReadError::expected("castling", field, "“-”, letters of KQkq, or rooks' files")),
    }
}

pub(crate) fn counter(detail: Detail, text: &str) -> Result<u32, ReadError> {
    let number = text.parse().ok().filter(|_| !text.starts_with('+'));
    number.ok_or_else(|| ReadError::expected(detail.name(), text, "a number from 0 to 4294967295"))
}

/// Reads the board, the turn, castling and en passant, and returns what follows them.
pub(super) fn read_four_fields<'a>(
    text: &'a str,
    reading: &mut Reading,
) -> Result<&'a str, ReadError> {
    let (board, fields) = text.split_once(' ').unwrap_or((text, ""));
    read_state(parse_board(board, reading)?, fields, reading)
}

/// Reads the turn, castling and en passant of a board, and returns what follows them.
pub(super) fn read_state<'a>(
    diagram: Diagram,
    text: &'a str,
    reading: &mut Reading,
) -> Result<&'a str, ReadError> {
    let mut fields = text.splitn(4, ' ');
    let [turn, castling, passed, rest] = std::array::from_fn(|_| fields.next().unwrap_or_default());
    let mut document = Document::from(diagram);
    document.turn = match turn {
        "w" => Color::White,
        "b" => Color::Black,
        _ => return Err(ReadError::expected("turn", turn, "w or b, the side to move")),
    };
    let impossible =
        || ReadError::expected("castling", castling, "a set of rights that this board allows");
    for letter in castling.chars().filter(|_| castling != "-") {
        document
            .castling
            .push(castling_rook(&document.diagram, letter, castling)?.ok_or_else(impossible)?);
    }
    let claimed = document.castling.len();
    document.drop_impossible_rights();
    if castling.is_empty() || document.castling.len() < claimed {
        return Err(impossible());
    }
    document.en_passant = passed
        .parse()
        .ok()
        .filter(|&square| document.diagram.allows_en_passant(document.turn, square));
    if document.en_passant.is_none() && passed != "-" {
        return Err(ReadError::expected(
            "en passant",
            passed,
            "“-”, or a square that a pawn has just passed",
        ));
    }
    reading.document = document;
    Ok(rest)
}

pub(crate) fn read(text: &str, reading: &mut Reading) -> Result<(), ReadError> {
    read_counters(read_four_fields(text, reading)?, reading)
}

pub(super) fn read_counters(counters: &str, reading: &mut Reading) -> Result<(), ReadError> {
    let (halfmove, fullmove) = counters.split_once(' ').unwrap_or((counters, ""));
    reading.document.halfmove = counter(Detail::Halfmove, halfmove)?;
    reading.document.fullmove = counter(Detail::Fullmove, fullmove)?;
    match reading.document.fullmove {
        0 => Err(ReadError::field("move number", "the first move is 1, not 0")),
        _ => Ok(()),
    }
}
