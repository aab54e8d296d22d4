//! `--lines` and `--passphrase-file`: text that is read line by line.

use std::{io, path::Path};

use super::{
    Failure, Report,
    batches::{self, Shares},
    input::{self, Input},
};
use crate::{
    coding::lines::{Content, Flaw, Line, Lines},
    commands::{Remark, Remarks},
    message::{EncodeError, Key, Scheme},
};

/// A line may take milliseconds, and be 1 MiB long.
const LINES_IN_A_SHARE: usize = 32;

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

impl Shares for Lines<Input> {
    type Share = Vec<Line>;

    fn next_share(&mut self) -> io::Result<Option<Vec<Line>>> {
        let mut share = Vec::new();
        while (share.is_empty() || share.len() < LINES_IN_A_SHARE && self.has_more())
            && let Some(line) = self.next().transpose()?
        {
            share.push(line);
        }
        Ok(Some(share).filter(|share| !share.is_empty()))
    }

    fn has_more(&self) -> bool {
        Lines::has_more(self)
    }
}

/// The remarks about one line, which may hold a whole game.
struct OnLine<'a>(u64, &'a mut Vec<Remark>);

impl Remarks for OnLine<'_> {
    fn take(&mut self, remark: Remark) {
        self.1.push(remark);
    }

    fn item_line(&self) -> Option<u64> {
        Some(self.0)
    }
}

/// Writes exactly one line for each line of standard input. `each` reports its own failures.
pub(super) fn line_by_line(
    jobs: usize,
    report: &mut Report,
    each: impl Fn(&str, Option<u64>, &mut dyn Remarks) -> Option<String> + Sync,
) -> Result<(), Failure> {
    let answer = |line: Line, remarks: &mut Vec<Remark>| {
        let (number, mut remarks) = (Some(line.number), OnLine(line.number, remarks));
        let text = flawless(line).map_err(|cause| remarks.failure(number, &cause)).ok();
        text.and_then(|text| each(&text, number, &mut remarks)).unwrap_or_default() + "\n"
    };
    let work = |share: Vec<Line>, remarks: &mut Vec<Remark>| {
        share.into_iter().map(|line| answer(line, remarks)).collect::<String>()
    };
    let lines = Lines::new(input::open_text(None, report)?, Content::FreeText);
    batches::run(lines, jobs, report, work, |text, report| report.lines(&text))
}
