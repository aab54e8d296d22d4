//! Lines that hold no record, and lines that should have.

use super::table;
use crate::{
    coding::hex,
    notation::{
        games::spellings::{self, Opening},
        index::material,
        text::grid,
    },
};

/// Whether a line says nothing: it is blank, an empty row, a rule or a fence.
pub(super) fn is_filler(line: &str) -> bool {
    line.chars()
        .all(|c| c.is_whitespace() || ",;\"\u{1a}>".contains(c) || spellings::is_invisible(c))
        || line.starts_with('|') && line.chars().all(|c| "|-: ".contains(c))
        || ["---", "..."].contains(&line.trim_end())
        || line
            .trim_start()
            .strip_prefix("```")
            .is_some_and(|language| language.trim().chars().all(char::is_alphanumeric))
}

pub(super) fn is_comment(line: &str) -> bool {
    line.trim_start().starts_with('#')
}

/// Whether a line is PGN's escape or another comment that is worth a note, and no row of a table.
pub(super) fn is_escape(line: &str) -> bool {
    is_comment(line) && table::has_board(line) && !may_be_in_a_table(line)
        || (line.starts_with('%') || line.starts_with("// ") && !table::has_board(&line[2..]))
            && !line.to_ascii_lowercase().contains("%2f")
            && table::lone_row(line).is_none_or(|row| row.position.starts_with('%'))
}

/// In a table, `#` may head a column of numbers, and `#2` may label a mate in two.
pub(super) fn may_be_in_a_table(comment: &str) -> bool {
    let rest = comment.trim_start().trim_start_matches('#');
    rest.starts_with([',', ';', '\t', '|'])
        || table::has_board(comment)
            && rest.starts_with(char::is_alphanumeric)
            && rest.contains([',', ';', '\t', '|'])
}

/// Whether a line that failed was meant as a position all the same. Skipping it would shift every result up.
pub(super) fn is_damaged_position(line: &str) -> bool {
    let mut words = line.split_whitespace();
    line.contains('/')
        || grid::is_lone_row(line)
        || hex::parse(line)
            .is_ok_and(|bytes| bytes.len() >= 4 && line.contains(|c: char| c.is_ascii_alphabetic()))
        || words.next().is_some_and(|name| material::parse(name).is_ok())
            && words.next().is_some_and(|word| {
                word.trim_start_matches('o').starts_with(|c: char| c.is_ascii_digit())
            })
}

/// The moves on a line that may be the solution of a position above it, without any label.
pub(super) fn solution(line: &str) -> Option<&str> {
    // Nearly every line of a long file is a FEN, whose first slash comes early.
    if line.as_bytes().iter().take(9).any(|&byte| byte == b'/') && table::has_board(line) {
        return None;
    }
    let is_label = |label: &str| {
        use super::exercise::Field::{Answer, Line, Moves};
        label.len() < 16
            && matches!(super::exercise::Field::named(label), Some(Answer | Moves | Line))
    };
    let moves =
        line.split_once(':').filter(|(label, _)| is_label(label)).map_or(line, |(_, moves)| moves);
    let is_own = || table::has_board(moves) || super::detect(moves).is_ok();
    (super::exercise::looks_like_moves(moves.trim_start())
        && !moves.trim_start().starts_with('[')
        && !is_own())
    .then_some(moves)
}

/// A FEN, and the numbered moves that follow it on its line.
pub(super) fn split_solution(line: &str) -> Option<(&str, &str)> {
    let is_numbered =
        |moves| matches!(spellings::opening(moves), Some(Opening::MoveOne | Opening::Numbered));
    let cuts = line.match_indices(' ').take(6).map(|(at, _)| line.split_at(at));
    cuts.skip(3).find(|(fen, moves)| {
        moves.trim_start().trim_start_matches(|c: char| c.is_ascii_digit()).starts_with('.')
            && is_numbered(moves)
            && table::has_board(fen)
            && !fen.contains([',', ';', '|', '\t'])
    })
}

/// Whether a line is words, with nothing that may be meant as a position or a move.
pub(super) fn is_prose(line: &str) -> bool {
    line.contains(char::is_alphabetic)
        && !is_damaged_position(line)
        && line.split_whitespace().all(|word| spellings::opening(word).is_none())
}
