//! A batch of a file's records. The lines that need no other are left for any thread to read.

use std::convert::Infallible;

use super::{
    Item, Record, Source, content::fens_in_a_row, exercise, line_kinds::is_comment, rows::Rows,
};
use crate::{
    chess::Position,
    coding::{hex, lines::Line},
    model::Models,
    notation::Notation,
};

/// What a batch may hold, in weights.
const FULL: usize = 512;

/// How long a record takes.
#[derive(Clone, Copy)]
pub(crate) enum Weight {
    Position = 1,
    Game = 64,
}

/// Records whose reading may have been put off.
pub struct Batch {
    rows: Rows,
    /// All the lines in one text, since it is slow to free on one thread what another has allocated.
    text: String,
    slots: Vec<Slot>,
    weight: usize,
}

/// Reads a record, or only its position if there is no more to it.
type Reader = Box<dyn FnOnce() -> Result<Position, Box<Record>> + Send>;

enum Slot {
    Line { number: u64, length: usize },
    Read(Box<Record>),
    Later { number: u64, read: Reader },
}

/// The length of the orthodox board that a text begins with, if it does.
fn board_length(text: &str) -> Option<usize> {
    const IN_BOARD: [bool; 256] = {
        let (mut table, mut at, symbols) = ([false; 256], 0, b"pnbrqkPNBRQK12345678/");
        while at < symbols.len() {
            table[symbols[at] as usize] = true;
            at += 1;
        }
        table
    };
    let length = text.bytes().position(|byte| !IN_BOARD[usize::from(byte)]).unwrap_or(text.len());
    let has_ranks = text.as_bytes()[..length].iter().filter(|&&byte| byte == b'/').count() == 7;
    (has_ranks && text.as_bytes().get(length).is_none_or(|byte| b" \t,;|\"".contains(byte)))
        .then_some(length)
}

/// Whether a line has one orthodox board, at its start or after an id, so that no other reader would claim it.
fn is_plain(line: &str) -> bool {
    let after_id = || {
        line.trim_start_matches(|c: char| c.is_ascii_alphanumeric())
            .strip_prefix([',', ';', '\t', '|'])
    };
    let rest = board_length(line).map(|length| &line[length..]);
    let rest = rest.or_else(|| after_id().and_then(|text| Some(&text[board_length(text)?..])));
    rest.is_some_and(|rest| !rest.contains('/') || fens_in_a_row(line).is_none())
}

impl Default for Batch {
    fn default() -> Batch {
        Batch::new(&Rows::new(Source::Auto, Models::NONE))
    }
}

impl Batch {
    pub(super) fn new(rows: &Rows) -> Batch {
        Batch { rows: rows.clone(), text: String::new(), slots: Vec::new(), weight: 0 }
    }

    /// Whether a line needs no other to be read.
    pub(super) fn takes(rows: &Rows, Line { text, flaw, .. }: &Line) -> bool {
        let has_plain_cell = || {
            text.split([',', ';', '\t', '|', '"'])
                .any(|cell| board_length(cell.trim_start()).is_some())
        };
        match rows.source {
            _ if flaw.is_some() || !rows.letters.is_empty() => false,
            Source::Auto | Source::Positions(Notation::FEN | Notation::EPD) => {
                let is_plain = if rows.columns.is_some() {
                    !is_comment(text) && has_plain_cell()
                } else {
                    is_plain(text)
                };
                let has_cells = || {
                    text.bytes().fold(false, |found, byte| {
                        found | matches!(byte, b',' | b';' | b'|' | b'\t' | b'"')
                    })
                };
                is_plain
                    && (!has_cells()
                        || !rows.is_unfinished(text)
                            && (rows.is_lichess.is_some() || !rows.may_have_moves(text)))
            }
            Source::Positions(code) => {
                code.is_binary() && rows.columns.is_none() && hex::is_plain(text)
            }
            _ => false,
        }
    }

    pub(super) fn add_line(&mut self, rows: &Rows, line: &Line) {
        if self.rows.is_lichess != rows.is_lichess
            || self.rows.columns.is_some() != rows.columns.is_some()
        {
            self.rows = rows.clone();
        }
        self.text += &line.text;
        self.slots.push(Slot::Line { number: line.number, length: line.text.len() });
        self.weight += Weight::Position as usize;
    }

    pub(crate) fn add_record(&mut self, record: Record) {
        self.slots.push(Slot::Read(Box::new(record)));
        self.weight += Weight::Game as usize;
    }

    /// Adds a record that any thread may read.
    pub(crate) fn add_later(
        &mut self,
        number: u64,
        weight: Weight,
        read: impl FnOnce() -> Result<Position, Box<Record>> + Send + 'static,
    ) {
        self.slots.push(Slot::Later { number, read: Box::new(read) });
        self.weight += weight as usize;
    }

    pub(crate) fn is_full(&self) -> bool {
        self.weight >= FULL
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.slots.is_empty()
    }

    /// Reads them in order.
    pub fn records(self, mut each: impl FnMut(Record)) {
        self.read(|_| None::<Infallible>, |Err(record)| each(record));
    }

    /// The same, but where `short_way` gives something for a faultless FEN, `each` gets that and no record.
    pub(crate) fn read<T>(
        self,
        short_way: impl Fn(&Position) -> Option<T>,
        mut each: impl FnMut(Result<T, Record>),
    ) {
        let mut rest = &self.text[..];
        for item in self.slots {
            each(match item {
                Slot::Read(record) => Err(*record),
                Slot::Later { number, read } => match read() {
                    Ok(position) => short_way(&position)
                        .ok_or_else(|| Record::of(number, Item::Position(position.to_document()))),
                    Err(record) => Err(*record),
                },
                Slot::Line { number, length } => {
                    let text;
                    (text, rest) = rest.split_at(length);
                    let line = || Line { number, text: text.to_owned(), flaw: None };
                    let record = || {
                        exercise::settle(
                            self.rows.record(&line()),
                            self.rows.is_lichess == Some(true),
                        )
                        .with_lines(|| self.rows.keeps_all.then(|| text.to_owned()))
                    };
                    self.rows.plain_position(text).as_ref().and_then(&short_way).ok_or_else(record)
                }
            });
        }
    }
}
