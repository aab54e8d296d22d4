//! Files of positions: one a line, or a CSV or TSV with a FEN column.

use std::{
    collections::VecDeque,
    io::{self, BufRead},
};

use super::{
    Notation, ReadError, Reading, detect, material,
    table::{self, Columns},
    text,
};
use crate::{
    coding::{
        TEXT_LIMIT, hex,
        lines::{Content, Flaw, Line, Lines},
    },
    phrase::{counted, excerpt},
};

/// How far down a table's first row may stand, below titles, a `sep=` line and the header.
const OPENING: usize = 6;

/// What a line that is not blank turned out to be.
#[derive(Debug)]
pub(crate) enum Entry {
    Position(Result<Reading, ReadError>),
    /// A title or header, with a note that says so.
    Skipped(String),
}

/// Reads a file entry by entry, in constant memory.
#[derive(Debug)]
pub(crate) struct PositionFile<R> {
    lines: Lines<R>,
    /// `None` detects the notation of each line.
    notation: Option<Notation>,
    columns: Option<Columns>,
    /// Lines read ahead while looking for titles and headers, with the notes of those found.
    ahead: Option<VecDeque<(Line, Option<String>)>>,
}

/// In a table, `#` may head a column of numbers, and `#2` may label a mate in two.
fn may_be_in_a_table(comment: &str) -> bool {
    let rest = comment.trim_start().trim_start_matches('#');
    rest.starts_with([',', ';', '\t'])
        || table::has_board(comment)
            && rest.starts_with(char::is_alphanumeric)
            && rest.contains([',', ';', '\t'])
}

fn is_comment(line: &Line) -> bool {
    line.text.trim_start().starts_with('#')
}

/// Whether a line that failed was meant as a position all the same. Skipping it would shift every result up.
fn is_damaged_position(line: &str) -> bool {
    let mut words = line.split_whitespace();
    line.contains('/')
        || text::is_lone_row(line)
        || hex::parse(line)
            .is_ok_and(|bytes| bytes.len() >= 4 && line.contains(|c: char| c.is_ascii_alphabetic()))
        || words.next().is_some_and(|name| material::parse(name).is_ok())
            && words.next().is_some_and(|word| {
                word.trim_start_matches('o').starts_with(|c: char| c.is_ascii_digit())
            })
}

impl<R: BufRead> PositionFile<R> {
    pub fn new(input: R, notation: Option<Notation>) -> PositionFile<R> {
        PositionFile {
            lines: Lines::new(input, Content::Positions),
            notation,
            columns: None,
            ahead: None,
        }
    }

    pub fn input(&self) -> &R {
        self.lines.input()
    }

    /// Passes over blank lines, empty rows, and the comments that `keeps` does not pick.
    fn next_line(&mut self, keeps: fn(&str) -> bool) -> io::Result<Option<Line>> {
        let is_blank = |c: char| c.is_whitespace() || ",;\"\u{feff}\u{1a}".contains(c);
        let is_filler = |line: &Line| {
            line.text.chars().all(is_blank)
                || line.text.starts_with('|') && line.text.chars().all(|c| "|-: ".contains(c))
                || is_comment(line) && !keeps(&line.text)
        };
        self.lines.find(|line| !line.as_ref().is_ok_and(is_filler)).transpose()
    }

    /// Reads until the first position, and marks what stands before it as title or header.
    fn read_opening(&mut self) -> io::Result<VecDeque<(Line, Option<String>)>> {
        let mut opening: VecDeque<(Line, Option<String>)> = VecDeque::new();
        while opening.len() < OPENING {
            let Some(line) = self.next_line(may_be_in_a_table)? else { break };
            self.columns =
                opening.back().and_then(|(header, _)| Columns::find(&header.text, &line.text));
            if let Some(columns) = &self.columns {
                for (line, note) in &mut opening {
                    *note = Some(format!("skipped the title “{}”", excerpt(&line.text)));
                }
                let header = format!(
                    "skipped the header, and read the column “{}”",
                    excerpt(&columns.heading)
                );
                opening.back_mut().into_iter().for_each(|(_, note)| *note = Some(header.clone()));
            } else if is_comment(&line) && table::has_board(&line.text) {
                continue;
            }
            let is_over = self.columns.is_some() || self.read(&line).is_ok();
            opening.push_back((line, None));
            if is_over {
                break;
            }
        }
        if self.columns.is_none() {
            opening.retain(|(line, _)| !is_comment(line));
        }
        if let [(first, note @ None), _, ..] = opening.make_contiguous()
            && !is_damaged_position(&first.text)
        {
            *note = Some(format!("skipped the title “{}”", excerpt(&first.text)));
        }
        Ok(opening)
    }

    fn read_text(&self, text: &str) -> Result<Reading, ReadError> {
        self.notation.map_or_else(|| detect(text), |notation| notation.read(text))
    }

    fn read(&self, line: &Line) -> Result<Reading, ReadError> {
        if line.flaw == Some(Flaw::TooLong) {
            return Err(ReadError::TooLong);
        } else if let Some(columns) = &self.columns {
            return self.read_text(&columns.position(&line.text)?);
        }
        let whole = self.read_text(&line.text);
        // In a table without a header, the cells after a FEN would pass for EPD operations. Real ones
        // have a semicolon, and operands.
        let is_settled = |reading: &Reading| {
            let operations = &reading.document.operations;
            operations.is_empty() && reading.notes.is_empty()
                || line.text.contains(';')
                    && operations.iter().any(|operation| !operation.operands.is_empty())
        };
        if whole.as_ref().is_ok_and(is_settled) {
            return whole;
        } else if whole.is_err() && text::is_lone_row(&line.text) {
            return Err(ReadError::field(
                "board",
                "this is one row of a text board; join all eight with “ / ” on one line",
            ));
        }
        // An EPD record with a fault in its operations must fail, not lose them quietly.
        let is_epd = line.text.trim_end().ends_with(';')
            && table::has_board(line.text.split([',', '\t', ';']).next().unwrap_or_default());
        match (
            table::lone_position(&line.text).filter(|_| !is_epd).map(|cell| self.read_text(&cell)),
            whole,
        ) {
            (Some(Ok(cell)), Ok(whole))
                if cell.document.turn != whole.document.turn
                    || whole.document.operations.is_empty() =>
            {
                Ok(whole)
            }
            (Some(Ok(mut reading)), _) => {
                reading.repair("took the position from its cell of the row");
                Ok(reading)
            }
            (Some(Err(error)), Err(_)) => Err(error),
            (_, whole) => whole,
        }
    }

    fn next_entry(&mut self) -> io::Result<Option<(u64, Entry)>> {
        if self.ahead.is_none() {
            self.ahead = Some(self.read_opening()?);
        }
        let mut line = match self.ahead.as_mut().and_then(VecDeque::pop_front) {
            Some((line, Some(note))) => return Ok(Some((line.number, Entry::Skipped(note)))),
            Some((line, None)) => line,
            None => match self.next_line(if self.columns.is_some() {
                may_be_in_a_table
            } else {
                |_| false
            })? {
                Some(line) => line,
                None => return Ok(None),
            },
        };
        if is_comment(&line) {
            return Ok(Some((
                line.number,
                Entry::Skipped("skipped a row that starts with # as a comment".to_owned()),
            )));
        }
        let mut is_open =
            self.columns.as_ref().is_some_and(|columns| columns.is_unfinished(&line.text));
        let mut swallowed = 0;
        while is_open && line.text.len() < TEXT_LIMIT {
            let Some(more) = self.lines.next().transpose()? else { break };
            line.text += &format!("\n{}", more.text);
            swallowed += usize::from(table::has_board(&more.text));
            is_open = !more.text.contains('"')
                || self.columns.as_ref().is_some_and(|columns| columns.is_unfinished(&line.text));
        }
        let mut result = self.read(&line);
        if let (Ok(reading), 1..) = (&mut result, swallowed) {
            reading.warn(format!(
                "a quoted cell runs on over {} with a board; is a quote missing?",
                counted(swallowed, "line")
            ));
        }
        if let (Ok(reading), Some(Flaw::BadEncoding)) = (&mut result, line.flaw)
            && reading
                .document
                .operations
                .iter()
                .any(|operation| operation.operands.contains('\u{fffd}'))
        {
            reading.warn("replaced bytes that are not UTF-8 in an operation");
        }
        Ok(Some((line.number, Entry::Position(result))))
    }
}

impl<R: BufRead> Iterator for PositionFile<R> {
    /// An entry with its line number.
    type Item = io::Result<(u64, Entry)>;

    fn next(&mut self) -> Option<Self::Item> {
        self.next_entry().transpose()
    }
}
