//! Files of positions and games, read a little at a time.

use std::{collections::VecDeque, io::Cursor};

use chesscode::{
    Models,
    board::Document,
    game::Game,
    import::{Entry, Record, Records, Source},
    notation::{Note, Sizes, Tally},
    sheet::Task,
};
use serde::{Deserialize, Serialize};

const MOST_NOTES: usize = 20;
/// Coding a game takes some milliseconds, and the means hardly move after so many.
pub const GAMES_MEASURED: usize = 200;

/// What a record puts on the board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Content {
    Position(Document),
    Game(Game),
    /// A Lichess puzzle, whose task is the position after the first move.
    Puzzle(Game),
}

impl Content {
    pub fn game(&self) -> Option<&Game> {
        if let Content::Game(game) | Content::Puzzle(game) = self { Some(game) } else { None }
    }

    /// For a worksheet. Of a whole game, that is its end.
    pub fn into_task(self) -> Task {
        match self {
            // A study’s arrows usually show its solution.
            Content::Position(document) => {
                let mut task = Task::at(document);
                task.board.marks.clear();
                task
            }
            Content::Puzzle(game) => Task::in_game(&game, 1),
            Content::Game(game) => {
                Task::in_game(&game, if game.is_set_up() { 0 } else { game.end() })
            }
        }
    }
}

/// A record's content if it has any, and what there is to say about it.
pub struct Taken {
    pub content: Option<Content>,
    pub error: Option<(u64, String)>,
    pub notes: Vec<Note>,
}

impl From<Record> for Taken {
    fn from(Record { line, entry, .. }: Record) -> Taken {
        let (content, error, notes) = match entry {
            Entry::Position(reading) => {
                (Some(Content::Position(reading.document)), None, reading.notes)
            }
            Entry::Puzzle(puzzle) => match puzzle.game() {
                Ok(game) => (Some(Content::Puzzle(game)), None, puzzle.before.notes),
                Err(error) => (None, Some((line, error.to_string())), Vec::new()),
            },
            Entry::Game(reading) => {
                let is_position = reading.game.plies().is_empty() && reading.game.is_set_up();
                let content = if is_position {
                    Content::Position(reading.game.position(0))
                } else {
                    Content::Game(reading.game)
                };
                (Some(content), reading.fault.map(|fault| (fault.line, fault.cause)), reading.notes)
            }
            Entry::Failed(error) => (None, Some((line, error.to_string())), Vec::new()),
            Entry::Skipped(note) => (None, None, vec![Note::Warning(note)]),
            _ => (None, None, Vec::new()),
        };
        Taken { content, error, notes }
    }
}

/// The first few of some notes, and how many there are.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Notes {
    first: Vec<String>,
    pub count: usize,
}

impl Notes {
    fn add(&mut self, note: impl FnOnce() -> String) {
        self.count += 1;
        self.first.extend((self.count <= MOST_NOTES).then(note));
    }

    pub fn lines(&self, noun: &str) -> Vec<String> {
        let more = (self.count > MOST_NOTES)
            .then(|| format!("and {} more {noun}", self.count - MOST_NOTES));
        self.first.iter().cloned().chain(more).collect()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    pub percent: usize,
    pub positions: usize,
    pub games: usize,
    /// Whether any record has a theme or a rating to pick it by.
    pub has_themes: bool,
    pub errors: Notes,
    pub warnings: Notes,
    pub position_sizes: Vec<Tally>,
    pub game_sizes: Vec<Tally>,
}

pub struct PositionFile {
    /// The files that are still to be read, with their names.
    unread: VecDeque<(String, Records<Cursor<Vec<u8>>>)>,
    has_several: bool,
    length: u64,
    sizes: Sizes,
    summary: Summary,
}

impl PositionFile {
    /// Takes the names and texts of one file or several.
    pub fn new(texts: Vec<(String, String)>) -> PositionFile {
        let length = texts.iter().map(|(_, text)| text.len() as u64).sum();
        let open = |(name, text): (String, String)| {
            (name, Records::with_models(Cursor::new(text.into_bytes()), Source::Auto, Models::NONE))
        };
        PositionFile {
            has_several: texts.len() > 1,
            unread: texts.into_iter().map(open).collect(),
            length,
            sizes: Sizes::default(),
            summary: Summary::default(),
        }
    }

    /// Reads one record, and gives where it stands and its content. At the end there is no record.
    pub fn advance(&mut self, models: Models) -> Option<(String, Option<Content>)> {
        let (name, records) = self.unread.front_mut()?;
        let Some(Ok(record)) = records.next() else {
            self.unread.pop_front();
            return self.advance(models);
        };
        let (line, Taken { content, error, notes }) = (record.line, record.into());
        let place = |line: u64| {
            if self.has_several { format!("line {line} of {name}") } else { format!("line {line}") }
        };
        error.iter().for_each(|(line, cause)| {
            self.summary.errors.add(|| format!("{}: {cause}", place(*line)))
        });
        notes
            .iter()
            .filter(|note| matches!(note, Note::Warning(_)))
            .for_each(|note| self.summary.warnings.add(|| format!("{}: {note}", place(line))));
        match &content {
            Some(Content::Position(document)) => self.sizes.add(document, models),
            Some(Content::Puzzle(game)) => self.sizes.add(&game.position(1), models),
            Some(Content::Game(game)) if self.summary.games < GAMES_MEASURED => {
                self.sizes.add_game(game, models)
            }
            _ => {}
        }
        if let Some(game) = content.as_ref().and_then(Content::game) {
            self.summary.has_themes |= game.tag("Themes").or(game.tag("Rating")).is_some();
        }
        self.summary.games += usize::from(matches!(content, Some(Content::Game(_))));
        self.summary.positions +=
            usize::from(matches!(content, Some(Content::Position(_) | Content::Puzzle(_))));
        Some((place(line), content))
    }

    pub fn error_count(&self) -> usize {
        self.summary.errors.count
    }

    pub fn summary(&self) -> Summary {
        let left: u64 = self
            .unread
            .iter()
            .map(|(_, records)| records.input().get_ref().len() as u64 - records.input().position())
            .sum();
        let percent = if self.unread.is_empty() {
            100
        } else {
            ((self.length - left) * 99 / self.length.max(1)) as usize
        };
        Summary {
            percent,
            position_sizes: self.sizes.of_positions(),
            game_sizes: self.sizes.of_games(),
            ..self.summary.clone()
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_error_is_listed_however_many_warnings_come_first() {
        let text = "4k3/8/8/8/8/8/8/4K3 w - - 0 1 (a remark)\n".repeat(30)
            + "4k3/8/8/8/8/8/8/4M3 w - - 0 1";
        let mut file = PositionFile::new(vec![(String::new(), text)]);
        while file.advance(Models::NONE).is_some() {}
        let Summary { percent: 100, positions: 30, errors, warnings, .. } = file.summary() else {
            panic!("{:?}", file.summary())
        };
        assert!(errors.lines("errors")[0].starts_with("line 31: rank 1: “M” on e1"));
        assert_eq!(warnings.lines("warnings").last().unwrap(), "and 10 more warnings");
    }
}
