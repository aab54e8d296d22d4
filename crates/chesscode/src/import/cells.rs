//! The records of a table whose cells are apart already, as in Parquet.

use std::borrow::Cow;

pub(crate) use super::records::SAMPLE;
use super::{
    Exercise, Item, Record, Source,
    exercise::{self, Field, Solution, plain_name},
    games,
    rows::Rows,
    table::{Columns, has_board},
};
use crate::{
    board::{Document, Letters},
    chess::Position,
    game::Game,
    model::Models,
    notation::{Advice, Note, ReadError, games::tidy::Tidied},
    wording::{excerpt, list},
};

/// The headings of whole games. Under the others than the first two, moves beside a FEN are its solution.
const GAMES: [&str; 9] =
    ["movetext", "pgn", "moves", "movessan", "movesuci", "san", "uci", "an", "game"];

enum Layout {
    Positions(Columns),
    /// The column of the moves. The others are tags.
    Games(usize),
}

/// What a table's headings and first rows have shown.
pub(crate) struct Table {
    rows: Rows,
    pub headings: Vec<String>,
    layout: Layout,
}

fn borrowed(cells: &[String]) -> Vec<Cow<'_, str>> {
    cells.iter().map(|cell| cell.trim().into()).collect()
}

impl Table {
    /// `sample` has the first rows, up to [`SAMPLE`].
    pub fn of(
        headings: Vec<String>,
        sample: &[Vec<String>],
        source: Source,
        letters: Letters,
    ) -> Result<Table, String> {
        let mut rows = Rows { letters, ..Rows::new(source, Models::embedded()) };
        let first_value =
            |place: usize| sample.iter().map(|row| &row[place]).find(|cell| !cell.is_empty());
        let first: Vec<String> = (0..headings.len())
            .map(|place| first_value(place).cloned().unwrap_or_default())
            .collect();
        let headed = |names: &[&str]| {
            let are_moves = |cell: &String| games::begins(cell) || exercise::looks_like_moves(cell);
            let has_moves = |&place: &usize| sample.iter().any(|row| are_moves(&row[place]));
            let places = |&name| {
                (0..headings.len())
                    .filter(|&place| plain_name(&headings[place]) == name)
                    .find(has_moves)
            };
            names.iter().find_map(places)
        };
        let positions = || {
            // A game's tags and comments may have a board too.
            let shown: Vec<_> = first
                .iter()
                .map(|cell| if games::begins(cell) && has_board(cell) { "" } else { cell }.into())
                .collect();
            let columns =
                Columns::of(headings.clone(), &shown, |fen, moves| rows.may_solve(fen, moves))?;
            let has_most =
                sample.iter().filter(|row| columns.row_of(borrowed(row)).is_ok()).count() * 2
                    >= sample.len();
            (has_most || headed(&GAMES).is_none()).then_some(Layout::Positions(columns))
        };
        let games = || {
            headed(&GAMES)
                .or_else(|| first.iter().position(|cell| cell.contains(' ') && games::begins(cell)))
        };
        let layout = match source {
            Source::Positions(_) => positions(),
            Source::Games(_) => games().map(Layout::Games),
            _ => headed(&GAMES[..2])
                .map(Layout::Games)
                .or_else(positions)
                .or_else(|| games().map(Layout::Games)),
        };
        let named = list(headings.iter().take(12).map(|heading| format!("“{}”", excerpt(heading))));
        let layout = layout
            .ok_or(format!("no column has FENs or the moves of games; the columns are {named}"))?;
        if let Layout::Positions(columns) = &layout {
            let moves = |row: &Vec<String>| {
                let (field, moves) = columns.row_of(borrowed(row)).ok()?.facts().solution?;
                Some(field != Field::Line && exercise::are_pairs(&moves))
            };
            rows.is_lichess = sample.iter().filter_map(moves).reduce(|all, one| all && one);
        }
        Ok(Table { rows, headings, layout })
    }

    pub fn has_games(&self) -> bool {
        matches!(self.layout, Layout::Games(_))
    }

    /// Says what becomes of the columns.
    pub fn notes(&self, keeps_all: bool) -> Vec<Note> {
        let summary = match &self.layout {
            Layout::Positions(columns) => columns.summary(keeps_all),
            Layout::Games(place) => format!(
                "read the column “{}”, and any others as tags",
                excerpt(&self.headings[*place])
            ),
        };
        let advice =
            (self.rows.is_lichess == Some(true)).then_some(Note::Advice(Advice::LichessPuzzles));
        [Note::Remark(summary)].into_iter().chain(advice).collect()
    }

    /// Whether a column is that of the positions or of the moves.
    pub fn is_main(&self, place: usize) -> bool {
        match &self.layout {
            Layout::Positions(columns) => place == columns.position(),
            Layout::Games(moves) => place == *moves,
        }
    }

    pub fn is_tag(&self, place: usize) -> bool {
        self.has_games() && tag_name(&self.headings[place]).is_some()
    }

    fn game(&self, number: u64, place: usize, cells: &[String]) -> Record {
        let (moves, letters) = (cells[place].trim(), &self.rows.letters);
        // Some sites give the last position beside a game.
        let is_start = |fen: &str| {
            let is_end = |tidied| {
                super::detect(fen)
                    .is_ok_and(|end| exercise::lead_to(tidied, &end.document, letters))
            };
            !moves.starts_with('[') && !Tidied::all(moves, number, 0).iter().any(is_end)
        };
        let mut pgn = String::new();
        for (own, cell) in
            cells.iter().enumerate().filter(|&(own, cell)| own != place && !cell.is_empty())
        {
            let Some(name) = tag_name(&self.headings[own]) else { continue };
            let name = if name.eq_ignore_ascii_case("FEN") && !is_start(cell) {
                "CurrentPosition"
            } else {
                &name
            };
            if !(moves.starts_with('[') && moves.contains(&format!("[{name} "))) {
                pgn += &format!("[{name} \"{}\"]\n", tag_value(name, cell));
            }
        }
        pgn += moves;
        let mut record = match &Tidied::all(&pgn, number, 0)[..] {
            [tidied] if !moves.is_empty() => games::record(tidied, number, letters),
            [_, _, ..] => {
                Record::failed(number, ReadError::field("moves", "the cell has several games"))
            }
            _ => Record::failed(number, ReadError::field("moves", "the cell is empty")),
        };
        record.fault.iter_mut().for_each(|fault| fault.line = number);
        record.with_lines(|| Some(pgn))
    }

    pub fn record(&self, number: u64, cells: &[String]) -> Record {
        let columns = match &self.layout {
            Layout::Positions(columns) => columns,
            Layout::Games(place) => return self.game(number, *place, cells),
        };
        let record = match columns.row_of(borrowed(cells)) {
            Ok(row) => self.rows.exercise(number, self.rows.read_text(&row.position), row.facts()),
            Err(cause) => Record::failed(number, cause),
        };
        exercise::settle(record, self.rows.is_lichess == Some(true))
            .with_lines(|| Some(cells[columns.position()].clone()))
    }
}

/// A heading as the name of a tag, if PGN can spell it. That leaves out the index which pandas adds.
pub(crate) fn tag_name(heading: &str) -> Option<String> {
    let is_spelt = heading.is_ascii() && heading.starts_with(|c: char| c.is_ascii_alphabetic());
    is_spelt.then(|| heading.replace(|c: char| !c.is_ascii_alphanumeric(), "_"))
}

/// A cell as PGN has it between quotes, where a date has dots.
fn tag_value(name: &str, cell: &str) -> String {
    let is_date = name.to_ascii_lowercase().ends_with("date")
        && cell.split('-').map(|part| part.parse::<u16>().map(|_| part.len())).eq([
            Ok(4),
            Ok(2),
            Ok(2),
        ]);
    let cell = cell.replace(char::is_control, " ").replace('\\', "\\\\").replace('"', "\\\"");
    if is_date { cell.replace('-', ".") } else { cell }
}

/// The game that some movetext gives from a start, if it has no fault.
pub(crate) fn played(movetext: &str, start: Position) -> Option<Game> {
    let [tidied] = &Tidied::all(movetext, 1, 0)[..] else { return None };
    let reading = games::play(tidied, start, &Letters::default()).ok()?;
    reading.fault.is_none().then_some(reading.game)
}

/// An exercise's solution as a cell has it.
pub(crate) enum Answer {
    None,
    /// Moves, which may have a fault.
    Moves(String),
    Words(String),
}

impl Exercise {
    pub(crate) fn of_cells(
        board: Document,
        tags: Vec<(String, String)>,
        answer: Answer,
        lead_in: usize,
    ) -> Item {
        let mut exercise = Exercise::at(board);
        exercise.tags = tags;
        match answer {
            Answer::None => {}
            Answer::Moves(text) => {
                let tidied = Tidied::all(&text, 1, 0).into_iter().next().unwrap_or_default();
                exercise.solve(&tidied, &text, &Letters::default());
            }
            Answer::Words(text) => exercise.solution = Solution::Words(text),
        }
        exercise.lead_in = lead_in.min(exercise.game().map_or(0, |game| game.main_plies().count()));
        Item::Exercise(Box::new(exercise))
    }

    pub(crate) fn tags(&self) -> &[(String, String)] {
        &self.tags
    }

    /// Its solution, in the words of one of these cells if that gives the same.
    pub(crate) fn answer<'a>(&self, mut cells: impl Iterator<Item = &'a str>) -> Answer {
        match &self.solution {
            Solution::None => Answer::None,
            Solution::Words(text) => Answer::Words(text.clone()),
            Solution::Faulty { text, .. } => Answer::Moves(text.clone()),
            Solution::Moves(game) => {
                let is_same = |other: Game| *game == Game { tags: game.tags.clone(), ..other };
                let cell = cells.find(|cell| {
                    exercise::looks_like_moves(cell)
                        && played(cell, game.start).is_some_and(is_same)
                });
                Answer::Moves(cell.map_or_else(|| game.movetext(), str::to_owned))
            }
        }
    }
}
