//! Files and standard input.

use std::{
    fs::File,
    io::{self, BufReader, IsTerminal, Read},
    path::Path,
};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::{Failure, Report};

/// Smaller files are done before a bar could be read.
const LONG_FILE: u64 = 256 * 1024;

pub(super) type Input = BufReader<Box<dyn Read>>;

/// Whether results appear while the input is still being read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Results {
    Streamed,
    AtTheEnd,
}

/// Opens a file, or standard input for none or `-`. A long file gets a progress bar on a terminal.
pub(super) fn open(
    path: Option<&Path>,
    results: Results,
    report: &mut Report,
) -> Result<Input, Failure> {
    let Some(path) = path.filter(|path| path.as_os_str() != "-") else {
        return Ok(BufReader::new(Box::new(io::stdin().lock())));
    };
    let file = File::open(path).map_err(|error| Failure::file(path, error))?;
    let metadata = file.metadata().map_err(|error| Failure::file(path, error))?;
    if metadata.is_dir() {
        return Err(Failure::file(path, "this is a folder, not a file"));
    }
    if metadata.len() >= LONG_FILE && (results == Results::AtTheEnd || !io::stdout().is_terminal())
    {
        let style = ProgressStyle::with_template("{wide_bar} {percent}% {eta} left")
            .map_err(Failure::input)?;
        report.progress = ProgressBar::new(metadata.len())
            .with_style(style)
            .with_finish(ProgressFinish::AndClear);
    }
    Ok(BufReader::with_capacity(64 * 1024, Box::new(report.progress.wrap_read(file))))
}

/// Sends the results on before waiting for more input, so that another program can ask line by line.
pub(super) fn flush_if_idle(input: &Input, report: &mut Report) -> Result<(), Failure> {
    if input.buffer().is_empty() { report.flush() } else { Ok(()) }
}

pub(super) fn unreadable(error: io::Error) -> Failure {
    Failure::Input(format!("cannot read the input: {error}"))
}
