//! `read`, and the pictures among `decode`'s files.

use std::{
    io::Read as _,
    path::{Path, PathBuf},
};

use chesscode::{
    board::Color,
    game::Game,
    message,
    picture::{
        self, Basis, Scan,
        vision::{BYTE_LIMIT, PictureFile, Reader, Sighting},
    },
    wording::counted,
};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::{
    arguments::Read,
    input,
    remarks::Listener,
    report::{Failure, Report},
};

pub const REAL: &str = "this is a real board, whose men cannot be named";

/// What one file shows.
pub enum Seen {
    /// The boards of a picture, in reading order. There is at least one.
    Still(Vec<Sighting>),
    /// The main board of each frame.
    Frames(Vec<Sighting>),
}

impl Seen {
    fn main_boards(self) -> Vec<Sighting> {
        match self {
            Seen::Still(boards) => {
                Sighting::main(&boards).map(|main| boards[main].clone()).into_iter().collect()
            }
            Seen::Frames(frames) => frames,
        }
    }
}

/// Reads pictures, with a progress bar on a terminal if there are many.
pub struct Pictures(Reader);

impl Pictures {
    pub fn new(count: usize, report: &mut Report) -> Pictures {
        let style = ProgressStyle::with_template("{wide_bar} {pos} of {len} pictures, {eta} left");
        report.progress = ProgressBar::new(count as u64)
            .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
            .with_finish(ProgressFinish::AndClear);
        Pictures(Reader::new())
    }

    pub fn look(
        &mut self,
        path: &Path,
        source: impl std::io::Read,
        report: &Report,
    ) -> Result<Seen, Failure> {
        let mut bytes = Vec::new();
        let read = source.take(BYTE_LIMIT as u64 + 1).read_to_end(&mut bytes);
        read.map_err(|error| Failure::file(path, error))?;
        let seen = PictureFile::open(&bytes).and_then(|file| match file.frames() {
            1 => Ok(Seen::Still(self.0.read(&file.decode()?))),
            frames => {
                report.progress.inc_length(frames as u64);
                file.read_frames(&mut self.0, || report.progress.inc(1)).map(Seen::Frames)
            }
        });
        if report.progress.length() > Some(1) {
            report.progress.inc(1);
        }
        match seen.map_err(|error| Failure::file(path, error))? {
            Seen::Still(boards) | Seen::Frames(boards) if boards.is_empty() => {
                Err(Failure::file(path, picture::NO_BOARD))
            }
            seen => Ok(seen),
        }
    }

    fn open(&mut self, path: &Path, report: &Report) -> Result<Seen, Failure> {
        self.look(path, input::open_bytes(Some(path))?.0, report)
    }
}

/// Says what was assumed, and what is in doubt.
pub fn remark(name: &str, scan: &Scan, report: &mut Report) {
    if scan.view == Color::Black && scan.basis != Basis::Chosen {
        report.remark(format!("{name}: {}", scan.assumption()));
    } else if scan.basis == Basis::Assumed {
        report.once("where nothing shows which side is at the bottom, White is assumed");
    }
    scan.doubt().iter().for_each(|doubt| report.warn(None, format!("{name}: {doubt}")));
}

/// Names one of a picture's boards.
pub fn board_name(path: &Path, place: usize, count: usize) -> String {
    let which = if count > 1 { format!(", board {}", place + 1) } else { String::new() };
    format!("{}{which}", path.display())
}

/// The game in some frames, with its notes and its fault reported.
pub fn game(
    name: &str,
    frames: &[Sighting],
    view: Option<Color>,
    report: &mut Report,
) -> Result<Game, Failure> {
    let replay = picture::replay(frames, view)
        .map_err(|error| Failure::input(format!("{name}: {error}")))?;
    replay.notes.iter().for_each(|note| report.warn(None, format!("{name}: {note}")));
    if replay.passed > 0 && replay.fault.is_none() {
        report.remark(format!(
            "{name}: passed over {} that no move leads to, as with a piece in mid-air",
            counted(replay.passed, "frame")
        ));
    }
    replay.fault.iter().for_each(|fault| report.failure(None, format!("{name}: {fault}")));
    Ok(replay.game)
}

fn read_game(paths: &[PathBuf], view: Option<Color>, report: &mut Report) -> Result<(), Failure> {
    let (mut pictures, mut frames) = (Pictures::new(paths.len(), report), Vec::new());
    for path in paths {
        frames.extend(match pictures.open(path, report)? {
            // A page of diagrams, given alone, shows the game in reading order.
            Seen::Still(boards) if paths.len() == 1 => boards,
            Seen::Still(boards) => Sighting::peers(&boards),
            Seen::Frames(frames) => frames,
        });
    }
    report.progress.finish_and_clear();
    let name =
        if let [only] = paths { only.display().to_string() } else { "the pictures".to_owned() };
    let game = game(&name, &frames, view, report)?;
    report.result(&game.to_string())
}

pub fn read(arguments: &Read, report: &mut Report) -> Result<(), Failure> {
    let (paths, view) = (&arguments.pictures, arguments.view.0);
    if arguments.game {
        return read_game(paths, view, report);
    }
    let mut pictures = Pictures::new(paths.len(), report);
    for path in paths {
        let note = |report: &mut Report, text: String| {
            report.remark(format!("{}: {text}", path.display()))
        };
        let boards = match pictures.open(path, report) {
            Ok(Seen::Still(boards) | Seen::Frames(boards)) if arguments.all => boards,
            Ok(Seen::Frames(mut frames)) => {
                note(
                    report,
                    format!(
                        "read the first of {}; --game gives the moves",
                        counted(frames.len(), "frame")
                    ),
                );
                vec![frames.swap_remove(0)]
            }
            Ok(Seen::Still(boards)) if boards.len() > 1 => {
                note(
                    report,
                    format!("read the largest of {} boards; --all gives each", boards.len()),
                );
                Seen::Still(boards).main_boards()
            }
            Ok(seen) => seen.main_boards(),
            Err(failure) => {
                report.failure(None, &failure);
                report.result("")?;
                continue;
            }
        };
        for (place, scan) in
            picture::scan(&boards, view, message::Reader::new(None)).iter().enumerate()
        {
            let name = board_name(path, place, boards.len());
            if scan.diagram.has_unnamed() && !arguments.colors {
                report.failure(None, format!("{name}: {REAL}; --colors prints where they stand"));
                report.result("")?;
                continue;
            }
            remark(&name, scan, report);
            let colors = arguments.colors.then(|| scan.diagram.with_pawns_for(|_| true));
            report.result(&colors.as_ref().unwrap_or(&scan.diagram).to_string())?;
        }
    }
    report.progress.finish_and_clear();
    Ok(())
}
