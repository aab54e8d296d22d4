//! Reads a Parquet file's rows as records.

use std::{
    collections::VecDeque,
    fmt::Display,
    fs::File,
    io,
    ops::{Range, RangeInclusive},
    panic::{AssertUnwindSafe, catch_unwind},
    sync::Arc,
};

use parquet::{
    basic::Type as Physical,
    errors::ParquetError,
    file::{
        metadata::ParquetMetaData,
        reader::{FileReader, SerializedFileReader},
    },
    schema::types::ColumnDescPtr,
};

use super::{
    checksums::footer_digest,
    decoding::Group,
    foreign,
    row::{self, code_in},
    unpacking_v1::Values,
    value::Value,
    writer::CREATOR,
};
use crate::{
    board::Letters,
    import::{
        Batch, Record, Source, Weight,
        cells::{SAMPLE, Table},
    },
    notation::AnyNotation,
    wording::excerpt,
};

/// So many rows are decoded at a time.
const STEP: u64 = 256;

fn damaged(cause: impl Display) -> io::Error {
    let cause = cause.to_string();
    io::Error::other(format!(
        "the Parquet file is damaged or cut short: {}",
        cause.trim_start_matches("Parquet error: ")
    ))
}

/// The crate's decoders trust some of what they read, and may panic if it is wrong.
fn guarded<T>(work: impl FnOnce() -> Result<T, ParquetError>) -> io::Result<T> {
    match catch_unwind(AssertUnwindSafe(work)) {
        Ok(Err(ParquetError::NYI(feature))) => Err(io::Error::other(format!(
            "the Parquet file is damaged, or has what cannot be read here: {feature}"
        ))),
        Ok(outcome) => outcome.map_err(damaged),
        Err(_) => Err(damaged("a page makes no sense")),
    }
}

/// A column's path, without the steps that only say that it is a list.
fn heading(column: &ColumnDescPtr) -> String {
    let is_name = |&(place, part): &(usize, &String)| {
        place == 0 || !["list", "element", "item", "array", "bag"].contains(&&part[..])
    };
    column
        .path()
        .parts()
        .iter()
        .enumerate()
        .filter(is_name)
        .map(|(_, part)| &part[..])
        .collect::<Vec<_>>()
        .join(".")
}

/// Whether the metadata says that the file is packed, after checking what it says.
fn is_marked(metadata: &ParquetMetaData) -> io::Result<bool> {
    let file = metadata.file_metadata();
    let value = |key: &str| {
        file.key_value_metadata()?.iter().find(|pair| pair.key == key)?.value.as_deref()
    };
    if let Some(version) = [row::FORMAT_KEY, row::VERSION_KEY]
        .into_iter()
        .filter_map(value)
        .find(|&version| version != row::VERSION)
    {
        let cause = format!(
            "the file is packed in version {}, which needs a later chesscode, or it is damaged",
            excerpt(version)
        );
        return Err(io::Error::other(cause));
    }
    // Other programs may copy the metadata into a file of their own.
    let is_own = file.created_by().is_some_and(|program| program.starts_with(CREATOR));
    if is_own
        && value(row::DIGEST_KEY)
            != Some(&footer_digest(file.schema_descr(), metadata.row_groups()))
    {
        return Err(damaged("the footer’s checksum is wrong"));
    }
    Ok(is_own || value(row::FORMAT_KEY).is_some())
}

enum Layout {
    /// With the headings.
    Packed(Vec<String>),
    Foreign(Box<Table>),
}

/// Reads a packed file, or any Parquet file that has FENs or moves, in bounded memory. A record's line is its row.
pub struct Reader {
    file: SerializedFileReader<File>,
    layout: Arc<Layout>,
    weight: Weight,
    keeps_all: bool,
    has_begun: bool,
    /// The rows that are still wanted, from 0.
    wanted: Range<u64>,
    group: Option<Group>,
    decoded: VecDeque<Vec<Value>>,
}

impl Reader {
    /// Opens a file. The source and the letters are for one that is not packed.
    ///
    /// # Errors
    ///
    /// If it is damaged, of a later version, or has no column with positions or games.
    pub fn new(file: File, source: Source, letters: Letters) -> io::Result<Reader> {
        let file = guarded(|| SerializedFileReader::new(file))?;
        let (metadata, is_marked) = (file.metadata(), is_marked(file.metadata())?);
        let columns = metadata.file_metadata().schema_descr().columns();
        let headings: Vec<String> = columns.iter().map(heading).collect();
        let is_bytes = |column: &ColumnDescPtr| {
            column.physical_type() == Physical::BYTE_ARRAY && column.logical_type_ref().is_none()
        };
        let has_code = columns.iter().any(|column| {
            is_bytes(column) && code_in(column.name()).is_some_and(AnyNotation::is_binary)
        });
        let has_games =
            headings.iter().any(|heading| matches!(code_in(heading), Some(AnyNotation::Game(_))));
        let has = |name: &str| headings.iter().any(|heading| heading == name);
        let is_packed = has_code
            || has(row::TEXT)
            || is_marked && headings.iter().any(|name| code_in(name).is_some());
        let mut reader = Reader {
            layout: Arc::new(Layout::Packed(headings.clone())),
            weight: if has_games { Weight::Game } else { Weight::Position },
            keeps_all: false,
            has_begun: false,
            wanted: 0..0,
            group: None,
            decoded: VecDeque::new(),
            file,
        };
        reader.rewind(0..reader.rows());
        if !is_packed {
            let mut sample = Vec::new();
            while sample.len() < SAMPLE
                && let Some(row) = reader.next_row()?
            {
                sample.push(row.iter().map(foreign::cell).collect());
            }
            let table = Table::of(headings, &sample, source, letters).map_err(io::Error::other)?;
            reader.weight = if table.has_games() { Weight::Game } else { Weight::Position };
            reader.layout = Arc::new(Layout::Foreign(Box::new(table)));
            reader.rewind(0..reader.rows());
        }
        Ok(reader)
    }

    /// Has each record [keep](crate::import::Kept) what its item has no room for.
    pub fn keeping_all(self) -> Reader {
        Reader { keeps_all: true, ..self }
    }

    fn group_lengths(&self) -> impl Iterator<Item = u64> {
        self.file.metadata().row_groups().iter().map(|group| group.num_rows().max(0) as u64)
    }

    /// How many rows the file has.
    pub fn rows(&self) -> u64 {
        self.group_lengths().fold(0, u64::saturating_add)
    }

    /// How many are still to be read.
    pub fn rows_left(&self) -> u64 {
        self.wanted.end.saturating_sub(self.wanted.start)
    }

    fn rewind(&mut self, wanted: Range<u64>) {
        (self.wanted, self.group, self.decoded) = (wanted, None, VecDeque::new());
    }

    /// Reads only these rows, counted from 1, and only the row groups that have them.
    pub fn select(&mut self, rows: RangeInclusive<u64>) {
        self.rewind(rows.start().saturating_sub(1)..self.rows().min(*rows.end()));
    }

    /// The row group that has the next row, at that row.
    fn seek(&self) -> Result<Group, ParquetError> {
        let (mut place, mut before) = (0, self.wanted.start);
        for length in self.group_lengths() {
            let Some(rest) = before.checked_sub(length) else { break };
            (place, before) = (place + 1, rest);
        }
        let mut group = Group::new(&*self.file.get_row_group(place)?)?;
        while before > 0 {
            before -= group.rows(before.min(STEP))?.len() as u64;
        }
        Ok(group)
    }

    fn next_row(&mut self) -> io::Result<Option<Vec<Value>>> {
        if self.wanted.is_empty() {
            return Ok(None);
        } else if self.decoded.is_empty() {
            let group = self.group.take().filter(|group| group.rows_left > 0);
            let mut group = group.map_or_else(|| guarded(|| self.seek()), Ok)?;
            self.decoded = guarded(|| group.rows(STEP.min(self.rows_left())))?.into();
            self.group = Some(group);
        }
        self.wanted.start += 1;
        Ok(self.decoded.pop_front())
    }

    /// The next batch of records, or `None` at the end.
    ///
    /// # Errors
    ///
    /// If the file is damaged there.
    pub fn next_batch(&mut self) -> io::Result<Option<Batch>> {
        let mut batch = Batch::default();
        if let (Layout::Foreign(table), false) =
            (&*self.layout, std::mem::replace(&mut self.has_begun, true))
        {
            batch.add_record(Record {
                line: 1,
                notes: table.notes(self.keeps_all),
                ..Record::default()
            });
        }
        while !batch.is_full()
            && let Some(row) = self.next_row()?
        {
            let (layout, number, keeps_all) =
                (self.layout.clone(), self.wanted.start, self.keeps_all);
            batch.add_later(number, self.weight, move || match &*layout {
                Layout::Packed(headings) => {
                    Values::new(headings, row).into_record(number, keeps_all)
                }
                Layout::Foreign(table) => {
                    Err(Box::new(foreign::record(table, number, row, keeps_all)))
                }
            });
        }
        Ok(Some(batch).filter(|batch| !batch.is_empty()))
    }
}
