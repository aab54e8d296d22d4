//! `convert` and `sizes`.

use std::path::Path;

use super::{
    Failure, Report,
    input::{self, Input, Results},
};
use crate::{
    board::Document,
    notation::{
        Notation,
        file::{Entry, PositionFile},
        sizes::{Sizes, Tally},
    },
    phrase::counted,
};

/// Reports on every line, and hands on its number and its document, or `None` if it failed.
fn for_each_position(
    input: Input,
    from: Option<Notation>,
    report: &mut Report,
    mut each: impl FnMut(u64, Option<&Document>, &mut Report) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let mut file = PositionFile::new(input, from);
    while let Some((line, entry)) = file.next().transpose().map_err(input::unreadable)? {
        match entry {
            Entry::Skipped(note) => report.say("note", Some(line), &note),
            Entry::Position(Ok(reading)) => {
                report.notes(Some(line), &reading.notes);
                each(line, Some(&reading.document), report)?;
            }
            Entry::Position(Err(error)) => {
                report.failure(Some(line), &error);
                each(line, None, report)?;
            }
        }
        input::flush_if_idle(file.input(), report)?;
    }
    report.progress.finish_and_clear();
    Ok(())
}

pub(super) fn convert(
    from: Option<Notation>,
    to: Notation,
    path: Option<&Path>,
    report: &mut Report,
) -> Result<(), Failure> {
    for_each_position(
        input::open(path, Results::Streamed, report)?,
        from,
        report,
        |line, document, report| {
            let written = document.and_then(|document| {
                to.write(document).map_err(|error| report.failure(Some(line), &error)).ok()
            });
            match written.unwrap_or_default() {
                rows if rows.contains('\n') => report.result(&rows.replace('\n', " / ")),
                text => report.result(&text),
            }
        },
    )
}

pub(super) fn sizes(
    from: Option<Notation>,
    path: Option<&Path>,
    report: &mut Report,
) -> Result<(), Failure> {
    let (mut sizes, mut positions) = (Sizes::new(), 0);
    for_each_position(
        input::open(path, Results::AtTheEnd, report)?,
        from,
        report,
        |_, document, _| {
            if let Some(document) = document {
                sizes.add(document);
                positions += 1;
            }
            Ok(())
        },
    )?;
    if positions == 0 {
        return Err(Failure::input("the input has no position"));
    }
    let ranked = sizes.ranked();
    let largest = ranked.iter().filter_map(Tally::mean_bits).max().unwrap_or(1).max(1);
    let row = |[id, bits, bytes, worst, refused, lost]: [String; 6], bar: &str| {
        format!("{id:<20} {bits:>9} {bytes:>10} {worst:>10} {refused:>7}  {bar:<20}  {lost}")
    };
    report.result(&row(Tally::HEADINGS.map(str::to_owned), ""))?;
    for tally in ranked {
        let bar = "█".repeat((tally.mean_bits().unwrap_or(0) * 20).div_ceil(largest) as usize);
        report.result(&row(tally.cells(), &bar))?;
    }
    report.result(&format!(
        "\n{}. Sizes are over those that a notation can hold.",
        counted(positions, "position")
    ))
}
