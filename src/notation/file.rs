//! Files of positions: one a line, or a CSV or TSV with a FEN column.

use std::{
    collections::VecDeque,
    io::{self, BufRead},
};

use csv_core::{ReadFieldResult, ReaderBuilder};

use super::{Notation, ReadError, Reading, detect};
use crate::coding::{
    TEXT_LIMIT, excerpt,
    lines::{Content, Flaw, Line, Lines},
};

const DELIMITERS: [u8; 4] = *b"\t,;|";
/// How far down a table's header may stand, below titles and a spreadsheet's `sep=` line.
const HEADER_DEPTH: usize = 5;

/// What a line that is neither blank nor a comment turned out to be.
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
    /// The delimiter and the place of the FEN column, once a header has named it.
    column: Option<(u8, usize)>,
    /// Lines read ahead while looking for titles and headers, with the notes of those found.
    ahead: Option<VecDeque<(Line, Option<String>)>>,
}

impl<R: BufRead> PositionFile<R> {
    pub fn new(input: R, notation: Option<Notation>) -> PositionFile<R> {
        PositionFile {
            lines: Lines::new(input, Content::Positions),
            notation,
            column: None,
            ahead: None,
        }
    }

    pub fn input(&self) -> &R {
        self.lines.input()
    }

    fn next_line(&mut self) -> io::Result<Option<Line>> {
        let is_filler = |line: &Line| {
            let text = line.text.trim_start_matches(|c: char| {
                c.is_whitespace() || ",;\"\u{feff}\u{1a}".contains(c)
            });
            text.is_empty()
                || text.starts_with('#') && header_column(text).is_none_or(|(_, place)| place == 0)
        };
        self.lines.find(|line| !line.as_ref().is_ok_and(is_filler)).transpose()
    }

    /// Reads until the first position, and marks what stands before it as title or header.
    fn read_opening(&mut self) -> io::Result<VecDeque<(Line, Option<String>)>> {
        let mut opening = VecDeque::new();
        while opening.len() < HEADER_DEPTH {
            let Some(line) = self.next_line()? else { break };
            let (is_position, header) = (self.read(&line).is_ok(), header_column(&line.text));
            opening.push_back((line, None));
            if is_position {
                break;
            }
            if header.is_some() {
                self.column = header;
                for (line, note) in &mut opening {
                    *note = Some(format!("skipped the header “{}”", excerpt(&line.text)));
                }
                return Ok(opening);
            }
        }
        if let [(first, note), _, ..] = opening.make_contiguous()
            && !first.text.contains('/')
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
        }
        if let Some((delimiter, place)) = self.column {
            let cell = cells(&line.text, delimiter)
                .into_iter()
                .nth(place)
                .filter(|cell| !cell.trim().is_empty());
            return self.read_text(
                &cell.ok_or_else(|| ReadError::field("FEN column", "the cell is empty"))?,
            );
        }
        let whole = self.read_text(&line.text);
        // In a table without a header, the cells after a FEN would pass for EPD operations.
        let is_settled = |reading: &Reading| {
            reading.document.operations.is_empty() || line.text.trim_end().ends_with(';')
        };
        if whole.as_ref().is_ok_and(is_settled) {
            return whole;
        }
        let in_a_cell = DELIMITERS.iter().find_map(|&delimiter| {
            let cells = cells(&line.text, delimiter);
            let mut boards = cells.iter().filter(|cell| cell.matches('/').count() >= 7);
            let is_table = cells.len() > 1 && (delimiter != b';' || whole.is_err());
            let cell = boards.next().filter(|_| is_table && boards.next().is_none())?;
            // A tab may also stand between a FEN's own fields, and those must not be cut off.
            let is_complete = cell.split_whitespace().count() >= 4
                || cells.iter().all(|cell| !["w", "b"].contains(&cell.trim()));
            self.read_text(cell).ok().filter(|_| is_complete)
        });
        in_a_cell.map_or(whole, |mut reading| {
            reading.repair("took the position from its cell of the row");
            Ok(reading)
        })
    }

    fn next_entry(&mut self) -> io::Result<Option<(u64, Entry)>> {
        if self.ahead.is_none() {
            self.ahead = Some(self.read_opening()?);
        }
        let mut line = match self.ahead.as_mut().and_then(VecDeque::pop_front) {
            Some((line, Some(note))) => return Ok(Some((line.number, Entry::Skipped(note)))),
            Some((line, None)) => line,
            None => match self.next_line()? {
                Some(line) => line,
                None => return Ok(None),
            },
        };
        while self.column.is_some_and(|(delimiter, _)| ends_in_quotes(&line.text, delimiter))
            && line.text.len() < TEXT_LIMIT
        {
            let Some(more) = self.lines.next().transpose()? else { break };
            line.text += &format!("\n{}", more.text);
        }
        let mut result = self.read(&line);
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

/// The cells of a row, and whether a line break after it would end it.
fn split_row(row: &str, delimiter: u8) -> (Vec<String>, bool) {
    let mut reader = ReaderBuilder::new().delimiter(delimiter).build();
    let row = format!("{row}\n");
    let (mut rest, mut buffer, mut cells) = (row.as_bytes(), vec![0; row.len()], Vec::new());
    loop {
        let (result, taken, length) = reader.read_field(rest, &mut buffer);
        cells.push(String::from_utf8_lossy(&buffer[..length]).into_owned());
        rest = &rest[taken..];
        match result {
            ReadFieldResult::Field { record_end: false } => {}
            ReadFieldResult::Field { record_end: true } => return (cells, true),
            _ => return (cells, false),
        }
    }
}

fn cells(row: &str, delimiter: u8) -> Vec<String> {
    split_row(row, delimiter).0
}

/// Whether a quoted cell goes on in the next line.
fn ends_in_quotes(row: &str, delimiter: u8) -> bool {
    row.contains('"') && !split_row(row, delimiter).1
}

/// The delimiter and the place of the FEN column, if this is a table's header.
fn header_column(row: &str) -> Option<(u8, usize)> {
    let words = |cell: &String| -> Vec<String> {
        cell.split(|c: char| !c.is_alphanumeric())
            .filter(|word| !word.is_empty())
            .map(str::to_ascii_lowercase)
            .collect()
    };
    let is_name = |word: &String| word == "fen" || word == "epd";
    let exact = |cell: &String| matches!(&words(cell)[..], [word] if is_name(word));
    let loose = |cell: &String| words(cell).len() <= 2 && words(cell).iter().any(is_name);
    let tables = DELIMITERS.map(|delimiter| (delimiter, cells(row, delimiter)));
    let (delimiter, cells) = tables.iter().max_by_key(|(_, cells)| cells.len())?;
    let place = cells
        .iter()
        .position(exact)
        .or_else(|| cells.iter().position(loose).filter(|_| cells.len() > 1))?;
    // A single column has no delimiter: its lines may hold commas and semicolons of their own.
    Some((if cells.len() > 1 { *delimiter } else { 0 }, place))
}
