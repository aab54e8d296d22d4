//! Goes through the records of a file.

use std::io::BufRead;

use super::{Failure, Report, input};
use crate::{
    commands::Content,
    import::{Record, Records},
};

/// Reports on every record of a file, and hands on its line and content.
pub(super) fn for_each<R: BufRead>(
    mut records: Records<R>,
    report: &mut Report,
    mut each: impl FnMut(Option<u64>, Content, &mut Report) -> Result<(), Failure>,
) -> Result<(), Failure> {
    while let Some(Record { line, entry }) =
        records.next().transpose().map_err(input::unreadable)?
    {
        if let Some(content) = Content::of(entry, Some(line), report) {
            each(Some(line), content, report)?;
        }
        // Another program may be waiting for the answer before it asks again.
        if !records.has_more() {
            report.flush()?;
        }
    }
    report.progress.finish_and_clear();
    Ok(())
}
