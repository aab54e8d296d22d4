//! A position with what its source says of it: a solution, a task, a title.

use super::{Item, Record, games};
use crate::{
    board::{Document, Letters, Operation},
    chess::Position,
    game::{Game, Token},
    notation::{
        Note, ReadError,
        games::{pgn_reader::GameReading, spellings, tidy::Tidied},
    },
    render::Surface,
    wording::excerpt,
};

/// The headings and keys of tags, in small letters alone.
const TAGS: [(&str, &[&str]); 6] = [
    ("PuzzleId", &["puzzleid"]),
    ("Type", &["type"]),
    ("Rating", &["rating"]),
    ("Themes", &["themes", "theme"]),
    ("Event", &["title", "name", "event", "caption", "description"]),
    ("Task", &["task", "stipulation", "question", "goal", "prompt", "instruction", "instructions"]),
];
/// Under these, any text is the answer.
const ANSWERS: [&str; 10] = [
    "solution",
    "solutions",
    "answer",
    "answers",
    "key",
    "lösung",
    "loesung",
    "solución",
    "soluzione",
    "oplossing",
];
/// Under these, it is if it is moves.
const MOVES: [&str; 6] = ["moves", "solutionmoves", "move", "uci", "san", "pgn"];
/// The same, but the side to move begins, so they are never Lichess's.
const LINES: [&str; 6] = ["line", "pv", "continuation", "bestmove", "best", "bm"];

/// What a column or a key holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Field {
    Answer,
    Moves,
    Line,
    /// It has no name that tells, and looks like moves.
    Unnamed,
    Tag(&'static str),
}

pub(super) fn plain_name(name: &str) -> String {
    name.chars().filter(|c| c.is_alphabetic()).flat_map(char::to_lowercase).collect()
}

impl Field {
    pub fn named(name: &str) -> Option<Field> {
        let name = &plain_name(name)[..];
        let tag =
            TAGS.iter().find(|(_, names)| names.contains(&name)).map(|(tag, _)| Field::Tag(tag));
        tag.or(ANSWERS.contains(&name).then_some(Field::Answer))
            .or(MOVES.contains(&name).then_some(Field::Moves))
            .or(LINES.contains(&name).then_some(Field::Line))
    }
}

/// Moves without what a program's list puts around them.
fn unlisted(text: &str) -> String {
    match text.strip_prefix('[').and_then(|list| list.strip_suffix(']')) {
        Some(list) => list.replace(['\'', '"', ','], " "),
        None if text.contains('{') => text.to_owned(),
        None => text.replace(';', " "),
    }
}

pub(super) fn looks_like_moves(text: &str) -> bool {
    let moves = text
        .strip_prefix('{')
        .and_then(|rest| rest.split_once('}'))
        .map_or(text, |(_, moves)| moves);
    spellings::opening(
        moves
            .trim_start_matches(['[', '\'', '"'])
            .split(['\'', '"', ';'])
            .next()
            .unwrap_or_default(),
    )
    .is_some()
}

/// Whether moves are as in Lichess's puzzles: in UCI, and even in number, since the opponent begins.
pub(super) fn are_pairs(text: &str) -> bool {
    let is_uci = |word: &str| matches!(word.as_bytes(), [b'a'..=b'h', b'1'..=b'8', b'a'..=b'h', b'1'..=b'8', promotion @ ..] if promotion.len() < 2);
    let count = text
        .split([' ', ','])
        .filter(|word| !word.is_empty())
        .try_fold(0, |count, word| is_uci(word).then_some(count + 1));
    count.is_some_and(|count| count > 0 && count % 2 == 0)
}

/// Whether moves lead from the usual start to a board, as in a list of openings.
pub(super) fn lead_to(tidied: &Tidied, board: &Document, letters: &Letters) -> bool {
    games::whole(tidied, letters)
        .is_some_and(|game| game.position(game.end()).diagram == board.diagram)
}

/// What a source says beside a position.
#[derive(Debug, Default)]
pub(super) struct Facts {
    pub solution: Option<(Field, String)>,
    pub tags: Vec<(String, String)>,
    /// That of a link's style, unless it is the usual one.
    pub surface: Option<Surface>,
    /// The row's other cells with their headings, if they are kept.
    pub cells: Vec<(String, String)>,
}

impl Facts {
    /// Takes a value, and returns whether it did. The items of a list come one by one.
    pub fn add(&mut self, field: Field, value: &str, is_item: bool) -> bool {
        let known = match (field, &mut self.solution) {
            _ if value.trim().is_empty() => return true,
            (Field::Tag(name), _) => {
                self.tags.iter_mut().find(|(other, _)| other == name).map(|(_, text)| text)
            }
            (_, Some((other, text))) if *other <= field => {
                if *other < field {
                    return false;
                }
                Some(text)
            }
            _ => None,
        };
        match (known, field) {
            (Some(text), _) if is_item => text.extend([" ", value]),
            (Some(_), _) => return false,
            (None, Field::Tag(name)) => {
                self.tags.push((name.to_owned(), value.replace(char::is_control, " ")))
            }
            (None, Field::Answer) => self.solution = Some((field, value.to_owned())),
            (None, _) if looks_like_moves(value) => self.solution = Some((field, value.to_owned())),
            _ => return false,
        }
        true
    }

    /// Makes the record of a position that of an exercise, if there is anything to say of it.
    pub fn add_to(self, mut record: Record, letters: &Letters) -> Record {
        let board = match record.item.take() {
            Some(Item::Position(board))
                if self.solution.is_some() || !self.tags.is_empty() || self.surface.is_some() =>
            {
                board
            }
            item => return Record { item, ..record },
        };
        let mut exercise =
            Exercise { tags: self.tags, surface: self.surface, ..Exercise::at(board) };
        if let Some((field, written)) = self.solution {
            let text = unlisted(&written);
            exercise.are_pairs = Some(field != Field::Line && are_pairs(&text));
            match &Tidied::all(&text, record.line, 0)[..] {
                [tidied] if looks_like_moves(&text) => {
                    record.notes.extend(exercise.solve(tidied, &written, letters));
                    if exercise.fault().is_some() && lead_to(tidied, &exercise.board, letters) {
                        (exercise.solution, exercise.are_pairs) = (Solution::None, None);
                        record.notes.push(Note::Repair(
                            "passed over the moves that lead to the position".to_owned(),
                        ));
                    }
                }
                _ => exercise.solution = Solution::Words(written),
            }
            exercise.is_doubtful = field == Field::Unnamed;
        }
        Record { item: Some(Item::Exercise(Box::new(exercise))), ..record }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[allow(clippy::large_enum_variant, reason = "an exercise is in a box already")]
pub(super) enum Solution {
    None,
    Moves(Game),
    /// Prose, or moves that only a problemist's program can play.
    Words(String),
    Faulty {
        text: String,
        cause: String,
    },
}

/// A position with what its source says of it: a solution, a task, a title.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Exercise {
    /// The position as the source gives it.
    pub board: Document,
    /// How many plies of the moves come before the task: one in a Lichess puzzle, and otherwise none.
    pub lead_in: usize,
    pub(super) solution: Solution,
    pub(super) tags: Vec<(String, String)>,
    pub(super) surface: Option<Surface>,
    /// Whether its moves are as Lichess's, if it has any that count towards that.
    pub(super) are_pairs: Option<bool>,
    /// Whether its moves may be something else than a solution.
    is_doubtful: bool,
}

impl Exercise {
    pub(super) fn at(board: Document) -> Exercise {
        Exercise {
            board,
            lead_in: 0,
            solution: Solution::None,
            tags: Vec::new(),
            surface: None,
            are_pairs: None,
            is_doubtful: false,
        }
    }

    pub(super) fn entitle(&mut self, title: &str) {
        self.tags.push(("Event".to_owned(), title.replace(char::is_control, " ")));
        if let Solution::Moves(game) = &mut self.solution {
            game.tags.clone_from(&self.tags);
        }
    }

    /// Plays a solution, and gives the notes on it.
    pub(super) fn solve(&mut self, tidied: &Tidied, text: &str, letters: &Letters) -> Vec<Note> {
        let Some(start) =
            Position::try_from(&self.board).ok().filter(|_| self.board.problem.is_none())
        else {
            self.solution = Solution::Words(text.to_owned());
            return Vec::new();
        };
        let cause = match games::play(tidied, start, letters) {
            Ok(GameReading { fault: Some(fault), .. }) => fault.cause,
            Ok(reading) => {
                self.solution = Solution::Moves(Game { tags: self.tags.clone(), ..reading.game });
                return reading.notes;
            }
            Err(error) => error.to_string(),
        };
        self.solution = Solution::Faulty { text: text.to_owned(), cause };
        Vec::new()
    }

    pub(super) fn fault(&self) -> Option<ReadError> {
        let Solution::Faulty { cause, .. } = &self.solution else { return None };
        Some(ReadError::field("solution", cause))
    }

    /// Its moves from the position that the source gives, if it has some that can be played.
    pub fn game(&self) -> Option<&Game> {
        if let Solution::Moves(game) = &self.solution { Some(game) } else { None }
    }

    /// The answer as it is written, if that is no moves that can be played.
    pub(super) fn words(&self) -> Option<&str> {
        let (Solution::Words(text) | Solution::Faulty { text, .. }) = &self.solution else {
            return None;
        };
        Some(text)
    }

    /// The position that is to be solved.
    pub(super) fn task(&self) -> Document {
        self.game()
            .filter(|_| self.lead_in > 0)
            .map_or_else(|| self.board.clone(), |game| game.position(self.lead_in))
    }

    /// The same with its solution, title and task as EPD's operations.
    pub(super) fn into_board(self) -> Document {
        let moves = self.game().map(|game| {
            game.main_plies()
                .skip(self.lead_in)
                .map(|ply| &ply.san[..])
                .collect::<Vec<_>>()
                .join(" ")
        });
        let quoted = |text: &str| format!("\"{}\"", text.replace(['"', '\\', '\n', '\r'], " "));
        let mut task = self.task();
        if let Some(solution) = moves.or(self.words().map(quoted)) {
            let tag = |name: &str| {
                self.tags.iter().find(|(other, _)| other == name).map(|(_, text)| quoted(text))
            };
            let operations = [("pv", Some(solution)), ("id", tag("Event")), ("c0", tag("Task"))];
            let given = |(opcode, operands): (&str, Option<String>)| {
                Some(Operation { opcode: opcode.to_owned(), operands: operands? })
            };
            task.operations.extend(operations.into_iter().filter_map(given));
        }
        task
    }

    /// As a game, in which an answer in words is a comment.
    pub(super) fn into_game(self) -> Option<Game> {
        let comment = self
            .words()
            .map(|text| text.replace('}', ")").split_whitespace().collect::<Vec<_>>().join(" "));
        match self.solution {
            Solution::Moves(game) => Some(game),
            _ => Some(Game {
                tags: self.tags,
                tokens: Vec::from_iter(comment.map(Token::Comment)),
                ..Game::at(&self.board)?
            }),
        }
    }
}

/// Finishes a record, once it is known whether its table is one of Lichess's puzzles.
pub(super) fn settle(mut record: Record, is_lichess: bool) -> Record {
    let Some(Item::Exercise(exercise)) = &mut record.item else { return record };
    let is_puzzle = is_lichess && exercise.are_pairs.is_some();
    match (exercise.fault(), exercise.words()) {
        (Some(cause), _) if is_puzzle => return Record::failed(record.line, cause),
        (None, Some(text)) if is_puzzle => {
            return Record::failed(
                record.line,
                ReadError::expected("solution", text, "a puzzle’s moves"),
            );
        }
        (Some(_), Some(text)) if exercise.is_doubtful => {
            record.notes.push(Note::Warning(format!(
                "passed over “{}”, which cannot be played from the position",
                excerpt(text)
            )));
            exercise.solution = Solution::None;
        }
        (Some(cause), _) => record.notes.push(Note::Warning(cause.to_string())),
        _ if is_puzzle => {
            exercise.lead_in = 1;
            let doubt = "took the first move for the opponent’s, as in the rows above, though these moves are unlike theirs";
            record.notes.extend(
                (exercise.are_pairs == Some(false)).then(|| Note::Warning(doubt.to_owned())),
            );
        }
        _ => {}
    }
    record
}
