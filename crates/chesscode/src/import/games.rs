//! Finds each game of a file.

use std::io::{self, BufRead};

use super::{
    Fault, Item, Record,
    markup::{self, Wrapping},
    position::detect,
    queue::Queue,
    table::has_board,
};
use crate::{
    board::Letters,
    chess::{Play, Position},
    coding::lines::{Flaw, LONGEST_LINE, Line},
    game::Game,
    model::Models,
    notation::{
        Notation, Note, ReadError,
        games::{
            pgn_reader::{self, GameReading},
            spellings::{self, Opening},
            tags::Tag,
            tidy::Tidied,
        },
    },
    wording::excerpt,
};

/// Whether a line is a comment of PGN's, and no position or bytes in braces.
fn is_comment(line: &str) -> bool {
    line.trim_start().starts_with(['{', ';']) && !has_board(line) && detect(line).is_err()
}

/// Whether a game begins on this line.
pub(super) fn begins(line: &str) -> bool {
    // A comment may stand before the first move.
    let moves = line.trim_start().strip_prefix('{').and_then(|rest| rest.split_once('}'));
    let moves = moves.map_or(line, |(_, moves)| moves);
    // A site's list of moves is copied with each word on a line of its own.
    moves.trim() == "1."
        || Tag::begins(moves)
        || match spellings::opening(moves) {
            Some(Opening::MoveOne) => true,
            // `e2e4 e7e5` is hex too.
            Some(Opening::FirstMoves) => !has_board(line) && detect(line).is_err(),
            _ => false,
        }
}

/// The same in any wrapping, or a comment between games.
pub(super) fn begins_wrapped(line: &str) -> bool {
    let line = Wrapping::of(line).unwrap(line);
    begins(&line) || is_comment(&line)
}

/// Gathers the text of one game after another.
#[derive(Debug, Default)]
pub(super) struct Games {
    /// How many there have been.
    pub count: u64,
    /// The next one, with the line on which it goes on and the place there.
    begun: Option<(Tidied, Line, usize)>,
    wrapping: Wrapping,
}

impl Games {
    /// Starts on a line. A page of HTML has its markup around some lines only.
    pub fn begin(&mut self, mut line: Line, is_html: bool) {
        self.wrapping = Wrapping {
            is_html: is_html || markup::is_html(&line.text),
            ..Wrapping::of(&line.text)
        };
        let mut game = Tidied::default();
        if self.wrapping.is_html || self.wrapping.is_quoted {
            line.text = self.wrapping.unwrap(&line.text).into_owned();
            game.notes.push(Note::Repair("took the game out of the markup around it".to_owned()));
        }
        self.begun = Some((game, line, 0));
    }

    pub fn has_begun(&self) -> bool {
        self.begun.is_some()
    }

    /// The next line, if it can be part of a game.
    fn next_line<R: BufRead>(
        &mut self,
        game: &Tidied,
        queue: &mut Queue<R>,
    ) -> io::Result<Option<Line>> {
        let Some(mut line) =
            (if game.is_inside() { queue.next()? } else { queue.next_fenced()? })
        else {
            return Ok(None);
        };
        let is_html = self.wrapping.is_html || !game.is_inside() && markup::is_html(&line.text);
        let wrapping = Wrapping { is_html, ..self.wrapping };
        let text = wrapping.unwrap(&line.text);
        let first_word = text.split_whitespace().next().unwrap_or_default();
        let is_foreign = !Tag::begins(&text)
            && (has_board(first_word)
                || first_word.starts_with("```")
                || wrapping.is_quoted && !markup::is_quoted(&line.text) && !first_word.is_empty()
                || !game.has_tags() && !spellings::may_continue(&text));
        if is_foreign && !game.is_inside() {
            queue.put_back(line);
            return Ok(None);
        } else if wrapping.is_html || wrapping.is_quoted {
            line.text = text.into_owned();
        }
        self.wrapping = wrapping;
        Ok(Some(line))
    }

    /// The text of the game that has begun, if one has.
    pub fn gather<R: BufRead>(&mut self, queue: &mut Queue<R>) -> io::Result<Option<Tidied>> {
        let Some((mut game, mut line, mut place)) = self.begun.take() else { return Ok(None) };
        loop {
            let rest = game.add(&line.text[place..], line.number);
            let is_read = rest.is_none_or(|rest| rest.len() < line.text.len());
            if is_read && line.flaw == Some(Flaw::TooLong) {
                game.length = LONGEST_LINE + 1;
                break;
            } else if is_read && line.flaw.take().is_some() {
                let replaced = format!("replaced bytes that are not UTF-8 on line {}", line.number);
                game.notes.push(Note::Warning(replaced));
            }
            if let Some(rest) = rest {
                // Only its start is looked at, since there may be thousands of games on one line.
                let start = &rest[..rest.floor_char_boundary(1000)];
                place = line.text.len() - rest.len();
                match game.take_next() {
                    Some(next) => self.begun = Some((next, line, place)),
                    None if start.is_empty() => {}
                    None if !is_read || !game.has_result() || begins(start) => {
                        self.begun = Some((Tidied::default(), line, place))
                    }
                    None if has_board(rest) || rest.contains("[Event") => {
                        queue.put_back(Line { text: rest.to_owned(), ..line })
                    }
                    None => game.pass_over(rest, "after the result"),
                }
                break;
            }
            let next = if game.is_bare_list() { None } else { self.next_line(&game, queue)? };
            let Some(next) = next else { break };
            (line, place) = (next, 0);
        }
        Ok(Some(game))
    }

    /// The line on which the next game goes on, if one has begun.
    pub fn next_line_number(&self) -> Option<u64> {
        self.begun.as_ref().map(|(_, line, _)| line.number)
    }

    /// Counts a game, and gives its number. Text that is outside any game gets none.
    pub fn count(&mut self, tidied: &Tidied) -> u64 {
        self.count += u64::from(tidied.aside().is_none());
        self.count
    }

    pub fn record(&mut self, tidied: &Tidied, letters: &Letters) -> Record {
        record(tidied, self.count(tidied), letters)
    }

    /// The records of the games in a text that stands on one line of its file.
    pub fn records_in(&mut self, text: &str, line: u64, letters: &Letters) -> Vec<Record> {
        Tidied::all(text, line, 0).iter().map(|tidied| self.record(tidied, letters)).collect()
    }
}

/// The record of a game that starts as usual, unless its tags say otherwise.
pub(super) fn record(tidied: &Tidied, number: u64, letters: &Letters) -> Record {
    let line = tidied.first_line;
    if let Some(aside) = tidied.aside() {
        return Record::skipped(
            line,
            format!("skipped “{}”, which is outside any game", excerpt(&aside)),
        );
    }
    let faulty = |cause: String| ReadError::Game { number, cause };
    match play(tidied, Play::start().position(), letters) {
        Err(error) => Record::failed(line, faulty(error.to_string())),
        Ok(GameReading { game, fault: Some(fault), .. })
            if game.plies().is_empty() && !game.is_set_up() =>
        {
            Record::failed(line, faulty(fault.cause))
        }
        Ok(GameReading { game, notes, fault, .. }) => {
            let fault = fault.map(|fault| Fault {
                line: fault.line,
                cause: faulty(fault.cause + "; kept the game up to there"),
            });
            Record { notes, fault, ..Record::of(line, Item::Game(game)) }
        }
    }
}

/// The game that starts as usual, if every move of its main line is legal.
pub(super) fn whole(tidied: &Tidied, letters: &Letters) -> Option<Game> {
    let reading = play(tidied, Play::start().position(), letters).ok()?;
    reading.fault.is_none().then_some(reading.game)
}

pub(super) fn play(
    tidied: &Tidied,
    start: Position,
    letters: &Letters,
) -> Result<GameReading, ReadError> {
    pgn_reader::read(tidied, start, |fen| Notation::FEN.read_with(fen, Models::NONE), letters)
}
