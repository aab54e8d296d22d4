//! From rows to records.

use std::borrow::Cow;

use super::{
    annotations_v1::Annotations,
    row::{self, code_in},
    value::Value,
};
use crate::{
    board::{Document, Square},
    chess::Position,
    coding::hex,
    game::{Game, Outcome},
    import::{
        Exercise, Fault, Item, Kept, Record,
        cells::{Answer, tag_name},
    },
    link::Link,
    model::Models,
    notation::{AnyNotation, GameNotation, Notation, ReadError},
};

/// A row's values that are not null, by the names of their columns.
pub(super) struct Values<'a> {
    headings: &'a [String],
    named: Vec<(Cow<'a, str>, Value)>,
}

fn unfit(column: &'static str) -> ReadError {
    ReadError::field(column, "the column does not fit the code beside it")
}

impl<'a> Values<'a> {
    pub fn new(headings: &'a [String], values: Vec<Value>) -> Values<'a> {
        let all = headings.iter().zip(values).filter(|(_, value)| *value != Value::Null);
        Values { headings, named: all.map(|(heading, value)| (heading.into(), value)).collect() }
    }

    fn take(&mut self, name: &str) -> Option<Value> {
        Some(self.named.remove(self.named.iter().position(|(other, _)| other == name)?).1)
    }

    fn text(&mut self, name: &str) -> Option<String> {
        self.take(name).map(Value::into_text)
    }

    fn number(&mut self, name: &'static str) -> Result<Option<u32>, ReadError> {
        let number = |value| match value {
            Value::Integer(number) => u32::try_from(number).ok(),
            // Pandas makes floats of a column that has nulls.
            Value::Float(number) => Some(number as u32).filter(|&whole| f64::from(whole) == number),
            _ => None,
        };
        self.take(name).map(|value| number(value).ok_or_else(|| unfit(name))).transpose()
    }

    fn list(&mut self, name: &'static str) -> Result<Vec<Value>, ReadError> {
        match self.take(name) {
            None => Ok(Vec::new()),
            Some(Value::List(items)) => Ok(items),
            Some(_) => Err(unfit(name)),
        }
    }

    fn add_others(&mut self) -> Result<(), ReadError> {
        let Some(text) = self.text(row::OTHERS) else { return Ok(()) };
        let others: serde_json::Map<_, _> = serde_json::from_str(&text)
            .map_err(|error| ReadError::field(row::OTHERS, error.to_string()))?;
        self.named
            .extend(others.into_iter().map(|(name, json)| (name.into(), Value::from_json(json))));
        Ok(())
    }

    fn code(&mut self) -> Result<Option<(AnyNotation, Vec<u8>)>, ReadError> {
        let found = self
            .named
            .iter()
            .enumerate()
            .find_map(|(place, (name, _))| Some((place, code_in(name)?)));
        let Some((place, code)) = found else { return Ok(None) };
        let bytes = match self.named.remove(place).1 {
            Value::Bytes(bytes) => bytes,
            value if code.is_binary() => hex::parse(&value.into_text())?,
            value => value.into_text().into_bytes(),
        };
        Ok(Some((code, bytes)))
    }

    /// The tags whose columns are there. A table's cells stay among the values if they are to be `kept`.
    fn tags(&mut self, is_kept: bool) -> Vec<(String, String)> {
        let entries = self.text(row::TAGS).unwrap_or_default();
        let tag = |(tag, column): (&str, &str)| {
            let place = self.named.iter().position(|(name, _)| name == column)?;
            let value = self.named[place].1.to_tag();
            if !is_kept {
                self.named.remove(place);
            }
            Some((tag.to_owned(), value))
        };
        row::tags_in(&entries).filter_map(tag).collect()
    }

    /// A game's tags. In a copy without the column that names them, they are all that is left.
    fn game_tags(&mut self) -> Vec<(String, String)> {
        if self.headings.iter().any(|heading| heading == row::TAGS)
            || self.named.iter().any(|(name, _)| name == row::TAGS)
        {
            return self.tags(false);
        }
        let is_own = |name: &str| {
            ["Result", "FEN", "SetUp"].iter().any(|own| own.eq_ignore_ascii_case(name))
        };
        let tags = self.named.extract_if(.., |(name, _)| tag_name(name).is_some() && !is_own(name));
        tags.filter_map(|(name, value)| {
            Some((tag_name(&name)?, value.to_tag().replace(char::is_control, " ")))
        })
        .collect()
    }

    fn position(&mut self, code: Notation, bytes: &[u8]) -> Result<Position, ReadError> {
        let mut position = match code.plain_position(bytes, Models::embedded()) {
            Some(position) => position,
            None => Position::try_from(&code.read_bytes(bytes)?.document)
                .map_err(|why| ReadError::field("board", why.to_string()))?,
        };
        position.halfmove = self.number(row::HALFMOVE)?.unwrap_or(position.halfmove);
        position.fullmove = self.number(row::FULLMOVE)?.unwrap_or(position.fullmove).max(1);
        if let Some(name) = self.text(row::EN_PASSANT) {
            let passed = (0..8)
                .map(|file| position.passed_square(file))
                .filter(|&square| position.allows_en_passant(square));
            let mut named =
                passed.filter(|&square| Square::from_number(square).to_string() == name);
            position.en_passant = Some(named.next().ok_or_else(|| unfit(row::EN_PASSANT))?);
        }
        Ok(position)
    }

    fn game(&mut self, code: GameNotation, bytes: &[u8]) -> Result<Game, ReadError> {
        let bare = code.read_bytes(bytes)?;
        let outcome =
            self.text(row::RESULT).and_then(|text| Outcome::parse(&text)).unwrap_or(bare.outcome());
        let seconds = |value| match value {
            Value::Float(seconds) => Some(seconds),
            _ => None,
        };
        let annotations = Annotations {
            clocks: self.list(row::CLOCKS)?.into_iter().map(seconds).collect(),
            comments: self.list(row::COMMENTS)?.into_iter().map(Value::into_text).collect(),
            variations: self.list(row::VARIATIONS)?.into_iter().map(Value::into_text).collect(),
        };
        annotations
            .added_to(Game { tags: self.game_tags(), outcome, ..bare })
            .ok_or_else(|| unfit(row::COMMENTS))
    }

    /// A position, or with tags or a solution an exercise.
    fn beside(&mut self, mut board: Document) -> Result<Item, ReadError> {
        if let Some(operations) = self.text(row::OPERATIONS) {
            board.set_operations(&operations)?;
        }
        let (lead_in, mut tags) = (self.number(row::LEAD_IN)?.unwrap_or(0), self.tags(true));
        let answer = match tags.pop_if(|(tag, _)| tag == row::SOLUTION || tag == row::ANSWER) {
            Some((tag, text)) if tag == row::SOLUTION => Answer::Moves(text),
            Some((_, text)) => Answer::Words(text),
            None if tags.is_empty() => return Ok(Item::Position(board)),
            None => Answer::None,
        };
        Ok(Exercise::of_cells(board, tags, answer, lead_in as usize))
    }

    fn kept_as_text(&mut self, text: &str, notation: Option<&str>) -> Result<Item, ReadError> {
        let unreadable = |cause: String| ReadError::field(row::TEXT, cause);
        let board = match notation.unwrap_or_default() {
            row::LINK => text
                .parse::<Link>()
                .map_err(|error| unreadable(error.to_string()))?
                .boards
                .swap_remove(0),
            id => match id.parse().map_err(unreadable)? {
                AnyNotation::Position(notation) => notation.read(text)?.document,
                AnyNotation::Game(notation) => {
                    return Ok(Item::Game(Game { tags: self.game_tags(), ..notation.read(text)? }));
                }
            },
        };
        self.beside(board)
    }

    /// Fills a record, unless the row is a position and no more that is wanted.
    fn read(
        &mut self,
        record: &mut Record,
        keeps_all: bool,
    ) -> Result<Option<Position>, ReadError> {
        self.add_others()?;
        let notation = self.text(row::NOTATION);
        record.notation = notation.as_ref().and_then(|id| id.parse().ok());
        record.fault = self
            .text(row::ERROR)
            .map(|cause| Fault { line: record.line, cause: ReadError::Unrecognised(cause) });
        record.kept.lines = self.text(row::SOURCE);
        record.item = match (self.code()?, self.text(row::TEXT)) {
            (Some((AnyNotation::Position(code), bytes)), _) => {
                let position = self.position(code, &bytes)?;
                let is_wanted = |(name, _): &(_, Value)| {
                    keeps_all || name == row::TAGS || name == row::OPERATIONS
                };
                if notation.is_none()
                    && record.fault.is_none()
                    && record.kept.lines.is_none()
                    && !self.named.iter().any(is_wanted)
                {
                    return Ok(Some(position));
                }
                Some(self.beside(position.to_document())?)
            }
            (Some((AnyNotation::Game(code), bytes)), _) => {
                Some(Item::Game(self.game(code, &bytes)?))
            }
            (None, Some(text)) => Some(self.kept_as_text(&text, notation.as_deref())?),
            (None, None) if record.fault.is_some() => None,
            (None, None) => return Err(ReadError::field("row", "it has no code")),
        };
        Ok(None)
    }

    /// Its record, or only its position if there is no more to it.
    pub fn into_record(mut self, line: u64, keeps_all: bool) -> Result<Position, Box<Record>> {
        let mut record = Record { line, ..Record::default() };
        match self.read(&mut record, keeps_all) {
            Ok(Some(position)) => return Ok(position),
            Ok(None) => {}
            Err(cause) => record.fault = Some(Fault { line, cause }),
        }
        let cells = self.named.into_iter().filter(|_| keeps_all);
        let cells = cells.map(|(name, value)| (name.into_owned(), value.into_cell())).collect();
        Err(Box::new(Record { kept: Kept { cells, ..record.kept }, ..record }))
    }
}
