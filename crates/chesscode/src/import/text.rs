//! A text that was pasted, or given as an argument.

use super::{
    Entry, Record, Records, Source, games, json, links, position, problems, table::has_board,
};
use crate::{
    link::Link,
    model::Models,
    notation::{Notation, ReadError, Reading},
};

/// One pasted thing.
#[derive(Debug)]
#[non_exhaustive]
pub enum Item {
    /// A position.
    Position(Reading),
    /// Bytes that may be any of these positions. Only the user knows which, if any.
    Choice(Vec<Reading>),
    /// A link to the editor or an image query, with its style.
    Link(Link),
}

/// Whether a text holds a game or several positions, and so is for [`all`] and not for [`item`].
pub fn is_list(text: &str) -> bool {
    let text = text.trim_start_matches('\u{feff}');
    let mut lines = text.lines().filter(|line| !line.trim().is_empty() && !line.starts_with("```"));
    // A board that lacks a rank still counts, so that it is named among the others.
    let boards = text.split(['\n', '\t']).filter(|part| part.matches('/').count() >= 6).count();
    let lists = lines.clone().filter(|line| problems::begins_list(line)).count();
    // Whether they are one position or several, only their reader can tell.
    problems::is_problem(text)
        || lists > 1
        || boards > 1
        || lines.clone().take(2).any(games::begins)
        || lines.clone().count() > 24
        || lines.clone().count() > 1
            && lines.clone().any(|line| line.contains(',') && has_board(line))
        || lines.next().is_some_and(json::begins) && text.matches('/').count() >= 14
        || super::table::lone_solution(text.trim()).is_some()
}

/// Reads a link or one position. With the model of positions, `predicted` is offered as a choice.
///
/// # Errors
///
/// If the text is neither.
pub fn item(text: &str, models: Models) -> Result<Item, ReadError> {
    // Lichess’s addresses of images say more than the position.
    let is_styled =
        text.contains("fen=") && (text.contains("lastMove=") || text.contains("color="));
    let as_link = (links::names_a_diagram(text.trim()) || is_styled).then(|| text.parse::<Link>());
    let as_position = || {
        let mut readings = position::candidates(text, models)?;
        let is_sure = readings.len() == 1 && readings[0].notation != Notation::PREDICTED;
        Ok(if is_sure { Item::Position(readings.remove(0)) } else { Item::Choice(readings) })
    };
    match as_link {
        Some(Ok(link)) => Ok(Item::Link(link)),
        // Another site's link may have an `f` or `p` of its own beside its FEN, and markup may stand around a link.
        Some(Err(error))
            if !text.contains("fen=") && !text.trim().starts_with(['<', '[', '!', '"', '`']) =>
        {
            Err(ReadError::Unrecognised(error.to_string()))
        }
        _ => as_position(),
    }
}

/// Reads a text of any kind: one position, several on lines or between tabs, a table, or games.
/// A link gives its games, or else its boards.
pub fn all(text: &str) -> Vec<Record> {
    let first_line = |entry| Record { line: 1, entry };
    if is_list(text) {
        let is_tabbed = text
            .lines()
            .all(|line| line.split('\t').all(|cell| cell.contains('/') || cell.trim().is_empty()));
        let text = if is_tabbed { text.replace('\t', "\n") } else { text.to_owned() };
        return Records::with_models(text.as_bytes(), Source::Auto, Models::NONE)
            .flatten()
            .collect();
    }
    match item(text, Models::NONE) {
        Ok(Item::Link(Link { games, .. })) if !games.is_empty() => {
            games.into_iter().map(|game| first_line(Entry::Game(Box::new(game.into())))).collect()
        }
        Ok(Item::Link(Link { boards, .. })) => boards
            .into_iter()
            .map(|document| {
                first_line(Entry::Position(Reading { document, ..Notation::FAIRY.blank_reading() }))
            })
            .collect(),
        Ok(Item::Position(reading)) => vec![first_line(Entry::Position(reading))],
        Ok(Item::Choice(readings)) => vec![first_line(Entry::Failed(ReadError::Ambiguous(
            readings.iter().map(|reading| reading.notation).collect(),
        )))],
        Err(error) => vec![first_line(Entry::Failed(error))],
    }
}
