//! Finds the positions and games in JSON, while it streams by.

use std::{
    collections::VecDeque,
    io::{self, BufRead},
};

use json_event_parser::{JsonEvent, LowLevelJsonParser};

use super::{
    exercise::{self, Facts, Field},
    queue::Queue,
    table::has_board,
};
use crate::{
    coding::lines::{Flaw, LONGEST_LINE, Line},
    notation::{
        ReadError,
        games::{
            spellings::{self, Opening},
            tags::Tag,
        },
    },
};

/// An object with more positions than this is a list of them.
const MOST_HELD: usize = 8;

/// Whether an object or a list begins on this line. Hex in brackets and a PGN tag do not.
pub(super) fn begins(line: &str) -> bool {
    let mut symbols = line.chars().filter(|c| !c.is_whitespace());
    matches!(
        (symbols.next(), symbols.next()),
        (Some('{'), None | Some('"')) | (Some('['), None | Some('"' | '{' | '['))
    )
}

/// Whether a line is one object, as in JSON Lines or in a list with an item on each line.
pub(super) fn is_one_object(line: &str) -> bool {
    line.len() <= crate::TEXT_LIMIT
        && line.trim_start().starts_with('{')
        && line.trim_end_matches(',').ends_with('}')
}

/// What one object says.
#[derive(Debug, Default)]
pub(super) struct Object {
    pub line: u64,
    /// Each with its line. The one under `fen` is first.
    pub positions: Vec<(u64, String)>,
    pub pgn: Option<String>,
    pub facts: Facts,
    pub variant: Option<String>,
    /// Whether it has a `puzzle`, as Lichess's API gives one beside the game that leads to it.
    pub has_puzzle: bool,
    /// The key whose value is being read.
    key: String,
}

impl Object {
    /// The game that it has in place of a position.
    pub fn moves_of_a_game(&self) -> Option<&str> {
        let (Field::Moves | Field::Line, moves) = self.facts.solution.as_ref()? else {
            return None;
        };
        let is_game = moves.contains(' ')
            && matches!(spellings::opening(moves), Some(Opening::MoveOne | Opening::FirstMoves));
        (is_game && self.positions.is_empty()).then_some(moves)
    }

    fn holds_chess(&self) -> bool {
        !self.positions.is_empty() || self.pgn.is_some() || self.moves_of_a_game().is_some()
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Level {
    List,
    /// A list in a list, whose items belong together as an object's values do.
    Row,
    Object,
    /// An object whose values count as those of the one around it.
    Game,
    Puzzle,
}

/// The values that follow one another on some lines.
#[derive(Default)]
pub(super) struct Json {
    parser: LowLevelJsonParser,
    bytes: Vec<u8>,
    taken: usize,
    /// Whether the line goes on after these bytes.
    is_cut: bool,
    first_line: u64,
    line: u64,
    levels: Vec<Level>,
    objects: Vec<Object>,
    found: VecDeque<Result<Object, (u64, ReadError)>>,
    has_chess: bool,
    is_between_values: bool,
    is_over: bool,
    /// Whether a value has been passed over.
    pub has_other_values: bool,
}

fn is_position(text: &str) -> bool {
    let word = text.split_whitespace().next().unwrap_or_default();
    has_board(word) && (!word.contains("://") || super::detect(text).is_ok())
}

impl Json {
    pub fn new(line: u64) -> Json {
        Json { first_line: line, line, ..Json::default() }
    }

    /// Whether a value has begun and not ended.
    pub fn is_inside(&self) -> bool {
        !self.is_over && (!self.is_between_values || self.has_more())
    }

    /// Whether more of it has arrived already.
    pub fn has_more(&self) -> bool {
        !self.found.is_empty() || !self.is_over && self.bytes.len() > self.taken + 1
    }

    fn give(&mut self, object: Object) {
        self.has_chess = true;
        self.found.push_back(Ok(object));
    }

    /// Gives what has no object of its own. Positions that are held come first, to keep the order.
    fn give_alone(&mut self, positions: Vec<(u64, String)>, pgn: Option<String>) {
        let mut held = Object { line: self.line, ..Object::default() };
        if let Some(outer) = self.objects.last_mut().filter(|outer| !outer.positions.is_empty()) {
            (held.positions, held.facts) =
                (std::mem::take(&mut outer.positions), std::mem::take(&mut outer.facts));
        }
        let line = self.line;
        held.positions.extend(positions);
        self.give(held);
        pgn.into_iter()
            .for_each(|pgn| self.give(Object { line, pgn: Some(pgn), ..Object::default() }));
    }

    fn close_object(&mut self) {
        let Some(object) = self.objects.pop() else { return };
        if !object.holds_chess() {
            self.has_other_values |=
                object.facts.solution.is_some() || !object.facts.tags.is_empty();
            return;
        } else if self.objects.last().is_some_and(|outer| !outer.positions.is_empty()) {
            self.give_alone(Vec::new(), None);
        }
        self.give(object);
    }

    fn fail(&mut self, line: u64, cause: &str) {
        while !self.objects.is_empty() {
            self.close_object();
        }
        self.found.push_back(Err((line, ReadError::field("JSON", cause))));
    }

    fn value(&mut self, text: &str) {
        let (level, line) = (self.levels.last().copied(), self.line);
        let is_item = level == Some(Level::List);
        let is_game = Tag::begins(text.trim_start());
        let Some(object) = self.objects.last_mut() else {
            return match text {
                _ if is_position(text) => self.give_alone(vec![(line, text.to_owned())], None),
                _ if is_game || spellings::opening(text) == Some(Opening::MoveOne) => {
                    self.give_alone(Vec::new(), Some(text.to_owned()))
                }
                _ => self.has_other_values = true,
            };
        };
        let is_named = object.key == "fen" && !is_item;
        let field = match (&object.key[..], level) {
            ("id", Some(Level::Puzzle)) => Some(Field::Tag("PuzzleId")),
            (key, _) => Field::named(key),
        };
        if is_named || is_position(text) {
            match is_item || object.positions.len() == MOST_HELD {
                true => self.give_alone(vec![(line, text.to_owned())], None),
                false => object.positions.insert(
                    if is_named { 0 } else { object.positions.len() },
                    (line, text.to_owned()),
                ),
            }
        } else if is_game || object.key == "pgn" && exercise::looks_like_moves(text) {
            match is_item || object.pgn.is_some() {
                true => self.give_alone(Vec::new(), Some(text.to_owned())),
                false => object.pgn = Some(text.to_owned()),
            }
        } else if object.key == "variant" {
            object.variant = Some(text.to_owned());
        } else {
            let is_short =
                object.facts.solution.as_ref().is_none_or(|(_, moves)| moves.len() <= LONGEST_LINE);
            self.has_other_values |= !field.is_some_and(|field| {
                is_short
                    && object.facts.add(
                        field,
                        text,
                        is_item || level == Some(Level::Row) && exercise::looks_like_moves(text),
                    )
            });
        }
    }

    fn take(&mut self, event: JsonEvent) {
        match event {
            JsonEvent::ObjectKey(key) if is_position(&key) => {
                self.give_alone(vec![(self.line, key.into_owned())], None)
            }
            JsonEvent::ObjectKey(key) => self
                .objects
                .last_mut()
                .into_iter()
                .for_each(|object| object.key = exercise::plain_name(&key)),
            JsonEvent::String(text) | JsonEvent::Number(text) => self.value(&text),
            JsonEvent::StartArray if self.objects.is_empty() && !self.levels.is_empty() => {
                self.levels.push(Level::Row);
                self.objects.push(Object {
                    line: self.line,
                    key: "moves".to_owned(),
                    ..Object::default()
                });
            }
            JsonEvent::StartArray => self.levels.push(Level::List),
            JsonEvent::StartObject => {
                let outer =
                    self.objects.last_mut().filter(|_| self.levels.last() == Some(&Level::Object));
                self.levels.push(match outer {
                    Some(outer) if ["game", "solution"].contains(&&outer.key[..]) => Level::Game,
                    Some(outer) if outer.key == "puzzle" => {
                        outer.has_puzzle = true;
                        Level::Puzzle
                    }
                    _ => Level::Object,
                });
                self.objects.extend(
                    (self.levels.last() == Some(&Level::Object))
                        .then(|| Object { line: self.line, ..Object::default() }),
                );
            }
            JsonEvent::EndArray | JsonEvent::EndObject => {
                if matches!(self.levels.pop(), Some(Level::Object | Level::Row)) {
                    self.close_object();
                }
                self.is_between_values = self.levels.is_empty();
                if self.is_between_values && !std::mem::take(&mut self.has_chess) {
                    self.fail(self.first_line, "it holds no position or game");
                }
            }
            _ => self.has_other_values = true,
        }
    }

    /// Takes more of the input, and returns whether there was any.
    fn fetch<R: BufRead>(&mut self, queue: &mut Queue<R>) -> io::Result<bool> {
        let Some(piece) = queue.next_piece()? else { return Ok(false) };
        self.bytes.drain(..std::mem::take(&mut self.taken));
        (self.line, self.is_cut) = (piece.number, piece.flaw == Some(Flaw::TooLong));
        self.bytes.extend(piece.text.bytes().chain((!self.is_cut).then_some(b'\n')));
        Ok(true)
    }

    /// After a value, another may follow on its line. Anything else there is for other readers.
    fn go_on<R: BufRead>(&mut self, queue: &mut Queue<R>) -> io::Result<()> {
        self.taken +=
            self.bytes[self.taken..].iter().take_while(|byte| b" \t\n,".contains(byte)).count();
        match &self.bytes[self.taken..] {
            [] => self.is_over = !self.is_cut || !self.fetch(queue)?,
            [b'{' | b'[', ..] => {
                (self.parser, self.first_line, self.is_between_values) =
                    (LowLevelJsonParser::new(), self.line, false)
            }
            rest => {
                let text = String::from_utf8_lossy(rest).trim_end().to_owned();
                queue.put_back(Line {
                    number: self.line,
                    text,
                    flaw: self.is_cut.then_some(Flaw::TooLong),
                });
                self.is_over = true;
            }
        }
        Ok(())
    }

    /// The next object with a position or a game, or a fault with its line. After the last there is none.
    pub fn next<R: BufRead>(
        &mut self,
        queue: &mut Queue<R>,
    ) -> io::Result<Option<Result<Object, (u64, ReadError)>>> {
        while self.found.is_empty() && !self.is_over {
            if self.is_between_values {
                self.go_on(queue)?;
                continue;
            }
            let bytes = std::mem::take(&mut self.bytes);
            let step = self.parser.parse_next(&bytes[self.taken..], false);
            self.taken += step.consumed_bytes;
            let outcome = step.event.map(|event| event.map(|event| self.take(event)));
            self.bytes = bytes;
            let fault = match &outcome {
                Some(Ok(())) => continue,
                Some(Err(error)) => error.message(),
                None if self.bytes.len() - self.taken > LONGEST_LINE => {
                    "a string is over the limit of 1 MiB"
                }
                None if self.fetch(queue)? => continue,
                None => "it is cut short",
            };
            self.fail(self.line, fault);
            self.is_over = true;
        }
        Ok(self.found.pop_front())
    }
}
