//! What is done with any record: report on it, and take its game or its positions.

use super::{
    Remarks,
    moment::{self, Moment},
};
use crate::{
    board::Document,
    game::Game,
    import::{Entry, HAS_HANDS, Puzzle},
    notation::{Notation, Note},
};

pub enum Content {
    Position(Document),
    Puzzle(Puzzle),
    Game(Game),
    /// It has been reported.
    Failed,
}

impl Content {
    /// Reports a record's notes and faults as being on `line`. A title or header has no content.
    pub fn of(entry: Entry, line: Option<u64>, remarks: &mut dyn Remarks) -> Option<Content> {
        Some(match entry {
            Entry::Skipped(note) => {
                remarks.say("note", line, &note);
                return None;
            }
            Entry::Position(mut reading) => {
                // Each command that drops the hands says so itself.
                reading
                    .notes
                    .retain(|note| !matches!(note, Note::Warning(text) if text == HAS_HANDS));
                remarks.notes(line, &reading.notes);
                if reading.notation == Notation::FAIRY
                    && !reading.notes.is_empty()
                    && !reading.document.other_readings().is_empty()
                {
                    remarks.say_once("--letters says what letters mean: problem (S is the knight), german, french, capablanca, xiangqi, shogi, or a list such as A=archbishop");
                }
                Content::Position(reading.document)
            }
            Entry::Puzzle(puzzle) => {
                remarks.notes(line, &puzzle.before.notes);
                Content::Puzzle(puzzle)
            }
            Entry::Game(reading) => {
                remarks.notes(line, &reading.notes);
                if let Some(fault) = &reading.fault {
                    remarks.failure(remarks.item_line().or(Some(fault.line)), &fault.cause);
                }
                Content::Game(reading.game)
            }
            Entry::Failed(error) => {
                remarks.failure(line, &error);
                Content::Failed
            }
        })
    }

    /// Its positions at a moment, or `None` after reporting why there are none.
    pub fn positions(
        self,
        at: Option<Moment>,
        line: Option<u64>,
        remarks: &mut dyn Remarks,
    ) -> Option<Vec<Document>> {
        let positions = match (self, at) {
            (Content::Failed, _) => return None,
            (Content::Position(document), at) => {
                if at == Some(Moment::Task) {
                    remarks.say_once("--at task left a position as it is: a puzzle row starts with Lichess’s id, FEN and moves");
                }
                Ok(vec![document])
            }
            (Content::Puzzle(puzzle), None) => {
                remarks.say_once("a Lichess puzzle’s FEN is the position before the opponent’s move; --at task gives the puzzle itself");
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
        positions.map_err(|cause| remarks.failure(line, &cause)).ok()
    }

    /// Its game. A position is a game without moves.
    pub fn game(self, line: Option<u64>, remarks: &mut dyn Remarks) -> Option<Game> {
        let game = match self {
            Content::Failed => return None,
            Content::Game(game) => Ok(game),
            Content::Puzzle(puzzle) => puzzle.game().map_err(|error| error.to_string()),
            Content::Position(document) => Game::at(&document)
                .ok_or_else(|| "a game needs orthodox men on 8×8 squares".to_owned()),
        };
        game.map_err(|cause| remarks.failure(line, &cause)).ok()
    }
}
