//! A file's columns, as its first rows show them.

use std::{collections::HashSet, sync::Arc};

use parquet::{
    basic::{LogicalType, Repetition, Type as Physical},
    errors::Result,
    schema::types::{Type, TypePtr},
};

use super::{
    row::{self, Row, code_in, is_reserved},
    value::Value,
};
use crate::notation::AnyNotation;

/// Any more go among the [`row::OTHERS`].
const MOST_COLUMNS: usize = 256;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Integer,
    Float,
    Text,
    Bytes,
}

pub(super) struct Column {
    pub name: String,
    pub kind: Kind,
    pub is_list: bool,
    /// Whether its values repeat, so that a dictionary pays.
    pub repeats: bool,
}

/// The number that a text is, if that prints as the same text. A float may also be a whole number that it holds exactly.
fn as_number(text: &str, kind: Kind) -> Option<Value> {
    let whole = text.parse().ok().filter(|number: &i64| number.to_string() == text);
    match (kind, whole) {
        (Kind::Integer, _) => whole.map(Value::Integer),
        (_, Some(whole)) => (whole.unsigned_abs() < 1 << 53).then_some(Value::Float(whole as f64)),
        _ => text
            .parse()
            .ok()
            .filter(|number: &f64| number.is_finite() && format!("{number:?}") == text)
            .map(Value::Float),
    }
}

impl Column {
    /// A tag must come back letter for letter, so it is never a float.
    fn new(name: &str, values: &[&Value], is_tag: bool) -> Column {
        let are_all = |kind| {
            let is_one = |value: &&Value| matches!(value, Value::Text(text) if as_number(text, kind).is_some());
            let is_text = is_reserved(name) || values.is_empty() || is_tag && kind == Kind::Float;
            !is_text && values.iter().all(is_one)
        };
        let kind = match name {
            row::HALFMOVE | row::FULLMOVE | row::LEAD_IN => Kind::Integer,
            row::CLOCKS => Kind::Float,
            _ if code_in(name).is_some_and(AnyNotation::is_binary) => Kind::Bytes,
            _ => [Kind::Integer, Kind::Float]
                .into_iter()
                .find(|&kind| are_all(kind))
                .unwrap_or(Kind::Text),
        };
        let is_list = [row::CLOCKS, row::COMMENTS, row::VARIATIONS].contains(&name);
        let different = values.iter().map(ToString::to_string).collect::<HashSet<_>>().len();
        let is_code = code_in(name).is_some();
        Column {
            name: name.to_owned(),
            kind,
            is_list,
            repeats: is_list || !is_code && different * 4 <= values.len() * 3,
        }
    }

    /// A value in its type, or else the value back.
    pub fn fit(&self, value: Value) -> std::result::Result<Value, Value> {
        match (self.kind, value) {
            (Kind::Integer | Kind::Float, Value::Text(text)) => {
                as_number(&text, self.kind).ok_or(Value::Text(text))
            }
            (_, value) => Ok(value),
        }
    }

    fn field(&self) -> Result<TypePtr> {
        let (physical, logical) = match self.kind {
            Kind::Integer => (Physical::INT64, None),
            Kind::Float => (Physical::DOUBLE, None),
            Kind::Text => (Physical::BYTE_ARRAY, Some(LogicalType::String)),
            Kind::Bytes => (Physical::BYTE_ARRAY, None),
        };
        let value = Type::primitive_type_builder(
            if self.is_list { "element" } else { &self.name },
            physical,
        );
        let value = Arc::new(
            value.with_repetition(Repetition::OPTIONAL).with_logical_type(logical).build()?,
        );
        if !self.is_list {
            return Ok(value);
        }
        let items = Type::group_type_builder("list")
            .with_repetition(Repetition::REPEATED)
            .with_fields(vec![value]);
        let list = Type::group_type_builder(&self.name).with_repetition(Repetition::OPTIONAL);
        let list = list
            .with_logical_type(Some(LogicalType::List))
            .with_fields(vec![Arc::new(items.build()?)]);
        Ok(Arc::new(list.build()?))
    }
}

/// The codes, then the other names of these rows as they come, and last [`row::OTHERS`]. Some columns that
/// later rows often need are there from the start.
pub(super) fn columns(sample: &[Row]) -> Vec<Column> {
    let mut found: Vec<(&str, Vec<&Value>)> = Vec::new();
    for (name, value) in sample.iter().flat_map(|row| &row.0) {
        match found.iter().position(|(other, _)| other.eq_ignore_ascii_case(name)) {
            Some(place) => found[place].1.push(value),
            None if found.len() < MOST_COLUMNS => found.push((name, vec![value])),
            None => {}
        }
    }
    found.sort_by_key(|(name, _)| code_in(name).is_none());
    let usual = found.iter().filter_map(|(name, _)| code_in(name)).flat_map(|code| match code {
        AnyNotation::Position(_) => &[row::EN_PASSANT][..],
        AnyNotation::Game(_) => &[row::CLOCKS, row::COMMENTS, row::VARIATIONS, row::TAGS],
    });
    for name in usual.copied().chain([row::TEXT, row::NOTATION, row::OTHERS]).collect::<Vec<_>>() {
        if found.iter().all(|(other, _)| *other != name) {
            found.push((name, Vec::new()));
        }
    }
    let lists = found.iter().filter(|(name, _)| *name == row::TAGS).flat_map(|(_, lists)| lists);
    let lists: HashSet<String> = lists.map(ToString::to_string).collect();
    let tags: HashSet<_> =
        lists.iter().flat_map(|list| row::tags_in(list)).map(|(_, column)| column).collect();
    found.iter().map(|(name, values)| Column::new(name, values, tags.contains(name))).collect()
}

pub(super) fn schema(columns: &[Column]) -> Result<TypePtr> {
    let fields = columns.iter().map(Column::field).collect::<Result<_>>()?;
    Ok(Arc::new(Type::group_type_builder("schema").with_fields(fields).build()?))
}
