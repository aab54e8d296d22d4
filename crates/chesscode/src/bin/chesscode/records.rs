//! The records of a file of text or of Parquet.

use std::{
    io::{self, Seek},
    ops::RangeInclusive,
    path::Path,
};

use chesscode::{
    board::Letters,
    import::{Batch, Record, Records, Source},
    packed,
};
use indicatif::ProgressBar;

use crate::{
    batches::Shares,
    input::{self, Input, Results},
    report::{Failure, Report},
};

/// Smaller files are done before a bar could be read.
const MANY_ROWS: u64 = 1000;

pub enum Data {
    Text(Input),
    Parquet(std::fs::File),
}

pub enum Reader {
    Text(Box<Records<Input>>),
    Parquet(Box<packed::Reader>, ProgressBar),
}

impl Data {
    /// Parquet is read from its end, so what comes through a pipe goes into a file first.
    pub fn parquet(path: Option<&Path>, mut bytes: Input) -> Result<Data, Failure> {
        let mut copy = || {
            let mut copy = tempfile::tempfile()?;
            io::copy(&mut bytes, &mut copy)?;
            copy.rewind().map(|()| copy)
        };
        let file = path.filter(|path| !input::is_standard(path) && path.is_file());
        file.map_or_else(&mut copy, std::fs::File::open)
            .map(Data::Parquet)
            .map_err(input::unreadable)
    }

    pub fn reader(self, source: Source, letters: &Letters) -> Result<Reader, Failure> {
        Ok(match self {
            Data::Text(text) => {
                Reader::Text(Box::new(Records::new(text, source).with_letters(letters.clone())))
            }
            Data::Parquet(file) => {
                let reader = packed::Reader::new(file, source, letters.clone())
                    .map_err(input::unreadable)?;
                Reader::Parquet(Box::new(reader), ProgressBar::hidden())
            }
        })
    }
}

impl Reader {
    pub fn keeping_all(self) -> Reader {
        match self {
            Reader::Text(records) => Reader::Text(Box::new(records.keeping_all())),
            Reader::Parquet(reader, bar) => Reader::Parquet(Box::new(reader.keeping_all()), bar),
        }
    }

    /// Has a Parquet file give only these rows.
    pub fn select(&mut self, rows: RangeInclusive<u64>) -> Result<(), Failure> {
        let Reader::Parquet(reader, _) = self else { return Ok(()) };
        if *rows.start() > reader.rows() {
            return Err(Failure::input(format!(
                "the range begins at row {}, but the file has only {}",
                rows.start(),
                reader.rows()
            )));
        }
        reader.select(rows);
        Ok(())
    }

    /// The bar of a Parquet file counts rows, and not bytes.
    pub fn with_progress(
        mut self,
        results: Results,
        report: &mut Report,
    ) -> Result<Reader, Failure> {
        if let Reader::Parquet(reader, bar) = &mut self {
            report.progress.finish_and_clear();
            if reader.rows_left() >= MANY_ROWS
                && input::start_progress(reader.rows_left(), results, report)?
            {
                *bar = report.progress.clone();
            }
        }
        Ok(self)
    }

    /// Hands over one record after another, for as long as `each` wants more.
    pub fn for_each(mut self, mut each: impl FnMut(Record) -> bool) -> Result<(), Failure> {
        let mut wants_more = true;
        while wants_more && let Some(batch) = self.next_share().map_err(input::unreadable)? {
            batch.records(|record| wants_more = wants_more && each(record));
        }
        Ok(())
    }
}

impl Shares for Reader {
    type Share = Batch;

    fn next_share(&mut self) -> io::Result<Option<Batch>> {
        match self {
            Reader::Text(records) => records.next_batch(),
            Reader::Parquet(reader, bar) => {
                bar.set_position(bar.length().unwrap_or(0).saturating_sub(reader.rows_left()));
                reader.next_batch()
            }
        }
    }

    fn has_more(&self) -> bool {
        match self {
            Reader::Text(records) => records.has_more(),
            Reader::Parquet(reader, _) => reader.rows_left() > 0,
        }
    }
}
