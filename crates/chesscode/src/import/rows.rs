//! Reads the position on one line, which may be a row of a table.

use std::{
    io::{self, BufRead},
    sync::Arc,
};

use super::{
    Kept, Record, Source,
    exercise::{self, Facts, Field},
    games, line_kinds, links,
    position::detect,
    queue::Queue,
    table::{self, Columns, Row},
};
use crate::{
    board::Letters,
    chess::{Play, Position},
    coding::{
        TEXT_LIMIT, hex,
        lines::{Flaw, Line},
    },
    model::Models,
    notation::{Note, ReadError, Reading, games::tidy::Tidied, text::fen::fast},
    wording::{counted, excerpt, list},
};

/// What is known about a file's lines.
#[derive(Clone, Debug)]
pub(super) struct Rows {
    pub source: Source,
    pub models: Models,
    pub letters: Letters,
    pub columns: Option<Arc<Columns>>,
    /// Whether its solutions begin with the opponent's move, once that has been decided.
    pub is_lichess: Option<bool>,
    /// Whether records get what is [`Kept`](super::Kept).
    pub keeps_all: bool,
}

fn is_epd(line: &str) -> bool {
    line.trim_end().ends_with(';')
        && table::has_board(line.split([',', '\t', ';']).next().unwrap_or_default())
}

impl Rows {
    pub fn new(source: Source, models: Models) -> Rows {
        Rows {
            source,
            models,
            letters: Letters::default(),
            columns: None,
            is_lichess: None,
            keeps_all: false,
        }
    }

    pub fn facts(&self, row: &Row) -> Facts {
        Facts { cells: if self.keeps_all { row.headed_cells() } else { Vec::new() }, ..row.facts() }
    }

    pub fn read_text(&self, text: &str) -> Result<Reading, ReadError> {
        match self.source {
            Source::Positions(notation) => notation.read_with(text, self.models),
            _ => detect(text),
        }
    }

    /// The columns that a header gives, if `row` is a row under it.
    pub fn columns_of(&self, header: &str, row: &str) -> Option<Columns> {
        Columns::find(header, row, |position, moves| self.may_solve(position, moves))
    }

    /// Whether moves beside a position are anything else than those that lead to it.
    pub fn may_solve(&self, position: &str, moves: &str) -> bool {
        let (Ok(reading), [tidied]) = (self.read_text(position), &Tidied::all(moves, 1, 0)[..])
        else {
            return true;
        };
        let played = Position::try_from(&reading.document)
            .ok()
            .and_then(|start| games::play(tidied, start, &self.letters).ok());
        played.is_some_and(|played| played.fault.is_none())
            || !exercise::lead_to(tidied, &reading.document, &self.letters)
    }

    /// The record of a position and of what is said beside it.
    pub fn exercise(
        &self,
        line: u64,
        reading: Result<Reading, ReadError>,
        mut facts: Facts,
    ) -> Record {
        let record = Record::position(line, reading);
        let record = if facts.solution.is_some() {
            record.with_letters_beside_moves(&self.letters)
        } else {
            record.with_letters(&self.letters)
        };
        let cells = std::mem::take(&mut facts.cells);
        Record { kept: Kept { cells, lines: None }, ..facts.add_to(record, &self.letters) }
    }

    /// A line as a row, if it is one whose position needs no repair.
    fn plain_row<'a>(&'a self, line: &'a str) -> Option<(Position, Row<'a>)> {
        let row = match &self.columns {
            Some(columns) => columns.row(line).ok()?,
            // After a semicolon or a tab, EPD's operations may follow.
            None => table::lone_row(line).filter(|row| {
                !line.strip_prefix(&row.position[..]).is_some_and(|rest| {
                    rest.contains(';') && !rest.trim_start().starts_with(['|', ','])
                })
            })?,
        };
        Some((fast::read(&row.position)?, row))
    }

    /// Whether a row may have a solution.
    pub fn may_have_moves(&self, line: &str) -> bool {
        let row = self.columns.as_ref().map_or_else(
            || table::lone_row(Some(line).filter(|line| !is_epd(line))?),
            |columns| columns.row(line).ok(),
        );
        row.is_some_and(|row| row.moves().is_some())
    }

    /// The quick way to a line's position, if there is nothing to say of it.
    pub fn plain_position(&self, line: &str) -> Option<Position> {
        if let Source::Positions(code) = self.source
            && code.is_binary()
        {
            return code.plain_position(&hex::parse(line).ok()?, self.models);
        } else if self.columns.is_none()
            && let Some(position) = fast::read(line)
        {
            return Some(position);
        } else if self.keeps_all || self.columns.is_none() && is_epd(line) {
            return None;
        }
        let (position, row) = self.plain_row(line).filter(|(_, row)| row.surplus.is_none())?;
        let Some(moves) = row.moves() else { return Some(position) };
        let is_lichess = self.is_lichess?;
        let (mut play, mut task) =
            (Play::new(&position).filter(|_| !is_lichess || exercise::are_pairs(moves))?, None);
        for word in moves.split(' ').filter(|word| !word.is_empty()) {
            let number = word.trim_start_matches(|c: char| c.is_ascii_digit());
            let word = number.strip_prefix(play.turn().pick(".", "...")).unwrap_or(word);
            if !word.is_empty() {
                play.play(play.find(word).filter(|_| !word.starts_with('P'))?);
                task = task.or_else(|| is_lichess.then(|| play.position()));
            }
        }
        Some(task.unwrap_or(position))
    }

    fn lone_position(&self, line: &str) -> (Result<Reading, ReadError>, Facts) {
        let in_cell = |row: &Row| {
            let mut reading = self.read_text(&row.position)?;
            let others = list(
                row.other_cells().into_iter().take(12).map(|cell| format!("“{}”", excerpt(cell))),
            );
            let passed = if others.is_empty() { "" } else { ", and passed over " };
            reading.repair(format!("took the position from its cell of the row{passed}{others}"));
            Ok(reading)
        };
        let is_epd = is_epd(line);
        if !is_epd && let Some((_, row)) = self.plain_row(line) {
            return (in_cell(&row), self.facts(&row));
        }
        if let Some((fen, moves)) = line_kinds::split_solution(line).filter(|_| !is_epd) {
            return (
                self.read_text(fen),
                Facts {
                    solution: Some((Field::Unnamed, moves.trim().to_owned())),
                    ..Facts::default()
                },
            );
        }
        let whole = self.read_text(line);
        // In a table without a header, the cells after a FEN would pass for EPD operations. Real ones
        // have a semicolon, and operands.
        let is_settled = |reading: &Reading| {
            let operations = &reading.document.operations;
            operations.is_empty() && reading.notes.is_empty()
                || line.contains(';')
                    && operations.iter().any(|operation| !operation.operands.is_empty())
        };
        // An EPD record with a fault in its operations must not lose them quietly.
        let row = (!is_epd && !whole.as_ref().is_ok_and(is_settled)).then(|| table::lone_row(line));
        match (row.flatten().map(|row| (in_cell(&row), row)), whole) {
            (Some((Ok(cell), _)), Ok(whole))
                if cell.document.turn != whole.document.turn
                    || whole.document.operations.is_empty() && cell.document != whole.document =>
            {
                (Ok(whole), Facts::default())
            }
            (Some((cell @ Ok(_), row)), _) | (Some((cell, row)), Err(_)) => {
                (cell, self.facts(&row))
            }
            (_, whole) => (whole, Facts::default()),
        }
    }

    pub fn record(&self, line: &Line) -> Record {
        let (mut reading, mut facts) = match self
            .columns
            .as_ref()
            .map(|columns| columns.row(&line.text))
        {
            _ if line.flaw == Some(Flaw::TooLong) => (Err(ReadError::TooLong), Facts::default()),
            Some(Err(error)) => (Err(error), Facts::default()),
            Some(Ok(row)) => {
                let mut reading = self.read_text(&row.position);
                if let (Ok(reading), Some(cell)) = (&mut reading, &row.surplus) {
                    reading.warn(format!("passed over “{}”, which has no heading", excerpt(cell)));
                }
                (reading, self.facts(&row))
            }
            None => self.lone_position(&line.text),
        };
        if let (Ok(reading), Some(Flaw::BadEncoding)) = (&mut reading, line.flaw) {
            reading.warn("replaced bytes that are not UTF-8");
        }
        facts.surface = links::surface(&line.text);
        self.exercise(line.number, reading, facts)
    }

    pub fn is_unfinished(&self, row: &str) -> bool {
        self.columns.as_ref().map_or_else(
            || {
                row.bytes().filter(|&byte| byte == b'"').count() % 2 == 1
                    && table::is_unfinished(row)
                    && table::has_board(row)
            },
            |columns| columns.is_unfinished(row),
        )
    }

    /// Reads a line, and the further lines of any quoted cell that begins on it.
    pub fn read<R: BufRead>(&self, mut line: Line, queue: &mut Queue<R>) -> io::Result<Record> {
        let (mut is_open, mut swallowed) = (self.is_unfinished(&line.text), 0);
        while is_open && line.text.len() < TEXT_LIMIT {
            // Without a header, a stray quote is likelier than a board inside a cell.
            let Some(more) =
                queue.next_if(|more| self.columns.is_some() || !table::has_board(&more.text))?
            else {
                break;
            };
            line.text += &format!("\n{}", more.text);
            swallowed += usize::from(table::has_board(&more.text));
            is_open = !more.text.contains('"') || self.is_unfinished(&line.text);
        }
        if is_open && line.text.contains('\n') {
            return Ok(Record::failed(line.number, table::unclosed_quote(&line.text)));
        }
        let mut record = self.record(&line);
        record.notes.extend((swallowed > 0).then(|| {
            Note::Warning(format!(
                "a quoted cell runs on over {} with a board; is a quote missing?",
                counted(swallowed, "line")
            ))
        }));
        Ok(record)
    }
}
