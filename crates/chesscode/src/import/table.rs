//! Rows of a CSV or TSV, and what their cells hold.

use std::{borrow::Cow, cell::RefCell, ops::Range};

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

use super::exercise::{self, Facts, Field};
pub(super) use crate::notation::text::fen::board::has_board;
use crate::{
    notation::{
        ReadError,
        games::spellings::{self, Opening},
        text::fen,
    },
    wording::{counted, excerpt, list},
};

const DELIMITERS: [u8; 4] = *b"\t,;|";
/// The headings under which a table may keep a FEN's other fields, in the FEN's order.
const FIELD_HEADINGS: [&[&str]; 5] = [
    &[
        "turn",
        "side",
        "sidetomove",
        "tomove",
        "stm",
        "activecolor",
        "activecolour",
        "color",
        "colour",
    ],
    &["castling", "castlingrights"],
    &["ep", "enpassant", "epsquare"],
    &["halfmove", "halfmoves", "halfmoveclock"],
    &["fullmove", "fullmoves", "fullmovenumber", "movenumber"],
];
/// The places of the tags in Lichess's file, which may have lost its header.
const LICHESS_TAGS: [(usize, &str); 3] = [(0, "PuzzleId"), (3, "Rating"), (7, "Themes")];

type Cells<'a> = Vec<Cow<'a, str>>;

/// The cells of a row, unless it ends inside quotes.
fn cells(row: &str, delimiter: u8) -> Option<Cells<'_>> {
    thread_local! {
        /// To build one takes as long as to read twenty rows.
        static READERS: RefCell<[Reader; 4]> =
            RefCell::new(DELIMITERS.map(|delimiter| ReaderBuilder::new().delimiter(delimiter).build()));
    }
    if !row.contains('"') {
        return Some(row.split(char::from(delimiter)).map(|cell| cell.trim().into()).collect());
    }
    READERS.with_borrow_mut(|readers| {
        let (reader, row) = (
            &mut readers[DELIMITERS.iter().position(|&other| other == delimiter)?],
            format!("{row}\n"),
        );
        let (mut rest, mut buffer, mut cells) = (row.as_bytes(), vec![0; row.len()], Vec::new());
        reader.reset();
        loop {
            let (result, taken, length) = reader.read_field(rest, &mut buffer);
            cells.push(String::from_utf8_lossy(&buffer[..length]).trim().to_owned().into());
            rest = &rest[taken..];
            match result {
                ReadFieldResult::Field { record_end: false } => {}
                ReadFieldResult::Field { record_end: true } => return Some(cells),
                _ => return None,
            }
        }
    })
}

/// The delimiter that cuts closest around a row's board, with the cells. Titles and moves may have the others.
fn closest_cut(row: &str) -> Option<(u8, Cells<'_>)> {
    let cut = |delimiter| {
        let cells = cells(row, delimiter).filter(|cells| cells.len() > 1)?;
        Some((cells.iter().find(|cell| has_board(cell))?.len(), delimiter, cells))
    };
    let cuts = DELIMITERS
        .into_iter()
        .filter(|delimiter| row.as_bytes().contains(delimiter))
        .filter_map(cut);
    cuts.min_by_key(|&(length, ..)| length).map(|(_, delimiter, cells)| (delimiter, cells))
}

fn is_bare_board(cell: &str) -> bool {
    !cell.contains([' ', '_'])
}

/// Whether a cell that has no telling name is moves. A lone square may be an id.
fn is_solution(cell: &str) -> bool {
    cell.len() > 2 && exercise::looks_like_moves(cell) && !has_board(cell)
}

/// What a row holds.
pub(super) struct Row<'a> {
    pub position: Cow<'a, str>,
    /// The cells that it is made of.
    places: Range<usize>,
    headings: &'a [String],
    cells: Cells<'a>,
    /// The places of the cells that say something of the position.
    fields: Cow<'a, [(usize, Field)]>,
    /// A cell that no heading accounts for.
    pub surplus: Option<String>,
}

impl Row<'_> {
    /// The cell that may be the solution.
    pub fn moves(&self) -> Option<&str> {
        let (place, _) = self.fields.iter().find(|(_, field)| !matches!(field, Field::Tag(_)))?;
        self.cells.get(*place).map(|cell| &cell[..]).filter(|cell| !cell.is_empty())
    }

    /// The cells of a row without a header that are neither its position nor say anything of it.
    pub fn other_cells(&self) -> Vec<&str> {
        let is_read = |place: usize| {
            self.places.contains(&place) || self.fields.iter().any(|&(own, _)| own == place)
        };
        (0..self.cells.len())
            .filter(|&place| !self.cells[place].is_empty() && !is_read(place))
            .map(|place| &self.cells[place][..])
            .collect()
    }

    /// The cells besides its position that are not empty, each with its heading or else its place.
    pub fn headed_cells(&self) -> Vec<(String, String)> {
        let heading = |place: usize| match self.headings.get(place) {
            Some(heading) if !heading.is_empty() => heading.clone(),
            _ => format!("column {}", place + 1),
        };
        let cells = self.cells.iter().enumerate();
        let others = cells.filter(|(place, cell)| !cell.is_empty() && !self.places.contains(place));
        others.map(|(place, cell)| (heading(place), cell.to_string())).collect()
    }

    pub fn facts(&self) -> Facts {
        let mut facts = Facts::default();
        for &(place, field) in self.fields.iter() {
            facts.add(field, self.cells.get(place).map_or("", |cell| cell), false);
        }
        facts
    }
}

/// A table's layout, as its header gives it.
#[derive(Clone, Debug)]
pub(super) struct Columns {
    delimiter: u8,
    position: usize,
    /// The columns of the turn and the fields after it, where the table has them.
    state: [Option<usize>; 5],
    fields: Vec<(usize, Field)>,
    headings: Vec<String>,
}

impl Columns {
    /// The layout, if `header` heads a table in which `row` is the first row. `solves` says whether
    /// moves may be the solution of a position.
    pub fn find(header: &str, row: &str, solves: impl Fn(&str, &str) -> bool) -> Option<Columns> {
        let count = |&delimiter: &u8| cells(header, delimiter).map_or(0, |headings| headings.len());
        let own = closest_cut(row).map(|(delimiter, _)| delimiter);
        let delimiter =
            own.filter(|own| count(own) > 1).or(DELIMITERS.into_iter().max_by_key(count))?;
        let headings = cells(header, delimiter).filter(|_| !has_board(header))?;
        // A title may have a comma too, but the rows under it have only one cell, or another delimiter.
        let closed = format!("{row}\"");
        let first = cells(row, delimiter).or_else(|| cells(&closed, delimiter))?;
        let is_table = headings.len() > 1
            && first.len() > 1
            && (own != Some(b'|') || delimiter == b'|')
            && (delimiter != b';' || first.len() == headings.len() || !has_board(&first[0]));
        let headings = headings.into_iter().map(Cow::into_owned).collect();
        Some(Columns { delimiter, ..Columns::of(headings, &first, solves).filter(|_| is_table)? })
    }

    /// The same for cells that are apart already.
    pub fn of(
        headings: Vec<String>,
        first: &[Cow<str>],
        solves: impl Fn(&str, &str) -> bool,
    ) -> Option<Columns> {
        let names: Vec<String> =
            headings.iter().map(|heading| exercise::plain_name(heading)).collect();
        let cell = |place: usize| first.get(place).map_or("", |cell| cell);
        let fitness = |&place: &usize| {
            let is_named = names[place] == "fen" || names[place] == "epd";
            (has_board(cell(place)), is_named, names[place].contains("fen"))
        };
        let position = (0..names.len())
            .rev()
            .max_by_key(fitness)
            .filter(|place| !names[*place].is_empty() && (fitness(place).0 || fitness(place).1))?;
        let state = FIELD_HEADINGS
            .map(|known| names.iter().position(|name| known.contains(&name.as_str())));
        let field = |place: usize| {
            // A lone move may be the last one played, or the one to avoid.
            let is_line = || {
                cell(place).contains(' ')
                    || spellings::opening(cell(place)) == Some(Opening::MoveOne)
            };
            let field = Field::named(&names[place])
                .or((is_solution(cell(place)) && is_line()).then_some(Field::Unnamed))?;
            let is_other = matches!(field, Field::Moves | Field::Line | Field::Unnamed)
                && !cell(place).is_empty()
                && !(exercise::looks_like_moves(cell(place))
                    && solves(cell(position), cell(place)));
            (place != position && !is_other).then_some((place, field))
        };
        let mut fields: Vec<_> = (0..names.len()).filter_map(field).collect();
        fields.sort_by_key(|&(_, field)| field);
        fields.dedup_by(|(_, later), (_, field)| later == field || !matches!(later, Field::Tag(_)));
        Some(Columns { delimiter: b',', position, state, fields, headings })
    }

    /// The place of the column of positions.
    #[cfg(feature = "parquet")]
    pub fn position(&self) -> usize {
        self.position
    }

    /// Says what becomes of each column.
    pub fn summary(&self, keeps_all: bool) -> String {
        let is_read = |place: &usize| {
            *place == self.position
                || self.state.contains(&Some(*place))
                || self.fields.iter().any(|(own, _)| own == place)
        };
        let (read, others): (Vec<_>, Vec<_>) = (0..self.headings.len())
            .filter(|&place| !self.headings[place].is_empty())
            .partition(is_read);
        let named = |places: &[usize]| {
            list(
                places
                    .iter()
                    .take(12)
                    .map(|&place| format!("“{}”", excerpt(&self.headings[place]))),
            )
        };
        let fate = if keeps_all { ", and kept" } else { ", but not" };
        let others =
            if others.is_empty() { String::new() } else { format!("{fate} {}", named(&others)) };
        format!("read the column{} {}{others}", if read.len() > 1 { "s" } else { "" }, named(&read))
    }

    pub fn is_header(&self, row: &str) -> bool {
        cells(row, self.delimiter).is_some_and(|cells| cells == self.headings)
    }

    /// Whether a quoted cell goes on in the next line.
    pub fn is_unfinished(&self, row: &str) -> bool {
        row.contains('"') && cells(row, self.delimiter).is_none()
    }

    pub fn row<'a>(&'a self, row: &'a str) -> Result<Row<'a>, ReadError> {
        self.row_of(cells(row, self.delimiter).ok_or_else(|| unclosed_quote(row))?)
    }

    pub fn row_of<'a>(&'a self, cells: Cells<'a>) -> Result<Row<'a>, ReadError> {
        let cell = |place: usize| cells.get(place).filter(|cell| !cell.is_empty());
        let mut position = cell(self.position)
            .ok_or_else(|| ReadError::field("FEN column", "the cell is empty"))?
            .clone();
        let state = self.state.map(|place| place.and_then(cell));
        // The columns complete a bare board, or a FEN without its counters.
        let has_no_counters = || position.split(' ').count() == 4 && has_board(&position);
        let first = if is_bare_board(&position) {
            0
        } else if state[3..] != [None; 2] && has_no_counters() {
            3
        } else {
            5
        };
        let end = state.iter().rposition(Option::is_some).map_or(0, |last| last + 1);
        for (field, default) in state.iter().zip(["w", "-", "-", "0", "1"]).take(end).skip(first) {
            position.to_mut().extend([" ", field.map_or(default, |field| field)]);
        }
        let surplus = (self.headings.len()..cells.len()).find_map(cell).map(ToString::to_string);
        let (places, headings) = (self.position..self.position + 1, &self.headings[..]);
        Ok(Row { position, places, headings, cells, fields: (&self.fields).into(), surplus })
    }
}

/// A row that has no header, if one of its cells has a board.
pub(super) fn lone_row(row: &str) -> Option<Row<'_>> {
    let (delimiter, cells) = closest_cut(row)?;
    let is_position =
        |cell: &str| has_board(cell) && (!cell.contains("://") || super::detect(cell).is_ok());
    let mut boards = (0..cells.len()).filter(|&place| is_position(&cells[place]));
    let place = boards.next().filter(|_| boards.next().is_none())?;
    let is_turn = |cell: &&Cow<str>| {
        ["w", "b", "white", "black"].iter().any(|turn| cell.eq_ignore_ascii_case(turn))
    };
    if cells.get(place + 1).filter(is_turn).is_some() && is_bare_board(&cells[place]) {
        // Fields in cells of their own: the reader says so if what follows is none of a FEN's.
        let position = cells[place..]
            .iter()
            .take(6)
            .map(|cell| &cell[..])
            .collect::<Vec<_>>()
            .join(" ")
            .into();
        return Some(Row {
            position,
            places: place..place + 6,
            headings: &[],
            cells,
            fields: Cow::default(),
            surplus: None,
        });
    } else if delimiter == b'\t' && (2..4).contains(&cells[place].split_whitespace().count()) {
        // A tab may also stand between a FEN's own fields, and those must not be cut off.
        return None;
    }
    let solution =
        (place + 1..cells.len()).chain(0..place).find(|&other| is_solution(&cells[other]));
    let mut fields = Vec::from_iter(solution.map(|solution| (solution, Field::Unnamed)));
    if (place, solution) == (1, Some(2))
        && cells.get(3).is_some_and(|rating| rating.parse::<u32>().is_ok())
    {
        fields.extend(LICHESS_TAGS.map(|(place, tag)| (place, Field::Tag(tag))));
    } else {
        let is_title = |&other: &usize| {
            other != place && Some(other) != solution && cells[other].contains(' ')
        };
        fields.extend((0..cells.len()).find(is_title).map(|title| (title, Field::Tag("Event"))));
    }
    Some(Row {
        position: cells[place].clone(),
        places: place..place + 1,
        headings: &[],
        cells,
        fields: fields.into(),
        surplus: None,
    })
}

/// Whether a line is a row with a FEN in a cell, though its first may look like moves or markup.
pub(super) fn is_plainly_a_row(line: &str) -> bool {
    has_board(line)
        && !line.contains(['{', '['])
        && lone_row(line).is_some_and(|row| fen::fast::read(&row.position).is_some())
}

/// Whether a row that has no header ends inside a quoted cell.
pub(super) fn is_unfinished(row: &str) -> bool {
    row.contains('"')
        && b",;\t".iter().any(|&delimiter| {
            row.as_bytes().contains(&delimiter) && cells(row, delimiter).is_none()
        })
}

pub(super) fn unclosed_quote(rows: &str) -> ReadError {
    let taken = counted(rows.lines().count() - 1, "row");
    ReadError::field("row", format!("a quote is not closed, so it took the {taken} after it"))
}
