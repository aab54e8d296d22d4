//! `--lines` and `--passphrase-file`: text that is read line by line.

use std::path::Path;

use super::{Failure, Report, input};
use crate::{
    coding::lines::{Content, Flaw, Line, Lines},
    commands::Remarks,
    message::{EncodeError, Key, Scheme},
};

fn flawless(line: Line) -> Result<String, String> {
    match line.flaw {
        None => Ok(line.text),
        Some(Flaw::TooLong) => Err("the line is over the limit of 1 MiB".to_owned()),
        Some(Flaw::BadEncoding) => Err("the line is not UTF-8".to_owned()),
    }
}

pub(super) fn read_key(
    path: Option<&Path>,
    scheme: Option<Scheme>,
    report: &mut Report,
) -> Result<Option<Key>, Failure> {
    let Some(path) = path else { return Ok(None) };
    match scheme {
        Some(Scheme::Classic) => return Err(Failure::Usage(EncodeError::NoPassphrase.to_string())),
        Some(scheme) if !scheme.has_check() => {
            return Err(Failure::Usage(EncodeError::NoPassphraseInGames(scheme).to_string()));
        }
        _ => {}
    }
    let line =
        Lines::new(input::open_text(Some(path), report)?, Content::FreeText).next().transpose();
    let passphrase = line.map_err(|error| Failure::file(path, error))?.map(flawless).transpose();
    match passphrase.map_err(|cause| Failure::file(path, cause))?.filter(|text| !text.is_empty()) {
        Some(passphrase) => Ok(Some(Key::derive(&passphrase))),
        None => {
            Err(Failure::file(path, "the first line, which should be the passphrase, is empty"))
        }
    }
}

/// Writes exactly one line for each line of standard input. `each` reports its own failures.
pub(super) fn line_by_line(
    report: &mut Report,
    each: impl Fn(&str, Option<u64>, &mut Report) -> Option<String>,
) -> Result<(), Failure> {
    let mut lines = Lines::new(input::open_text(None, report)?, Content::FreeText);
    while let Some(line) = lines.next().transpose().map_err(input::unreadable)? {
        let number = Some(line.number);
        report.item_line = number;
        let text = flawless(line).map_err(|cause| report.failure(number, &cause)).ok();
        let result = text.and_then(|text| each(&text, number, report));
        report.result(&result.unwrap_or_default())?;
        // Another program may be waiting for the answer before it asks again.
        if !lines.has_more() {
            report.flush()?;
        }
    }
    Ok(())
}
