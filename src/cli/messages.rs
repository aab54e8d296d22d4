//! `encode` and `decode`.

use std::{fs::File, io::BufReader, path::Path};

use super::{
    Failure, Report,
    arguments::{Decode, Encode},
    input::{self, Results},
};
use crate::{
    board::Document,
    coding::lines::{Content, Flaw, Line, Lines},
    message::{self, EncodeError, Key, Scheme},
    notation::{self, Notation},
    phrase::list,
};

fn flawless(line: Line) -> Result<String, String> {
    match line.flaw {
        None => Ok(line.text),
        Some(Flaw::TooLong) => Err("the line is over the limit of 64 KiB".to_owned()),
        Some(Flaw::BadEncoding) => Err("the line is not UTF-8".to_owned()),
    }
}

fn read_key(path: Option<&Path>, scheme: Option<Scheme>) -> Result<Option<Key>, Failure> {
    let Some(path) = path else { return Ok(None) };
    if scheme == Some(Scheme::Classic) {
        return Err(Failure::Usage(EncodeError::NoPassphrase.to_string()));
    }
    let line = File::open(path)
        .and_then(|file| Lines::new(BufReader::new(file), Content::FreeText).next().transpose());
    let passphrase = line.map_err(|error| Failure::file(path, error))?.map(flawless).transpose();
    match passphrase.map_err(|cause| Failure::file(path, cause))?.filter(|text| !text.is_empty()) {
        Some(passphrase) => Ok(Some(Key::derive(&passphrase))),
        None => {
            Err(Failure::file(path, "the first line, which should be the passphrase, is empty"))
        }
    }
}

/// Writes exactly one line for each line of standard input. `each` reports its own failures.
fn line_by_line(
    report: &mut Report,
    each: impl Fn(&str, Option<u64>, &mut Report) -> Option<String>,
) -> Result<(), Failure> {
    let mut lines = Lines::new(input::open(None, Results::Streamed, report)?, Content::FreeText);
    while let Some(line) = lines.next().transpose().map_err(input::unreadable)? {
        let number = Some(line.number);
        let text = flawless(line).map_err(|cause| report.failure(number, &cause)).ok();
        let result = text.and_then(|text| each(&text, number, report));
        report.result(&result.unwrap_or_default())?;
        input::flush_if_idle(lines.input(), report)?;
    }
    Ok(())
}

pub(super) fn encode(arguments: &Encode, report: &mut Report) -> Result<(), Failure> {
    let key = read_key(arguments.passphrase_file.as_deref(), Some(arguments.scheme))?;
    let notation =
        if arguments.scheme == Scheme::Natural { Notation::FEN } else { Notation::FAIRY };
    let boards = |text: &str, line, report: &mut Report| -> Option<Vec<String>> {
        let boards = message::encode(text, arguments.scheme, key.as_ref()).map_err(|error| {
            report.failure(line, &error);
            if matches!(error, EncodeError::Character { .. } | EncodeError::TooLongForClassic(_))
                && line.is_none()
            {
                report.say("note", None, &"--scheme dense takes any text");
            }
        });
        boards
            .ok()?
            .iter()
            .map(|board| notation.write(board).map_err(|error| report.failure(line, &error)).ok())
            .collect()
    };
    match &arguments.text {
        Some(text) => {
            boards(text, None, report).map_or(Ok(()), |boards| report.result(&boards.join("\n")))
        }
        None => {
            line_by_line(report, |text, line, report| Some(boards(text, line, report)?.join("\t")))
        }
    }
}

pub(super) fn decode(arguments: &Decode, report: &mut Report) -> Result<(), Failure> {
    let scheme = arguments.scheme.0;
    let key = read_key(arguments.passphrase_file.as_deref(), scheme)?;
    let read = |text: &str, line, report: &mut Report| {
        let boards = read_boards(text).map_err(|cause| report.failure(line, &cause)).ok()?;
        read_message(&boards, scheme, key.as_ref(), line, report)
    };
    if !arguments.lines {
        return read(&arguments.boards.join("\t"), None, report)
            .map_or(Ok(()), |text| report.result(&text));
    }
    line_by_line(report, |text, line, report| {
        let text = read(text, line, report)?;
        if text.contains(['\n', '\r']) {
            report.say("warning", line, &"the message has line breaks, shown as ␤");
        }
        Some(text.replace("\r\n", "␤").replace(['\n', '\r'], "␤"))
    })
}

/// Reads boards separated by tabs or line breaks. Only the pieces count, so a FEN's other fields
/// may be wrong, or stand apart because the shell split them.
fn read_boards(text: &str) -> Result<Vec<Document>, String> {
    let lines = text.split(['\t', '\n']).map(str::trim).filter(|item| !item.is_empty());
    let items: Vec<&str> = lines.flat_map(split_boards).collect();
    let is_field = |item: &str| item.len() <= 5 && !item.contains('/');
    let boards = items.iter().enumerate().filter(|&(place, item)| place == 0 || !is_field(item));
    let read = |((_, item), number): ((usize, &&str), usize)| {
        let board_alone = |error| {
            Notation::FEN.read(item.split_whitespace().next().unwrap_or_default()).or(Err(error))
        };
        notation::detect(item)
            .or_else(board_alone)
            .map(|reading| reading.document)
            .map_err(|error| format!("board {number}: {error}"))
    };
    boards.zip(1..).map(read).collect()
}

/// Several FENs joined by spaces give their board fields. Anything else stays whole.
fn split_boards(item: &str) -> Vec<&str> {
    let boards: Vec<&str> =
        item.split_whitespace().filter(|word| word.matches('/').count() >= 7).collect();
    if boards.len() > 1 { boards } else { vec![item] }
}

/// The text in quotes, on one line, and harmless to a terminal.
fn quoted(text: &str) -> String {
    let shown =
        |c: char| if c.is_control() { c.escape_default().to_string() } else { c.to_string() };
    format!("\"{}\"", text.chars().map(shown).collect::<String>())
}

fn read_message(
    boards: &[Document],
    scheme: Option<Scheme>,
    key: Option<&Key>,
    line: Option<u64>,
    report: &mut Report,
) -> Option<String> {
    let readings = match scheme {
        Some(scheme) => message::decode(boards, scheme, key).map(|reading| vec![reading]),
        None => message::detect(boards, key),
    };
    let readings = readings.map_err(|error| {
        report.failure(line, &error);
        for repair in message::repairs(boards, scheme, key) {
            let offer = format!(
                "{}, and it reads as {}: {}",
                repair.advice,
                repair.scheme,
                quoted(&repair.text)
            );
            report.say("offer", line, &offer);
        }
    });
    let mut readings = readings.ok()?.into_iter();
    let first = readings.next()?;
    if !first.ignored.is_empty() {
        report.say(
            "warning",
            line,
            &format!("ignored the pieces on {}, as the original does", list(&first.ignored)),
        );
    }
    for other in readings {
        report.say(
            "note",
            line,
            &format!(
                "read as {}; it also reads as {}: {}",
                first.scheme,
                other.scheme,
                quoted(&other.text)
            ),
        );
    }
    Some(first.text)
}
