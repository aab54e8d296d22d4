//! Writes rows as they come, a row group at a time.

use std::{
    collections::{BTreeSet, HashMap},
    io::{self, Write},
    sync::Arc,
};

use bytes::Bytes;
use parquet::{
    basic::{Compression, Encoding, ZstdLevel},
    column::writer::get_column_writer,
    errors::{ParquetError, Result},
    file::{
        metadata::KeyValue,
        properties::{EnabledStatistics, WriterProperties},
        writer::SerializedFileWriter,
    },
};

use super::{
    checksums::{Pages, footer_digest},
    encoding::Chunk,
    row::{self, Row, code_in},
    schema::{self, Column, Kind},
    value::Value,
};
use crate::{
    notation::Note,
    wording::{excerpt, list},
};

/// What stands in the footer as the program that wrote a file.
pub(super) const CREATOR: &str = "chesscode version ";

/// A row group ends at either of these.
const GROUP_ROWS: usize = 1 << 16;
const GROUP_BYTES: usize = 8 << 20;
/// The first rows settle the columns, up to either of these.
const SAMPLE_ROWS: usize = 4096;
const SAMPLE_BYTES: usize = 256 << 10;

const MOST_STRAYS: usize = 12;

fn size(value: &Value) -> usize {
    match value {
        Value::Text(text) => text.len(),
        Value::Bytes(bytes) => bytes.len(),
        Value::List(items) => items.iter().map(|item| 1 + size(item)).sum(),
        _ => 1,
    }
}

fn properties(columns: &[Column]) -> Result<WriterProperties> {
    let mut properties = WriterProperties::builder()
        .set_created_by(format!("{CREATOR}{}", env!("CARGO_PKG_VERSION")))
        .set_compression(Compression::ZSTD(ZstdLevel::try_new(9)?))
        // The memory that zstd takes for each column grows with its pages.
        .set_data_page_size_limit(256 << 10)
        .set_data_page_row_count_limit(GROUP_ROWS)
        .set_statistics_enabled(EnabledStatistics::Chunk)
        .set_offset_index_disabled(true);
    for column in columns.iter().filter(|column| !column.repeats) {
        let name = || column.name.as_str().into();
        properties = properties.set_column_dictionary_enabled(name(), false);
        if matches!(column.kind, Kind::Text | Kind::Bytes) {
            properties = properties.set_column_encoding(name(), Encoding::DELTA_LENGTH_BYTE_ARRAY);
        }
    }
    Ok(properties.build())
}

/// A file whose columns are settled.
struct File<W: Write> {
    file: SerializedFileWriter<W>,
    columns: Vec<Column>,
    places: HashMap<String, usize>,
    /// Those of the present row group, if it has a row.
    chunks: Vec<Chunk>,
    codes: BTreeSet<&'static str>,
    /// The first names that have had a value among the [`row::OTHERS`].
    strays: BTreeSet<String>,
}

impl<W: Write + Send> File<W> {
    fn new(output: W, sample: &[Row]) -> Result<File<W>> {
        let columns = schema::columns(sample);
        Ok(File {
            file: SerializedFileWriter::new(
                output,
                schema::schema(&columns)?,
                Arc::new(properties(&columns)?),
            )?,
            places: columns.iter().map(|column| column.name.clone()).zip(0..).collect(),
            codes: columns.iter().filter_map(|column| Some(code_in(&column.name)?.id())).collect(),
            columns,
            chunks: Vec::new(),
            strays: BTreeSet::new(),
        })
    }

    fn write(&mut self, rows: Vec<Row>) -> Result<()> {
        if self.chunks.is_empty() && !rows.is_empty() {
            for column in self.file.schema_descr().columns() {
                let (pages, properties) = (Pages::default(), self.file.properties().clone());
                let writer = get_column_writer(column.clone(), properties, Box::new(pages.clone()));
                self.chunks.push(Chunk { writer, pages });
            }
        }
        let mut table = vec![vec![Value::Null; rows.len()]; self.columns.len()];
        for (number, row) in rows.into_iter().enumerate() {
            let mut others = serde_json::Map::new();
            for (name, value) in row.0 {
                let fitted = match self.places.get(&name[..]) {
                    Some(&place) => {
                        self.columns[place].fit(value).map(|value| table[place][number] = value)
                    }
                    None => Err(value),
                };
                if let Err(value) = fitted {
                    self.codes.extend(code_in(&name).map(|code| code.id()));
                    if self.strays.len() < MOST_STRAYS {
                        self.strays.insert(name.to_string());
                    }
                    others.insert(name.into_owned(), value.to_json());
                }
            }
            if !others.is_empty() {
                table[self.places[row::OTHERS]][number] =
                    Value::Text(serde_json::Value::from(others).to_string());
            }
        }
        let mut chunks = self.chunks.iter_mut().zip(&self.columns).zip(table);
        chunks.try_for_each(|((chunk, column), values)| chunk.write(column, values))
    }

    fn end_group(&mut self) -> Result<()> {
        if self.chunks.is_empty() {
            return Ok(());
        }
        let mut group = self.file.next_row_group()?;
        for Chunk { writer, pages } in self.chunks.drain(..) {
            let closed = writer.close()?;
            group.append_column(&Bytes::from(pages.take()), closed)?;
        }
        group.close().map(drop)
    }

    fn finish(mut self) -> Result<W> {
        self.end_group()?;
        let digest = footer_digest(self.file.schema_descr(), self.file.flushed_row_groups());
        let codes = Vec::from_iter(self.codes).join(",");
        for (key, value) in [
            (row::FORMAT_KEY, row::VERSION),
            (row::CODE_KEY, &codes),
            (row::VERSION_KEY, row::VERSION),
            (row::DIGEST_KEY, &digest),
        ] {
            self.file.append_key_value_metadata(KeyValue::new(key.to_owned(), value.to_owned()));
        }
        self.file.into_inner()
    }
}

/// Writes a Parquet file in bounded memory.
pub struct Writer<W: Write> {
    /// The output, until the columns are settled.
    output: Option<W>,
    file: Option<File<W>>,
    waiting: Vec<Row>,
    /// The rows and the bytes of the present row group.
    rows: usize,
    bytes: usize,
}

impl<W: Write + Send> Writer<W> {
    /// Writes nothing yet.
    pub fn new(output: W) -> Writer<W> {
        Writer { output: Some(output), file: None, waiting: Vec::new(), rows: 0, bytes: 0 }
    }

    /// The file, with all that was waiting written to it.
    fn file(&mut self) -> Result<&mut File<W>> {
        if let Some(output) = self.output.take() {
            self.file = Some(File::new(output, &self.waiting)?);
        }
        let file = self
            .file
            .as_mut()
            .ok_or_else(|| ParquetError::General("an earlier write failed".to_owned()))?;
        file.write(std::mem::take(&mut self.waiting)).map(|()| file)
    }

    /// Adds rows.
    ///
    /// # Errors
    ///
    /// If the output cannot be written.
    pub fn write(&mut self, rows: Vec<Row>) -> io::Result<()> {
        for row in rows {
            self.rows += 1;
            self.bytes += row.0.iter().map(|(_, value)| size(value)).sum::<usize>();
            self.waiting.push(row);
            let is_sampled = self.rows >= SAMPLE_ROWS || self.bytes >= SAMPLE_BYTES;
            if self.rows == GROUP_ROWS || self.bytes >= GROUP_BYTES {
                self.file()?.end_group()?;
                (self.rows, self.bytes) = (0, 0);
            } else if self.file.is_none() && is_sampled {
                self.file()?;
            }
        }
        if self.file.is_some() {
            self.file()?;
        }
        Ok(())
    }

    /// Says which values so far have had no column that fits them, if any.
    pub fn note(&self) -> Option<Note> {
        let strays = &self.file.as_ref().filter(|file| !file.strays.is_empty())?.strays;
        let names = list(strays.iter().map(|name| format!("“{}”", excerpt(name))));
        Some(Note::Remark(format!(
            "some values of {names} are unlike the first rows, and are kept in the column {}",
            row::OTHERS
        )))
    }

    /// Writes the footer, and returns the output.
    ///
    /// # Errors
    ///
    /// If the output cannot be written.
    pub fn finish(mut self) -> io::Result<W> {
        self.file()?;
        Ok(self.file.ok_or(io::ErrorKind::BrokenPipe)?.finish()?)
    }
}
