//! Files and standard input.

use std::{
    fs::File,
    io::{self, BufRead, BufReader, IsTerminal, Read},
    path::Path,
};

use chesscode::import::{self, FileKind};
use encoding_rs_io::DecodeReaderBytesBuilder;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::{
    output::ending,
    records::Data,
    report::{Failure, Report},
};

const BUFFER: usize = 64 * 1024;

/// Smaller files are done before a bar could be read.
const LONG_FILE: u64 = 256 * 1024;

pub type Input = BufReader<Box<dyn Read>>;

/// Whether results appear while the input is still being read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Results {
    Streamed,
    AtTheEnd,
}

/// A message or a passphrase must arrive exactly, so its encoding is not guessed. It is UTF-8, or UTF-16
/// with a byte order mark.
pub fn open_text(path: Option<&Path>, report: &mut Report) -> Result<Input, Failure> {
    let mut decoder = DecodeReaderBytesBuilder::new();
    let text =
        decoder.utf8_passthru(true).strip_bom(true).build(open(path, Results::Streamed, report)?);
    Ok(BufReader::with_capacity(BUFFER, Box::new(text)))
}

/// A file that has been opened, and of which the first bytes are known.
pub enum Opened {
    Chess(Data),
    Picture(Input),
}

/// Opens a file of positions or games, or a picture, and refuses any other.
pub fn open_any(
    path: Option<&Path>,
    results: Results,
    report: &mut Report,
) -> Result<Opened, Failure> {
    let mut bytes = BufReader::with_capacity(BUFFER, open(path, results, report)?);
    let start = bytes.fill_buf().map_err(unreadable)?;
    match import::file_kind("", start) {
        _ if import::is_parquet(start) || path.is_some_and(|path| ending(path) == "parquet") => {
            Data::parquet(path, bytes).map(Opened::Chess)
        }
        FileKind::Text => {
            Ok(Opened::Chess(Data::Text(import::file_text(bytes).map_err(unreadable)?)))
        }
        FileKind::Picture => Ok(Opened::Picture(bytes)),
        kind => Err(refusal(path, &format!("{kind}, not text with positions or games"))),
    }
}

fn refusal(path: Option<&Path>, what: &str) -> Failure {
    Failure::file(path.unwrap_or(Path::new("the input")), format!("this is {what}"))
}

/// Opens a file of positions or games, and refuses any other.
pub fn open_chess(
    path: Option<&Path>,
    results: Results,
    report: &mut Report,
) -> Result<Data, Failure> {
    match open_any(path, results, report)? {
        Opened::Chess(data) => Ok(data),
        Opened::Picture(_) => Err(refusal(
            path,
            "a picture, not text with positions or games; chesscode read gives its board",
        )),
    }
}

pub fn is_standard(path: &Path) -> bool {
    ["-", "/dev/stdin", "/dev/fd/0"].iter().any(|name| path.as_os_str() == *name)
}

/// Opens a file with its length, or standard input for none or `-`.
pub fn open_bytes(path: Option<&Path>) -> Result<(Box<dyn Read>, u64), Failure> {
    let Some(path) = path.filter(|path| path.as_os_str() != "-") else {
        return Ok((Box::new(io::stdin().lock()), 0));
    };
    let file = File::open(path).map_err(|error| Failure::file(path, error))?;
    let metadata = file.metadata().map_err(|error| Failure::file(path, error))?;
    if metadata.is_dir() {
        return Err(Failure::file(path, "this is a folder, not a file"));
    }
    Ok((Box::new(file), metadata.len()))
}

/// Starts a progress bar on a terminal, unless one is running or results appear there. Returns whether it did.
pub fn start_progress(length: u64, results: Results, report: &mut Report) -> Result<bool, Failure> {
    let is_running = report.progress.length().is_some() && !report.progress.is_finished();
    if is_running || results == Results::Streamed && io::stdout().is_terminal() {
        return Ok(false);
    }
    let style =
        ProgressStyle::with_template("{wide_bar} {percent}% {eta} left").map_err(Failure::input)?;
    report.progress =
        ProgressBar::new(length).with_style(style).with_finish(ProgressFinish::AndClear);
    Ok(true)
}

/// A long file gets a progress bar.
fn open(
    path: Option<&Path>,
    results: Results,
    report: &mut Report,
) -> Result<Box<dyn Read>, Failure> {
    let (file, length) = open_bytes(path)?;
    let has_bar = length >= LONG_FILE && start_progress(length, results, report)?;
    Ok(if has_bar { Box::new(report.progress.wrap_read(file)) } else { file })
}

pub fn unreadable(error: io::Error) -> Failure {
    Failure::Input(format!("cannot read the input: {error}"))
}
