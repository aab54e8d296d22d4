//! What every subcommand does with a record: report on it, and take its game or its positions.

use std::io::BufRead;

use super::{
    Failure, Report, input,
    moment::{self, Moment},
};
use crate::{
    board::Document,
    game::Game,
    import::{Entry, Puzzle, Record, Records},
};

pub(super) enum Content {
    Position(Document),
    Puzzle(Puzzle),
    Game(Game),
    /// It has been reported.
    Failed,
}

impl Content {
    /// Reports a record's notes and faults as being on `line`. A title or header has no content.
    pub fn of(entry: Entry, line: Option<u64>, report: &mut Report) -> Option<Content> {
        Some(match entry {
            Entry::Skipped(note) => {
                report.say("note", line, &note);
                return None;
            }
            Entry::Position(reading) => {
                report.notes(line, &reading.notes);
                Content::Position(reading.document)
            }
            Entry::Puzzle(puzzle) => {
                report.notes(line, &puzzle.before.notes);
                Content::Puzzle(puzzle)
            }
            Entry::Game(reading) => {
                report.notes(line, &reading.notes);
                if let Some(fault) = &reading.fault {
                    report.failure(report.item_line.or(Some(fault.line)), &fault.cause);
                }
                Content::Game(reading.game)
            }
            Entry::Failed(error) => {
                report.failure(line, &error);
                Content::Failed
            }
        })
    }

    /// Its positions at a moment, or `None` after reporting why there are none.
    pub fn positions(
        self,
        at: Option<Moment>,
        line: Option<u64>,
        report: &mut Report,
    ) -> Option<Vec<Document>> {
        let positions = match (self, at) {
            (Content::Failed, _) => return None,
            (Content::Position(document), at) => {
                if at == Some(Moment::Task) {
                    report.say_once("--at task left a position as it is: a puzzle row starts with Lichess’s id, FEN and moves");
                }
                Ok(vec![document])
            }
            (Content::Puzzle(puzzle), None) => {
                report.say_once("a Lichess puzzle’s FEN is the position before the opponent’s move; --at task gives the puzzle itself");
                Ok(vec![puzzle.before.document])
            }
            (Content::Puzzle(puzzle), Some(at)) => {
                let at = if at == Moment::Task { Moment::Plies(1) } else { at };
                puzzle
                    .game()
                    .map_err(|error| error.to_string())
                    .and_then(|game| moment::positions(&game, Some(at)))
            }
            (Content::Game(game), at) => moment::positions(&game, at),
        };
        positions.map_err(|cause| report.failure(line, &cause)).ok()
    }

    /// Its game. A position is a game without moves.
    pub fn game(self, line: Option<u64>, report: &mut Report) -> Option<Game> {
        let game = match self {
            Content::Failed => return None,
            Content::Game(game) => Ok(game),
            Content::Puzzle(puzzle) => puzzle.game().map_err(|error| error.to_string()),
            Content::Position(document) => Game::at(&document)
                .ok_or_else(|| "a game needs orthodox men on 8×8 squares".to_owned()),
        };
        game.map_err(|cause| report.failure(line, &cause)).ok()
    }
}

/// Reports on every record of a file, and hands on its line and content.
pub(super) fn for_each<R: BufRead>(
    mut records: Records<R>,
    report: &mut Report,
    mut each: impl FnMut(Option<u64>, Content, &mut Report) -> Result<(), Failure>,
) -> Result<(), Failure> {
    while let Some(Record { line, entry }) =
        records.next().transpose().map_err(input::unreadable)?
    {
        if let Some(content) = Content::of(entry, Some(line), report) {
            each(Some(line), content, report)?;
        }
        // Another program may be waiting for the answer before it asks again.
        if !records.has_more() {
            report.flush()?;
        }
    }
    report.progress.finish_and_clear();
    Ok(())
}
