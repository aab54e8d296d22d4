//! The values of a row group, some rows at a time.

use parquet::{
    column::reader::{ColumnReader, ColumnReaderImpl},
    data_type::DataType,
    errors::{ParquetError, Result},
    file::reader::RowGroupReader,
    record::Field,
    schema::types::ColumnDescPtr,
};

use super::value::Value;

fn value(field: Field) -> Value {
    match field {
        Field::Int(number) => Value::Integer(number.into()),
        Field::Long(number) => Value::Integer(number),
        Field::Double(number) => Value::Float(number),
        Field::Str(text) => Value::Text(text),
        Field::Bytes(bytes) => Value::Bytes(bytes.data().to_vec()),
        Field::TimeMillis(_) | Field::TimeMicros(_) => {
            Value::Text(field.to_string().trim_end_matches('0').trim_end_matches('.').to_owned())
        }
        other => {
            let text = other.to_string();
            text.parse().map_or(Value::Text(text), Value::Integer)
        }
    }
}

/// The last of some lists, or so many levels down the last in that.
fn innermost(items: &mut Vec<Value>, depth: i16) -> Option<&mut Vec<Value>> {
    (0..depth).try_fold(items, |items, _| {
        if let Value::List(inner) = items.last_mut()? { Some(inner) } else { None }
    })
}

/// The next so many rows of a column. Whatever repeats becomes a list, and an empty one is null.
fn read<T: DataType>(
    reader: &mut ColumnReaderImpl<T>,
    column: &ColumnDescPtr,
    count: usize,
    convert: impl Fn(&ColumnDescPtr, T::T) -> Result<Field>,
) -> Result<Vec<Value>> {
    let (mut defined, mut repeated, mut values) = (Vec::new(), Vec::new(), Vec::new());
    let (_, _, levels) =
        reader.read_records(count, Some(&mut defined), Some(&mut repeated), &mut values)?;
    let (mut values, mut rows) = (values.into_iter(), Vec::with_capacity(count));
    for place in 0..levels {
        let level = defined.get(place).copied().unwrap_or(0);
        let item = (level == column.max_def_level()).then(|| values.next()).flatten();
        let item = item.map_or(Ok(Value::Null), |item| convert(column, item).map(value))?;
        let depth = repeated.get(place).copied().unwrap_or(0);
        let is_inside = level >= column.repeated_ancestor_def_level();
        let item = (depth..column.max_rep_level())
            .filter(|_| is_inside)
            .fold(item, |item, _| Value::List(vec![item]));
        let broken = || ParquetError::General(format!("the lists of {} are broken", column.path()));
        innermost(&mut rows, depth).ok_or_else(broken)?.push(item);
    }
    if rows.len() != count {
        return Err(ParquetError::General(format!("the column {} ends too soon", column.path())));
    }
    Ok(rows)
}

/// A row group that is being read.
pub(super) struct Group {
    columns: Vec<(ColumnDescPtr, ColumnReader)>,
    pub rows_left: u64,
}

impl Group {
    pub fn new(group: &dyn RowGroupReader) -> Result<Group> {
        let columns = group.metadata().schema_descr().columns().iter().enumerate();
        let columns =
            columns.map(|(place, column)| Ok((column.clone(), group.get_column_reader(place)?)));
        Ok(Group {
            columns: columns.collect::<Result<_>>()?,
            rows_left: group.metadata().num_rows().try_into()?,
        })
    }

    /// The next rows, up to so many.
    pub fn rows(&mut self, most: u64) -> Result<Vec<Vec<Value>>> {
        let count = most.min(self.rows_left) as usize;
        let mut rows: Vec<_> = (0..count).map(|_| Vec::with_capacity(self.columns.len())).collect();
        for (column, reader) in &mut self.columns {
            macro_rules! numbers {
                ($reader:ident, $convert:ident) => {
                    read($reader, column, count, |column, value| Ok(Field::$convert(column, value)))
                };
            }
            let values = match reader {
                ColumnReader::BoolColumnReader(reader) => numbers!(reader, convert_bool),
                ColumnReader::Int32ColumnReader(reader) => numbers!(reader, convert_int32),
                ColumnReader::Int64ColumnReader(reader) => numbers!(reader, convert_int64),
                ColumnReader::Int96ColumnReader(reader) => numbers!(reader, convert_int96),
                ColumnReader::FloatColumnReader(reader) => numbers!(reader, convert_float),
                ColumnReader::DoubleColumnReader(reader) => numbers!(reader, convert_double),
                ColumnReader::ByteArrayColumnReader(reader) => {
                    read(reader, column, count, Field::convert_byte_array)
                }
                ColumnReader::FixedLenByteArrayColumnReader(reader) => {
                    read(reader, column, count, |column, bytes| {
                        Field::convert_byte_array(column, bytes.into())
                    })
                }
            }?;
            rows.iter_mut().zip(values).for_each(|(row, value)| row.push(value));
        }
        self.rows_left -= count as u64;
        Ok(rows)
    }
}
