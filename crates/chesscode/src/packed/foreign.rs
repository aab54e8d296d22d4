//! The rows of a Parquet file that is not a packed one.

use super::value::Value;
use crate::import::{Record, cells::Table};

/// A value as a table's reader takes it. Lists of lists say nothing to it.
pub(super) fn cell(value: &Value) -> String {
    match value {
        Value::List(items) if items.iter().any(|item| matches!(item, Value::List(_))) => {
            String::new()
        }
        // Some programs do not mark their text as such.
        Value::Bytes(bytes) if let Ok(text) = str::from_utf8(bytes) => text.to_owned(),
        value => value.to_tag(),
    }
}

pub(super) fn record(table: &Table, number: u64, values: Vec<Value>, keeps_all: bool) -> Record {
    let mut record = table.record(number, &Vec::from_iter(values.iter().map(cell)));
    for (place, value) in values.into_iter().enumerate().filter(|_| keeps_all) {
        // A tag has only the words of a list, which do not tell where its items end.
        let is_tag =
            table.is_tag(place) && record.item.is_some() && !matches!(value, Value::List(_));
        if value != Value::Null && !is_tag && !table.is_main(place) {
            record.kept.cells.push((table.headings[place].clone(), value.into_cell()));
        }
    }
    record
}
