//! Finds out which notation a text is in.

use super::{Notation, ReadError, Reading, checked, fen, material, registry, wrapping};
use crate::{
    chess::Position,
    coding::hex,
    phrase::{counted, excerpt},
};

/// Reads a position in whichever notation it is, with repairs.
///
/// Bytes are a candidate for a code only if writing the position gives the same bytes again, and
/// legal positions rank above the others. `predicted` is never detected, since most bytes fit it.
pub fn detect(text: &str) -> Result<Reading, ReadError> {
    let mut found = candidates(text)?;
    match found.len() {
        1 => Ok(found.remove(0)),
        _ => Err(ReadError::Ambiguous(found.iter().map(|reading| reading.notation).collect())),
    }
}

/// The best readings, one for each different position. The list is never empty.
pub(crate) fn candidates(text: &str) -> Result<Vec<Reading>, ReadError> {
    let text = checked(text)?;
    let one = |reading| vec![reading];
    let has_slash = text.contains('/');
    if has_slash
        || wrapping::is_link(text)
        || text.contains("startpos")
        || text.to_ascii_lowercase().contains("%2f")
    {
        let mut reading = Reading::new(Notation::FEN);
        return match fen::read_any_board(text, &mut reading) {
            Ok(()) => Ok(one(reading)),
            Err(_) if is_text_board(text) => Notation(&registry::TEXT).read(text).map(one),
            Err(error) => Err(error),
        };
    }
    if is_text_board(text) {
        return Notation(&registry::TEXT).read(text).map(one);
    }
    let mut words = text.split_whitespace();
    match (words.next().unwrap_or_default(), words.next().unwrap_or_default()) {
        ("[game", _) => Notation(&registry::FEG).read(text).map(one),
        (name, next) if material::parse(name).is_ok() => {
            Notation(if next.starts_with('o') { &registry::FEG } else { &registry::TABLEBASE })
                .read(text)
                .map(one)
        }
        _ => match hex::parse(text) {
            Ok(bytes) if !bytes.is_empty() => byte_candidates(&bytes),
            Err(error)
                if text.chars().take(4).all(|c| c.is_ascii_hexdigit() || " [x,".contains(c)) =>
            {
                Err(error.into())
            }
            _ => Err(ReadError::Unrecognised(format!(
                "“{}” is no FEN, link, board or hex",
                excerpt(text)
            ))),
        },
    }
}

fn is_text_board(text: &str) -> bool {
    let rows = text.split(['\n', '\r', '/']).filter(|row| row.trim().chars().count() >= 8);
    rows.count() >= 7 && text.contains(['.', '·', '⭘', '|', '•', '□']) && !wrapping::is_link(text)
        || text.split(" / ").count() == 8 && text.split_whitespace().count() > 64
        || text.lines().count() == 8
            && text.split_whitespace().count() == 64
            && text.split_whitespace().all(|w| w.chars().count() == 1)
}

fn byte_candidates(bytes: &[u8]) -> Result<Vec<Reading>, ReadError> {
    let codes =
        Notation::all().filter(|&code| code.is_binary() && code != Notation(&registry::PREDICTED));
    let mut found: Vec<Reading> = Vec::new();
    for code in codes {
        let Ok(reading) = code.read_bytes(bytes) else { continue };
        let is_exact = code.write_bytes(&reading.document).is_ok_and(|again| again == bytes);
        if is_exact && !found.iter().any(|other| other.document == reading.document) {
            found.push(reading);
        }
    }
    let is_legal =
        |reading: &Reading| Position::try_from(&reading.document).is_ok_and(|p| p.is_legal());
    if found.iter().any(is_legal) {
        found.retain(is_legal);
    }
    if found.is_empty() {
        let size = counted(bytes.len(), "byte");
        return Err(ReadError::Unrecognised(format!(
            "no code that can be detected writes these {size}; name the notation to learn why (predicted must always be named)"
        )));
    }
    Ok(found)
}
