//! What follows the board in a FEN, an EPD record or an engine's `position` command.
//!
//! Tolerates missing fields, any letter case in the turn and the en passant square, typographic
//! dashes, castling letters in any order or as files, and three-check counters. Rights that the
//! board does not allow are dropped with a warning.

use super::{ReadError, Reading, State, epd};
use crate::{
    board::{Color, Square, Wing},
    chess::Position,
    phrase::{excerpt, list},
};

/// The fields not yet read. A semicolon or comma ends a field as a space does.
struct Fields<'a>(&'a str);

impl<'a> Fields<'a> {
    fn peek(&self) -> &'a str {
        self.0.split(|c: char| c.is_whitespace() || c == ';' || c == ',').next().unwrap_or_default()
    }

    fn take(&mut self) -> &'a str {
        let field = self.peek();
        self.0 = self.0[field.len()..].trim_start();
        field
    }

    fn at_number(&self) -> bool {
        self.0.strip_prefix(['-', '+']).unwrap_or(self.0).starts_with(|c: char| c.is_ascii_digit())
    }

    /// Takes one dash, so that `--` serves for two fields.
    fn take_dash(&mut self, reading: &mut Reading) -> bool {
        let rest = self
            .0
            .strip_prefix(['-', '‐', '‑', '‒', '–', '—', '―', '−'])
            .filter(|_| !self.at_number());
        let Some(rest) = rest else { return false };
        if !self.0.starts_with('-') {
            reading.repair("read typographic dashes as “-”");
        }
        self.0 = rest.trim_start();
        true
    }

    /// Takes `2+3` or `+1+0`.
    fn drop_check_counts(&mut self, reading: &mut Reading) {
        let field = self.peek();
        if self.at_number()
            && field[1..].contains('+')
            && field.chars().all(|c| c == '+' || c.is_ascii_digit())
        {
            reading.warn(format!("dropped the three-check counters “{}”", excerpt(self.take())));
        }
    }

    fn take_counter(
        &mut self,
        state: State,
        reading: &mut Reading,
    ) -> Result<Option<u32>, ReadError> {
        if self.take_dash(reading) || !self.at_number() || is_result(self.0) {
            return Ok(None);
        }
        counter(state, self.take()).map(Some)
    }
}

/// A game's result, as data sets put it after each position.
fn is_result(text: &str) -> bool {
    ["1-0", "0-1", "1/2-1/2", "*", "[1.0]", "[0.5]", "[0.0]"].contains(&text.trim_end_matches(';'))
}

pub(super) fn counter(state: State, text: &str) -> Result<u32, ReadError> {
    text.parse()
        .map_err(|_| ReadError::expected(state.name(), text, "a number from 0 to 4294967295"))
}

pub(super) fn read(text: &str, reading: &mut Reading) -> Result<(), ReadError> {
    let text = text.trim();
    // A sentence's full stop, but not one that ends an operation's text.
    let text = if text.contains(';') { text } else { text.trim_end_matches('.') };
    let mut fields = Fields(
        text.strip_prefix(';')
            .map(str::trim_start)
            .filter(|rest| ["w", "b"].contains(&Fields(rest).peek()))
            .unwrap_or(text),
    );
    let mut missing = Vec::new();
    match fields.take() {
        "" => missing.push(State::Turn),
        "w" => {}
        "b" => reading.document.turn = Color::Black,
        other => {
            reading.document.turn = match other.to_ascii_lowercase().as_str() {
                "w" | "white" => Color::White,
                "b" | "black" => Color::Black,
                _ => return Err(ReadError::expected("turn", other, "w or b, the side to move")),
            };
            reading
                .repair(format!("read the turn “{other}” as “{}”", reading.document.turn.letter()));
        }
    }
    if let Some(rest) = ["to move", "to play"].iter().find_map(|words| fields.0.strip_prefix(words))
    {
        fields.0 = rest.trim_start();
    }
    if !fields.take_dash(reading) {
        if fields.peek().is_empty() || fields.at_number() || fields.peek().parse::<Square>().is_ok()
        {
            missing.push(State::Castling);
        } else {
            set_castling(fields.take(), reading)?;
        }
    }
    if !fields.take_dash(reading) {
        if fields.peek().is_empty() || fields.at_number() {
            missing.push(State::EnPassant);
        } else {
            let field = fields.take();
            let square = field
                .parse()
                .map_err(|_| ReadError::expected("en passant", field, "a square or “-”"))?;
            set_en_passant(Some(square), reading);
        }
    }
    fields.drop_check_counts(reading);
    let halfmove = fields.take_counter(State::Halfmove, reading)?;
    let fullmove = fields.take_counter(State::Fullmove, reading)?;
    fields.drop_check_counts(reading);
    (reading.document.halfmove, reading.document.fullmove) =
        (halfmove.unwrap_or(0), fullmove.unwrap_or(1));
    // Four fields are a whole EPD record, so only a lone counter is worth a note.
    if halfmove.is_some() && fullmove.is_none() {
        missing.push(State::Fullmove);
    }
    if !missing.is_empty() {
        reading
            .repair(format!("took the default {}", list(missing.iter().map(|state| state.name()))));
    }
    reading.unsaid = if halfmove.is_some() { &[] } else { reading.notation.drops() };

    match fields.peek() {
        _ if is_result(fields.0) => reading.warn(format!("dropped the result {}", fields.0)),
        "moves" => play(&fields.0["moves".len()..], reading)?,
        _ => epd::read_operations(fields.0, reading)?,
    }
    if reading.document.fullmove == 0 {
        reading.document.fullmove = 1;
        reading.repair("read move 0 as move 1");
    }
    Ok(())
}

pub(super) fn set_castling(letters: &str, reading: &mut Reading) -> Result<(), ReadError> {
    for letter in letters.chars().filter(|&letter| letter != '-') {
        let (document, color) = (&mut reading.document, Color::of_letter(letter));
        let size = document.diagram.size();
        let rook = match letter.to_ascii_lowercase() {
            'k' => document.diagram.outer_rook(color, Wing::King),
            'q' => document.diagram.outer_rook(color, Wing::Queen),
            file @ 'a'..='z' if file as u8 - b'a' < size.files() => {
                let rook = Square::new(file as u8 - b'a', size.back_rank(color));
                document.diagram.castling_right(rook).filter(|right| right.0 == color).map(|_| rook)
            }
            _ => {
                return Err(ReadError::expected(
                    "castling",
                    letters,
                    "“-”, letters of KQkq, or rooks' files",
                ));
            }
        };
        match rook {
            Some(rook) if document.castling.contains(&rook) => {}
            Some(rook) => document.castling.push(rook),
            None => reading.warn(format!(
                "dropped the castling right {letter}: its king or rook is not there"
            )),
        }
    }
    let claimed = reading.document.castling.len();
    reading.document.drop_impossible_rights();
    if reading.document.castling.len() < claimed {
        reading.warn("dropped a second castling right on one wing");
    }
    Ok(())
}

pub(super) fn set_en_passant(square: Option<Square>, reading: &mut Reading) {
    let Some(square) = square else { return };
    if reading.document.diagram.allows_en_passant(reading.document.turn, square) {
        reading.document.en_passant = Some(square);
    } else {
        reading.warn(format!(
            "dropped the en passant square {square}: no pawn can just have passed it"
        ));
    }
}

fn play(moves: &str, reading: &mut Reading) -> Result<(), ReadError> {
    let mut position = Position::try_from(&reading.document)
        .map_err(|why| ReadError::field("moves", why.to_string()))?;
    for (text, number) in moves.split_whitespace().zip(1..) {
        let wanted =
            || ReadError::expected("moves", text, &format!("legal as move {number} of the list"));
        position = position.after(text).ok_or_else(wanted)?;
    }
    reading.document = position.to_document();
    reading.repair("played the moves after the position");
    Ok(())
}
