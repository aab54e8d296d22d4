//! From records to rows.

use super::{
    annotations_v1::Annotations,
    row::{self, Row, column_of},
    value::Value,
};
use crate::{
    board::{Document, Square},
    chess::{Play, Position},
    game::{Game, Moment},
    import::{Batch, Exercise, Item, ItemError, Record, cells::Answer},
    link::Link,
    model::Models,
    notation::{AnyNotation, Detail, GameNotation, Notation},
    render::Style,
};

/// Which codes to write.
#[derive(Clone, Copy, Debug)]
pub struct Packer {
    /// One of the [`codes`](super::codes).
    pub positions: Notation,
    /// The code for games.
    pub games: GameNotation,
    /// With a moment, a game gives a row for each of its positions then, and its tags go with each.
    pub at: Option<Moment>,
}

impl Default for Packer {
    fn default() -> Packer {
        Packer { positions: Notation::PREDICTED, games: GameNotation::Predicted, at: None }
    }
}

type Cells = Vec<(String, String)>;

fn code_value(code: AnyNotation, bytes: Vec<u8>) -> Value {
    if code.is_binary() {
        Value::Bytes(bytes)
    } else {
        Value::Text(String::from_utf8_lossy(&bytes).into_owned())
    }
}

fn text_row(notation: &str, text: String) -> Row {
    let mut row = Row::default();
    row.add_text(row::TEXT, text);
    row.add_text(row::NOTATION, notation);
    row
}

/// A board as text that reads back the same: in its own notation if that does, and at the worst as a link.
fn board_as_text(board: &Document, own: Option<Notation>) -> Row {
    let exact = |notation: Notation| {
        let text = notation.write(board).ok()?;
        (notation.read(&text).ok()?.document == *board).then_some((notation.id(), text))
    };
    let link = || (row::LINK, Link::new(vec![board.clone()], Style::default()).to_string());
    let others = [Notation::FAIRY, Notation::VARIANT, Notation::POPEYE];
    let (notation, text) = own.into_iter().chain(others).find_map(exact).unwrap_or_else(link);
    text_row(notation, text)
}

/// Adds the cells, and then says which of them are these tags. A tag that none has gets a column too.
fn add_cells(row: &mut Row, cells: Cells, tags: Cells) {
    let mut columns: Cells = cells
        .into_iter()
        .map(|(heading, text)| (row.add_cell(&heading, text.clone()), text))
        .collect();
    let mut entries = Vec::new();
    for (tag, value) in tags {
        let has_value = |(_, text): &(String, String)| *text == value;
        let own = columns.iter().position(|column| has_value(column) && column.0 == tag);
        let column = match own.or_else(|| columns.iter().position(has_value)) {
            Some(place) => columns.remove(place).0,
            None => row.add_cell(tag.trim_matches(['(', ')']), value),
        };
        entries.push(if column == tag { tag } else { format!("{tag}={column}") });
    }
    if !entries.is_empty() {
        row.add_text(row::TAGS, entries.join("\t"));
    }
}

impl Packer {
    /// The row of a position, unless the code refuses it or would change it.
    fn position(&self, position: &Position) -> Option<Row> {
        let (code, models) = (self.positions, Models::embedded());
        let (bytes, mut row) = (code.position_bytes(position, models)?, Row(Vec::with_capacity(4)));
        let drops = |detail| code.drops().contains(&detail);
        let is_idle = drops(Detail::IdleEnPassant) && Detail::IdleEnPassant.matters_in(position);
        let held = Position {
            halfmove: if drops(Detail::Halfmove) { 0 } else { position.halfmove },
            fullmove: if drops(Detail::Fullmove) { 1 } else { position.fullmove },
            en_passant: position.en_passant.filter(|_| !is_idle),
            ..*position
        };
        let reads_back = || match code.plain_position(&bytes, models) {
            Some(read) => read == held,
            None => code.read_bytes(&bytes).is_ok_and(|read| read.document == held.to_document()),
        };
        // Only the model takes long to read, and it holds whatever it is given.
        if code != Notation::PREDICTED && !reads_back() {
            return None;
        }
        row.add(
            column_of(AnyNotation::Position(code)),
            code_value(AnyNotation::Position(code), bytes),
        );
        for (detail, name, value) in [
            (Detail::Halfmove, row::HALFMOVE, position.halfmove),
            (Detail::Fullmove, row::FULLMOVE, position.fullmove),
        ] {
            if drops(detail) {
                row.add(name, Value::Integer(value.into()));
            }
        }
        if let Some(square) = position.en_passant.filter(|_| is_idle) {
            row.add_text(row::EN_PASSANT, Square::from_number(square).to_string());
        }
        Some(row)
    }

    fn board(&self, board: &Document, notation: Option<Notation>) -> Row {
        let coded = || {
            let position = Position::try_from(board).ok()?;
            let (mut restored, operations) = (position.to_document(), board.operations_text());
            restored.set_operations(&operations).ok()?;
            // The operands of `hmvc` and `fmvn` are written anew, and may have been spelt otherwise.
            restored.operations.clone_from(&board.operations);
            let mut row = self.position(&position).filter(|_| restored == *board)?;
            if !operations.is_empty() {
                row.add_text(row::OPERATIONS, operations);
            }
            // Popeye's writer gives such a board the castling rights that its men allow.
            if let Some(notation) =
                notation.filter(|notation| notation.drops().contains(&Detail::Castling))
            {
                row.add_text(row::NOTATION, notation.id());
            }
            Some(row)
        };
        coded().unwrap_or_else(|| board_as_text(board, notation))
    }

    fn exercise(&self, exercise: &Exercise, notation: Option<Notation>, cells: Cells) -> Row {
        let (mut row, mut tags) = (self.board(&exercise.board, notation), exercise.tags().to_vec());
        match exercise.answer(cells.iter().map(|(_, text)| &text[..])) {
            Answer::None => {}
            Answer::Moves(text) => tags.push((row::SOLUTION.to_owned(), text)),
            Answer::Words(text) => tags.push((row::ANSWER.to_owned(), text)),
        }
        if exercise.lead_in > 0 {
            row.add(row::LEAD_IN, Value::Integer(exercise.lead_in as i64));
        }
        add_cells(&mut row, cells, tags);
        row
    }

    /// The row of a game without its tags, unless the code refuses it or would change it.
    fn moves(&self, game: &Game) -> Option<Row> {
        let moves: Vec<_> = game.main_moves().collect();
        let bare = Game::of_moves(Play::new(&game.start)?, &moves, game.outcome());
        let (code, annotations) = (AnyNotation::Game(self.games), Annotations::of(game));
        let bytes = self.games.write_bytes(&bare).ok()?;
        // The model holds any legal moves from the usual start, and takes long to read.
        let is_sure = self.games == GameNotation::Predicted && !game.is_set_up();
        let read = if is_sure { bare } else { self.games.read_bytes(&bytes).ok()? };
        let read = Game { tags: game.tags.clone(), outcome: game.outcome(), ..read };
        let has_plain_tags = game.tags.iter().all(|(name, _)| !name.contains(['=', '\t', '(']));
        annotations.added_to(read).filter(|restored| restored == game && has_plain_tags)?;

        let mut row = Row::default();
        row.add(column_of(code), code_value(code, bytes));
        row.add_text(row::RESULT, game.outcome().to_string());
        let texts = |list: Vec<String>| list.into_iter().map(Value::Text).collect::<Vec<_>>();
        let clocks =
            annotations.clocks.into_iter().map(|clock| clock.map_or(Value::Null, Value::Float));
        let lists = [
            (row::CLOCKS, clocks.collect()),
            (row::COMMENTS, texts(annotations.comments)),
            (row::VARIATIONS, texts(annotations.variations)),
        ];
        lists
            .into_iter()
            .filter(|(_, list)| !list.is_empty())
            .for_each(|(name, list)| row.add(name, Value::List(list)));
        Some(row)
    }

    fn game(&self, game: Game, cells: Cells) -> Row {
        let as_text = || text_row(GameNotation::Pgn.id(), game.to_string());
        let mut row = self.moves(&game).unwrap_or_else(as_text);
        add_cells(&mut row, cells, game.tags);
        row
    }

    /// The rows of a record's item, which it takes.
    fn item(&self, record: &mut Record) -> Result<Vec<Row>, ItemError> {
        let mut cells = std::mem::take(&mut record.kept.cells);
        let with_cells = |mut row: Row, cells| {
            add_cells(&mut row, cells, Vec::new());
            row
        };
        Ok(match (record.item.take(), self.at) {
            (None, _) => {
                Vec::from_iter(record.fault.as_ref().map(|_| with_cells(Row::default(), cells)))
            }
            (Some(Item::Position(board)), _) => {
                vec![with_cells(self.board(&board, record.notation), cells)]
            }
            (Some(Item::Exercise(exercise)), None) => {
                vec![self.exercise(&exercise, record.notation, cells)]
            }
            (Some(Item::Game(game)), None) => vec![self.game(game, cells)],
            (Some(item), Some(_)) => {
                if let Item::Game(game) = &item {
                    cells.push((row::RESULT.to_owned(), game.outcome().to_string()));
                    cells.extend(game.tags.iter().cloned());
                }
                let row = |board| {
                    self.board(&Document { last_move: None, marks: Vec::new(), ..board }, None)
                };
                item.positions(self.at)?
                    .into_iter()
                    .map(|board| with_cells(row(board), cells.clone()))
                    .collect()
            }
        })
    }

    /// Adds a record's rows. The last one gets its error and its lines, if it has any.
    fn add_record(&self, record: &mut Record, rows: &mut Vec<Row>) -> Result<(), ItemError> {
        let (mut own, outcome) = match self.item(record) {
            Ok(own) => (own, Ok(())),
            Err(error) => (vec![Row::default()], Err(error)),
        };
        if let Some(last) = own.last_mut() {
            let fault = record.fault.as_ref().map(|fault| fault.cause.to_string());
            if let Some(error) = outcome.as_ref().err().map(ToString::to_string).or(fault) {
                last.add_text(row::ERROR, error);
            }
            if let Some(lines) = record.kept.lines.take() {
                last.add_text(row::SOURCE, lines);
            }
        }
        rows.extend(own);
        outcome
    }

    /// The rows of some records. `each` hears of all but the faultless FENs, and of any whose moment does not come.
    pub fn rows(
        &self,
        batch: Batch,
        mut each: impl FnMut(Record, Result<(), ItemError>),
    ) -> Vec<Row> {
        let mut rows = Vec::new();
        batch.read(
            |position| self.position(position),
            |outcome| match outcome {
                Ok(row) => rows.push(row),
                Err(mut record) => {
                    let outcome = self.add_record(&mut record, &mut rows);
                    each(record, outcome);
                }
            },
        );
        rows
    }
}
