//! Brings movetext into the spelling that the PGN reader knows.
//!
//! That reader passes over a word that it cannot read, and does not say where it is. So every word
//! that could be meant as a move is noted here with its line, and handed on as a null move.

use crate::{
    board::{Man, Role},
    chess::{Move, Play},
    game::Outcome,
};

/// A word that stands where a move should.
pub(super) struct Word<'a> {
    pub text: &'a str,
    /// Counted from 0.
    pub line: u64,
}

pub(super) struct Tidied<'a> {
    pub pgn: String,
    pub moves: Vec<Word<'a>>,
    /// The line of a comment that never ends.
    pub open_comment: Option<u64>,
}

/// Whether a line starts as a tag does: `[Name "`.
pub(crate) fn is_tag(line: &str) -> bool {
    let Some((name, value)) =
        line.trim_start().strip_prefix('[').and_then(|rest| rest.trim_start().split_once(' '))
    else {
        return false;
    };
    name.starts_with(|c: char| c.is_ascii_alphabetic())
        && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
        && value.trim_start().starts_with(['"', '“'])
}

/// A word without the move number before it.
pub(crate) fn without_number(word: &str) -> &str {
    let rest = word.trim_start_matches(|c: char| c.is_ascii_digit());
    match rest.trim_start_matches(['.', '…']) {
        after if after.len() < rest.len() || rest.is_empty() => after,
        _ => word,
    }
}

pub(super) fn is_null_move(word: &str) -> bool {
    ["--", "Z0", "0000", "@@@@", "null"].contains(&word)
}

/// The legal move that a word names: SAN or UCI, with figurines, zeros for castling, or long.
pub(crate) fn find_move(play: &Play, word: &str) -> Option<Move> {
    play.find(word).or_else(|| {
        let word = word
            .trim_end_matches(['!', '?', '+', '#', ','])
            .trim_end_matches("e.p.")
            .trim_end_matches("ep");
        let letter = |c: char| match (Man::from_figurine(c), c) {
            (Some(man), _) => (man.role != Role::Pawn).then(|| man.role.letter()),
            (_, '0' | 'o') => Some('O'),
            (_, '-' | '–' | '—' | '−' | ':' | '×' | 'x' | '=' | '\u{fe0e}' | '\u{fe0f}') => {
                None
            }
            _ => Some(c),
        };
        let mut plain: String = word.chars().filter_map(letter).collect();
        if plain.bytes().all(|byte| byte == b'O') {
            plain = vec!["O"; plain.len()].join("-");
        } else if let Some(promotion) = plain.chars().last().filter(char::is_ascii_alphabetic) {
            plain.pop();
            plain.extend(['=', promotion.to_ascii_uppercase()]);
        }
        play.find(&plain)
    })
}

impl<'a> Tidied<'a> {
    fn word(&mut self, word: &'a str, line: u64) {
        if let Some(outcome) = Outcome::parse(word) {
            return self.pgn += &format!("{outcome} ");
        } else if word.starts_with('$') {
            return self.pgn += &format!("{word} ");
        }
        let text = if is_null_move(word) { word } else { without_number(word) };
        let (text, marks) = text.split_at(text.trim_end_matches(['!', '?']).len());
        // What is left are evaluations such as `+-`, the mark of a novelty, and `e.p.`.
        if is_null_move(text)
            || text.contains(char::is_alphanumeric) && !["N", "e.p.", "ep"].contains(&text)
        {
            self.moves.push(Word { text, line });
            self.pgn += "-- ";
        }
        self.pgn += marks;
        self.pgn.push(' ');
    }

    pub fn of(text: &'a str) -> Tidied<'a> {
        let mut tidied = Tidied {
            pgn: String::with_capacity(text.len()),
            moves: Vec::new(),
            open_comment: None,
        };
        let mut in_tags = true;
        for (mut rest, line) in text.lines().zip(0..) {
            if tidied.open_comment.is_none() && rest.starts_with('%') {
                continue;
            }
            // Pasting from a web page may put tags and moves on one line.
            while in_tags && is_tag(rest) {
                let end = ["\"]", "”]"]
                    .iter()
                    .filter_map(|end| Some(rest.find(end)? + end.len()))
                    .min()
                    .unwrap_or(rest.len());
                let tag = rest[..end].trim();
                tidied.pgn += &if tag.contains('"') {
                    tag.to_owned()
                } else {
                    tag.replace(['“', '”'], "\"")
                };
                tidied.pgn.push('\n');
                rest = &rest[end..];
            }
            in_tags &= rest.trim().is_empty() || rest.starts_with(';');
            if !in_tags {
                tidied.movetext(rest, line);
            }
        }
        if tidied.open_comment.is_some() {
            tidied.pgn.push('}');
        }
        tidied
    }

    fn movetext(&mut self, mut rest: &'a str, line: u64) {
        loop {
            if self.open_comment.is_some() {
                let (comment, after) = rest
                    .split_once('}')
                    .map_or((rest, None), |(comment, after)| (comment, Some(after)));
                self.pgn += comment;
                let Some(after) = after else { return self.pgn.push(' ') };
                self.pgn += "} ";
                (rest, self.open_comment) = (after, None);
            }
            rest = rest.trim_start();
            let Some(first) = rest.chars().next() else { return };
            let is_break = |c: char| c.is_whitespace() || "{};()$".contains(c);
            let (word, after) = rest.split_at(match first {
                '{' | '}' | '(' | ')' => 1,
                _ => rest[first.len_utf8()..]
                    .find(is_break)
                    .map_or(rest.len(), |at| at + first.len_utf8()),
            });
            match first {
                ';' => return self.pgn += &format!("{{{}}} ", rest[1..].replace('}', "")),
                '{' | '(' | ')' => {
                    self.pgn.push(first);
                    self.open_comment = (first == '{').then_some(line);
                }
                _ => self.word(word, line),
            }
            rest = after;
        }
    }
}
