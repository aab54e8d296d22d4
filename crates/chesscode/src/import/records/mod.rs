//! Files of positions and games: lines, tables, text boards, JSON and PGN, in any mix.
//!
//! Every piece of the input that is not blank ends up in a record, in a note or in an error.

mod giving;
mod opening;

use std::{
    collections::VecDeque,
    io::{self, BufRead},
};

#[cfg(feature = "parquet")]
pub(crate) use giving::SAMPLE;

use super::{
    Item, Record, Source,
    content::fens_in_a_row,
    counts::Counts,
    embedded,
    games::{self, Games},
    json::{self, Json},
    line_kinds::{self, is_comment, is_damaged_position},
    links,
    log::Log,
    markup, objects, olive,
    problems::{self, Problems},
    queue::Queue,
    rows::Rows,
    solutions::Solutions,
    table, text_boards,
};
use crate::{
    board::{Language, Letters},
    coding::lines::{Flaw, Line},
    model::Models,
    notation::{Advice, GameNotation, Notation, Note, ReadError, Reading, text::popeye},
    wording::excerpt,
};

/// Reads a file record by record, in constant memory. Its bytes must be UTF-8, as
/// [`file_text`](super::file_text) gives them. A record that fails does not stop the rest.
pub struct Records<R> {
    queue: Queue<R>,
    rows: Rows,
    /// Records that have been read and not yet returned.
    ready: VecDeque<Record>,
    is_open: bool,
    /// Whether the file has shown itself to be a web page.
    is_html: bool,
    /// The last line that was skipped as one.
    title: Option<Line>,
    json: Option<Json>,
    problems: Problems,
    games: Games,
    solutions: Solutions,
    counts: Counts,
    advice: Vec<Advice>,
    /// How many records have had a note of a repair.
    repairs: usize,
}

type Read<R> = fn(&mut Records<R>, Line) -> io::Result<()>;

fn begins_piece_list(source: Source, line: &str) -> bool {
    matches!(
        source,
        Source::Auto
            | Source::Positions(Notation::PIECES | Notation::PIECES_DE | Notation::PIECES_FR)
    ) && problems::begins_list(line)
}

impl<R: BufRead> Records<R> {
    /// Starts at the beginning of a file.
    pub fn new(input: R, source: Source) -> Records<R> {
        Records::with_models(input, source, Models::embedded())
    }

    /// Like [`Records::new`], with the models that the source may need.
    pub fn with_models(input: R, source: Source, models: Models) -> Records<R> {
        Records {
            queue: Queue::new(input),
            rows: Rows::new(source, models),
            ready: VecDeque::new(),
            is_open: false,
            is_html: false,
            title: None,
            json: None,
            problems: Problems::default(),
            games: Games::default(),
            solutions: Solutions::of(source),
            counts: Counts::default(),
            advice: Vec::new(),
            repairs: 0,
        }
    }

    /// Says what the letters of its boards and moves mean.
    pub fn with_letters(mut self, letters: Letters) -> Records<R> {
        self.rows.letters = letters;
        self
    }

    /// Has each record [keep](super::Kept) what its item has no room for.
    pub fn keeping_all(mut self) -> Records<R> {
        (self.rows.keeps_all, self.queue.log) = (true, Some(Log::default()));
        self
    }

    /// What it reads from.
    pub fn input(&self) -> &R {
        self.queue.lines.input()
    }

    /// Whether more has arrived already. If not, the next record may wait for whoever writes the input.
    pub fn has_more(&self) -> bool {
        !self.ready.is_empty()
            || self.games.has_begun()
            || self.json.as_ref().is_some_and(Json::has_more)
            || self.queue.has_more()
    }

    fn put(&mut self, line: u64, outcome: Result<Reading, ReadError>) {
        self.ready.push_back(Record::position(line, outcome).with_letters(&self.rows.letters));
    }

    /// Adds the record of a position, with any solution that stands under it.
    fn put_with_solution(&mut self, record: Record, is_bare: bool) -> io::Result<()> {
        let mut records = self.solutions.add_below(
            (record, is_bare),
            &self.rows,
            &mut self.games,
            &mut self.queue,
        )?;
        if let [Record { line, item: Some(Item::Exercise(exercise)), .. }] = &mut records[..]
            && let Some(title) = self.title.take().filter(|title| title.number + 2 >= *line)
        {
            exercise.entitle(title.text.trim());
        }
        self.ready.extend(records);
        Ok(())
    }

    fn skip_title(&mut self, line: Line) {
        self.ready.push_back(Record::skipped(
            line.number,
            format!("skipped the title “{}”", excerpt(&line.text)),
        ));
        self.title = Some(line);
    }

    /// Passes over blank lines, empty rows, and comments that cannot be part of a table.
    fn next_line(&mut self) -> io::Result<Option<Line>> {
        let is_table = self.rows.columns.is_some();
        while let Some(line) =
            if is_table { self.queue.next()? } else { self.queue.next_fenced()? }
        {
            if !is_table && line_kinds::is_escape(&line.text) {
                let note =
                    Note::Repair(format!("passed over the comment “{}”", excerpt(&line.text)));
                self.ready.push_back(Record {
                    line: line.number,
                    notes: vec![note],
                    ..Record::default()
                });
            } else if !line_kinds::is_filler(&line.text)
                && (!is_comment(&line.text) || line_kinds::may_be_in_a_table(&line.text))
            {
                return Ok(Some(line));
            }
        }
        Ok(None)
    }

    fn problem_at(&mut self, line: &Line) -> io::Result<Option<Language>> {
        if self.rows.columns.is_some() {
            return Ok(None);
        }
        self.problems.language_at(line, self.rows.source, &mut self.queue)
    }

    /// What reads on from this line, if it begins a kind of record that may take several.
    fn recogniser(&self, line: &str) -> Option<Read<R>> {
        match self.rows.source {
            _ if self.rows.columns.is_some() => None,
            Source::FreeText => Some(Self::read_free_text),
            Source::Games(GameNotation::Predicted) => Some(Self::read_game_code),
            _ if json::begins(line) => Some(Self::read_json),
            Source::Auto if table::is_plainly_a_row(line) => None,
            Source::Auto | Source::Games(_) if links::games(line).is_some() => {
                Some(Self::read_linked_games)
            }
            Source::Auto | Source::Games(_) if games::begins_wrapped(line) => Some(Self::read_game),
            _ if markup::is_html(line) => Some(Self::read_line),
            Source::Games(_) => Some(Self::read_game),
            Source::Auto if fens_in_a_row(line).is_some() => Some(Self::read_row_of_fens),
            source if begins_piece_list(source, line) => Some(Self::read_piece_list),
            source if text_boards::begins(source, line) => Some(Self::read_text_board),
            _ => None,
        }
    }

    fn read_free_text(&mut self, line: Line) -> io::Result<()> {
        match line.flaw {
            Some(Flaw::TooLong) => self
                .put(line.number, Err(ReadError::field("line", "it is over the limit of 1 MiB"))),
            _ => embedded::find_all(&line.text)
                .into_iter()
                .for_each(|found| self.put(line.number, Ok(found))),
        }
        Ok(())
    }

    fn read_row_of_fens(&mut self, line: Line) -> io::Result<()> {
        for fen in fens_in_a_row(&line.text).unwrap_or_default() {
            self.put(line.number, self.rows.read_text(&fen));
        }
        Ok(())
    }

    fn read_game_code(&mut self, line: Line) -> io::Result<()> {
        self.ready.push_back(Record::of_game_code(line.number, &line.text, self.rows.models));
        Ok(())
    }

    fn read_game(&mut self, line: Line) -> io::Result<()> {
        let word = line.text.trim();
        let is_code = || {
            !self.rows.models.has_positions()
                || Notation::PREDICTED.read_with(word, self.rows.models).is_ok()
        };
        let is_hex =
            word.len().is_multiple_of(2) && word.bytes().all(|byte| byte.is_ascii_hexdigit());
        if self.rows.source == Source::Auto && self.games.count == 0 && is_hex && is_code() {
            self.put(line.number, Err(ReadError::MoveOrCode(word.to_owned())));
        } else {
            self.is_html |= markup::is_html(&line.text);
            self.games.begin(line, self.is_html);
        }
        Ok(())
    }

    fn read_linked_games(&mut self, line: Line) -> io::Result<()> {
        for pgn in links::games(&line.text).unwrap_or_default() {
            self.ready.extend(self.games.records_in(&pgn, line.number, &self.rows.letters));
        }
        Ok(())
    }

    fn read_piece_list(&mut self, line: Line) -> io::Result<()> {
        let (number, text) = (line.number, problems::gather_list(line, &mut self.queue)?);
        self.put_with_solution(Record::position(number, self.rows.read_text(&text)), true)
    }

    fn read_json(&mut self, line: Line) -> io::Result<()> {
        self.json = Some(Json::new(line.number));
        self.queue.put_back(line);
        Ok(())
    }

    fn read_text_board(&mut self, first: Line) -> io::Result<()> {
        let number = first.number;
        let Some(outcome) = text_boards::read(first, &mut self.queue)? else { return Ok(()) };
        self.put_with_solution(Record::position(number, outcome), false)
    }

    fn read_line(&mut self, line: Line) -> io::Result<()> {
        let (number, shown) = (line.number, excerpt(line.text.trim()));
        self.is_html |= self.rows.columns.is_none() && markup::is_html(&line.text);
        let skipped = match () {
            _ if is_comment(&line.text) => {
                self.ready.push_back(Record::skipped(
                    number,
                    "skipped a row that starts with # as a comment",
                ));
                return Ok(());
            }
            _ if self
                .rows
                .columns
                .as_ref()
                .is_some_and(|columns| columns.is_header(&line.text)) =>
            {
                self.ready.push_back(Record::skipped(
                    number,
                    "skipped the header, which stands here again",
                ));
                return Ok(());
            }
            _ if self.problems.have_ended && !is_damaged_position(&line.text) => {
                Some(Note::Remark("skipped text after the last problem, as Popeye does".to_owned()))
            }
            _ if self.is_html && !table::has_board(&markup::without_tags(&line.text)) => {
                Some(Note::Repair(format!("passed over “{shown}” in the web page")))
            }
            _ => None,
        };
        if self.rows.columns.is_none()
            && self.solutions.may_follow_at_once(&line, &mut self.queue)?
        {
            let record = Rows { letters: Letters::default(), ..self.rows.clone() }.record(&line);
            if let Some(Item::Position(_)) = record.item {
                return self.put_with_solution(record, !line.text.trim().contains([' ', '_']));
            }
        }
        // Among games and solutions, a result is not tied to its line. So words there need not be an error.
        let is_prose = (self.games.count > 0 || self.solutions.have_been_seen)
            && self.rows.columns.is_none()
            && line_kinds::is_prose(&line.text);
        if is_prose && skipped.is_none() && self.rows.record(&line).item.is_none() {
            self.skip_title(line);
            return Ok(());
        }
        let record = self.rows.read(line, &mut self.queue)?;
        self.solutions.remember(&record, self.rows.columns.is_none() && !self.queue.has_more());
        self.ready.push_back(match skipped {
            Some(note) if record.fault.is_some() => {
                Record { line: number, notes: vec![note], ..Record::default() }
            }
            _ => record,
        });
        Ok(())
    }

    /// Goes on with what has begun on an earlier line, and returns whether anything has.
    fn go_on(&mut self) -> io::Result<bool> {
        if let Some(tidied) = self.games.gather(&mut self.queue)? {
            self.ready.push_back(self.games.record(&tidied, &self.rows.letters));
        } else if let Some(json) = &mut self.json {
            match json.next(&mut self.queue)? {
                Some(Ok(object)) => {
                    // An object on a line of its own is kept whole, for the sake of its other values.
                    let log = self.queue.log.as_ref().filter(|_| json.has_other_values);
                    let line = log
                        .map(|log| log.text(object.line, 0))
                        .filter(|line| json::is_one_object(line));
                    let mut records = objects::records(object, &self.rows, &mut self.games);
                    if let (Some(first), Some(line)) = (records.first_mut(), line) {
                        first.kept.cells.push(("json".to_owned(), line));
                    }
                    self.ready.extend(records);
                }
                Some(Err((line, cause))) => self.ready.push_back(Record::failed(line, cause)),
                None => {
                    let notes = Vec::from_iter(
                        json.has_other_values.then_some(Note::Advice(Advice::OtherValues)),
                    );
                    let is_news = !notes.is_empty() && !self.advice.contains(&Advice::OtherValues);
                    self.ready.extend(is_news.then(|| Record {
                        line: 1,
                        notes,
                        ..Record::default()
                    }));
                    self.json = None;
                }
            }
        } else if let Some(reader) = &mut self.problems.reader {
            match problems::next_problem(reader, &mut self.queue)? {
                Some(record) => self.ready.push_back(record),
                None => (self.problems.reader, self.problems.have_ended) = (None, true),
            }
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    /// Reads one more piece of the input, and returns whether there was one.
    fn step(&mut self) -> io::Result<bool> {
        let is_free = self.rows.source == Source::FreeText;
        if !std::mem::replace(&mut self.is_open, true) && !is_free {
            self.read_opening()?;
            return Ok(true);
        } else if self.go_on()? {
            return Ok(true);
        }
        let Some(line) = (if is_free { self.queue.next()? } else { self.next_line()? }) else {
            return Ok(false);
        };
        let is_auto = self.rows.source == Source::Auto && self.rows.columns.is_none();
        if let Some(records) =
            self.solutions.add_late(&line, &self.rows, &mut self.games, &mut self.queue)?
        {
            self.ready.extend(records);
        } else if let Some(text) =
            if is_auto { olive::gather(&line, &mut self.queue)? } else { None }
        {
            self.ready.push_back(olive::record(&text, line.number));
        } else if let Some(language) = self.problem_at(&line)? {
            self.problems.reader = Some(popeye::Reader::new(language));
            self.queue.put_back(line);
        } else {
            self.recogniser(&line.text).unwrap_or(Self::read_line)(self, line)?;
        }
        Ok(true)
    }
}
