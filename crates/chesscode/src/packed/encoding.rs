//! From a column's values to its pages.

use parquet::{
    column::writer::ColumnWriter,
    data_type::ByteArray,
    errors::{ParquetError, Result},
};

use super::{checksums::Pages, schema::Column, value::Value};

/// One column of the row group that is being written.
pub(super) struct Chunk {
    pub writer: ColumnWriter<'static>,
    pub pages: Pages,
}

impl Chunk {
    /// Writes a value for each row, with Parquet's levels for nulls and lists.
    pub fn write(&mut self, column: &Column, rows: Vec<Value>) -> Result<()> {
        let (mut values, mut defined, mut repeated) = (Vec::new(), Vec::new(), Vec::new());
        let mut add = |value: Value, level: i16, is_later: bool| {
            defined.push(level + i16::from(value != Value::Null));
            repeated.push(is_later.into());
            values.push(value);
        };
        for row in rows {
            match row {
                Value::List(items) => {
                    (0..).zip(items).for_each(|(place, item)| add(item, 2, place > 0))
                }
                value => add(value, 0, false),
            }
        }
        let (values, defined, repeated) =
            (values.into_iter(), Some(&defined[..]), column.is_list.then_some(&repeated[..]));
        let integer = |value| if let Value::Integer(number) = value { Some(number) } else { None };
        let float = |value| if let Value::Float(number) = value { Some(number) } else { None };
        let bytes = |value| match value {
            Value::Text(text) => Some(ByteArray::from(text.into_bytes())),
            Value::Bytes(bytes) => Some(ByteArray::from(bytes)),
            _ => None,
        };
        match &mut self.writer {
            ColumnWriter::Int64ColumnWriter(writer) => {
                writer.write_batch(&Vec::from_iter(values.filter_map(integer)), defined, repeated)
            }
            ColumnWriter::DoubleColumnWriter(writer) => {
                writer.write_batch(&Vec::from_iter(values.filter_map(float)), defined, repeated)
            }
            ColumnWriter::ByteArrayColumnWriter(writer) => {
                writer.write_batch(&Vec::from_iter(values.filter_map(bytes)), defined, repeated)
            }
            _ => Err(ParquetError::General(format!("the column {} has no type", column.name))),
        }
        .map(drop)
    }
}
