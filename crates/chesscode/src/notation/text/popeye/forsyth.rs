//! The word after `Forsyth`: a FEN's board with Popeye's codes.
//!
//! Slashes are optional, a run may pass the end of a rank, and empty squares at the end may be left out.

use super::super::pieces::piece_of;
use crate::{
    board::{Color, Kind, Language, Piece, Square},
    wording::excerpt,
};

pub(super) fn read(text: &str, language: Language) -> Result<Vec<(Square, Piece)>, String> {
    let (mut pieces, mut place, mut rest) = (Vec::new(), 0u8, text);
    while let Some(first) = rest.chars().next() {
        let digits = rest.bytes().take(2).take_while(u8::is_ascii_digit).count();
        if first == '/' {
            // Popeye passes over a slash anywhere, and so shifts all that follows a rank of the wrong length.
            if place % 8 != 0 {
                return Err(format!(
                    "rank {} of Forsyth does not have 8 squares",
                    8 - place.min(63) / 8
                ));
            }
            rest = &rest[1..];
        } else if digits > 0 {
            place += rest[..digits].parse::<u8>().unwrap_or(0);
            rest = &rest[digits..];
        } else {
            let unsigned = rest.strip_prefix(['+', '-', '=']).unwrap_or(rest);
            let (body, length) = unsigned.strip_prefix('.').map_or((unsigned, 1), |body| (body, 2));
            let code: String = body.chars().take(length).collect();
            let kind = Kind::from_code(&code, language).filter(|_| code.len() == length);
            let kind = kind.ok_or_else(|| {
                format!("“{}” in Forsyth is no piece code in {}", excerpt(&code), language.name())
            })?;
            let side = match first {
                '=' => None,
                '+' => Some(Color::White),
                _ => Some(Color::from_bit(first == '-' || code.starts_with(char::is_lowercase))),
            };
            pieces.push((Square::from_number(place ^ 56), piece_of(kind, side)));
            (place, rest) = (place + 1, &body[length..]);
        }
        if place > 64 {
            return Err("Forsyth has more than 64 squares".to_owned());
        }
    }
    Ok(pieces)
}
