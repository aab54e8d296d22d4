//! A record that needs no other line, and so can be read on any thread.

use super::{Record, Source, rows::Rows};
use crate::{
    chess::Position,
    coding::lines::Line,
    model::Models,
    notation::{Notation, text::exact_fen},
};

/// A record whose reading may have been put off.
#[derive(Debug)]
pub struct Unread(Stage);

#[derive(Debug)]
enum Stage {
    Line(Line, Source, Models),
    Read(Box<Record>),
}

/// Whether a line is an orthodox board with plain words after it. No other reader would claim it.
fn is_plain_fen(line: &str) -> bool {
    /// Bit 0 for what a board may have, and bit 1 for what may follow it.
    const CLASSES: [u8; 256] = {
        let (mut classes, mut byte) = ([0; 256], 0u8);
        while byte < 128 {
            let is_in_board = matches!(byte | 32, b'p' | b'n' | b'b' | b'r' | b'q' | b'k')
                && byte > 64
                || matches!(byte, b'/' | b'1'..=b'8');
            classes[byte as usize] = is_in_board as u8
                | ((byte.is_ascii_alphanumeric() || byte == b' ' || byte == b'-') as u8) << 1;
            byte += 1;
        }
        classes
    };
    let (board, fields) = line.split_once(' ').unwrap_or((line, ""));
    let common =
        |text: &str| text.bytes().fold(3, |classes, byte| classes & CLASSES[usize::from(byte)]);
    common(board) & 1 != 0
        && common(fields) & 2 != 0
        && board.bytes().filter(|&byte| byte == b'/').count() == 7
}

impl Unread {
    /// Puts a line off if it stands alone, and else gives it back.
    pub(super) fn of_line(line: Line, rows: &Rows) -> Result<Unread, Line> {
        let stands_alone = match rows.source {
            _ if line.flaw.is_some() || rows.columns.is_some() => false,
            Source::Auto | Source::Positions(Notation::FEN) => is_plain_fen(&line.text),
            Source::Positions(code) => {
                code.is_binary()
                    && !line.text.is_empty()
                    && line.text.bytes().all(|byte| byte.is_ascii_hexdigit())
            }
            _ => false,
        };
        if stands_alone {
            Ok(Unread(Stage::Line(line, rows.source, rows.models)))
        } else {
            Err(line)
        }
    }

    pub(super) fn of_record(record: Record) -> Unread {
        Unread(Stage::Read(Box::new(record)))
    }

    /// Whether it is one line, and so small.
    pub fn is_line(&self) -> bool {
        matches!(self.0, Stage::Line(..))
    }

    /// The position, if this is a FEN about which there is nothing to say.
    pub(crate) fn exact_position(&self) -> Option<Position> {
        let Stage::Line(line, ..) = &self.0 else { return None };
        exact_fen::read(&line.text)
    }

    /// Reads it.
    pub fn read(self) -> Record {
        match self.0 {
            Stage::Line(line, source, models) => {
                let rows = Rows { source, models, columns: None };
                Record { line: line.number, entry: rows.position(&line).into() }
            }
            Stage::Read(record) => *record,
        }
    }
}
