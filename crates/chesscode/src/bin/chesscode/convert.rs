//! `convert` and `sizes`.

use chesscode::{
    Models,
    convert::{Conversion, Output},
    game::Moment,
    import::{Batch, Source},
    notation::{AnyNotation, Sizes, Tally},
    wording::counted,
};

use crate::{
    arguments::RecordFile,
    batches,
    input::{self, Results},
    records::Reader,
    remarks::{Listener, Remark},
    report::{Failure, Report},
};

pub fn open(
    arguments: &RecordFile,
    results: Results,
    report: &mut Report,
) -> Result<Reader, Failure> {
    let unnamed = if arguments.find { Source::FreeText } else { Source::Auto };
    let source = arguments.from.0.map_or(unnamed, Source::from);
    let data = input::open_chess(arguments.file.as_deref(), results, report)?;
    data.reader(source, &arguments.letters.letters)?.with_progress(results, report)
}

/// Prints the records in another notation.
pub fn print(
    records: Reader,
    to: Option<AnyNotation>,
    at: Option<Moment>,
    jobs: usize,
    report: &mut Report,
) -> Result<(), Failure> {
    let (conversion, mut output) =
        (Conversion { to, at, models: Models::embedded() }, Output::default());
    let work = |batch, remarks: &mut Vec<Remark>| {
        conversion.batch(batch, |record, outcome| remarks.record(record, outcome))
    };
    batches::run(records, jobs, report, work, |converted, report| {
        report.lines(&output.text(converted))
    })?;
    report.lines(&output.finish())
}

pub fn convert(
    arguments: &RecordFile,
    to: AnyNotation,
    jobs: usize,
    report: &mut Report,
) -> Result<(), Failure> {
    print(open(arguments, Results::Streamed, report)?, Some(to), arguments.at, jobs, report)
}

fn table(tallies: &[Tally], noun: &str, report: &mut Report) -> Result<(), Failure> {
    let largest = tallies.iter().filter_map(Tally::mean_bits).max().unwrap_or(1).max(1);
    let row = |[id, bits, bytes, worst, refused, lost]: [String; 6], bar: &str| {
        format!("{id:<20} {bits:>9} {bytes:>10} {worst:>10} {refused:>7}  {bar:<20}  {lost}")
    };
    report.result(&row(Tally::HEADINGS.map(str::to_owned), ""))?;
    for tally in tallies {
        let bar = "█".repeat((tally.mean_bits().unwrap_or(0) * 20).div_ceil(largest) as usize);
        report.result(&row(tally.cells(), &bar))?;
    }
    let count = tallies.first().map_or(0, |tally| tally.written + tally.refused);
    report.result(&format!(
        "\n{}. Sizes are over those that a notation can hold.",
        counted(count as usize, noun)
    ))
}

pub fn sizes(arguments: &RecordFile, jobs: usize, report: &mut Report) -> Result<(), Failure> {
    let (records, mut sizes) = (open(arguments, Results::AtTheEnd, report)?, Sizes::default());
    let measure = |batch: Batch, remarks: &mut Vec<Remark>| {
        let (mut sizes, models) = (Sizes::default(), Models::embedded());
        batch.records(|record| {
            remarks.with_item(record, |item| item.measure(&mut sizes, arguments.at, models))
        });
        sizes
    };
    batches::run(records, jobs, report, measure, |more, _| {
        sizes.merge(&more);
        Ok(())
    })?;
    let (positions, games) = (sizes.of_positions(), sizes.of_games());
    if positions.is_empty() && games.is_empty() {
        return Err(Failure::input("the input has no position"));
    } else if !positions.is_empty() {
        table(&positions, "position", report)?;
    }
    if !games.is_empty() {
        table(&games, "game", report)?;
        report.result(&format!(
            "Their main lines have {}. With --at, their positions are compared instead.",
            counted(sizes.plies, "half-move")
        ))?;
    }
    Ok(())
}
