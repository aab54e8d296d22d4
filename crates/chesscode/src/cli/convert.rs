//! `convert` and `sizes`.

use super::{
    Failure, Report,
    arguments::RecordFile,
    batches,
    input::{self, Input, Results},
};
use crate::{
    commands::{AnyNotation, Content, Conversion, Output, Remark},
    import::{Record, Records, Source, Unread},
    model::Models,
    notation::{Sizes, Tally},
    wording::counted,
};

fn open(
    arguments: &RecordFile,
    results: Results,
    report: &mut Report,
) -> Result<Records<Input>, Failure> {
    let source = match arguments.from.0 {
        Some(AnyNotation::Position(notation)) => Source::Positions(notation),
        Some(AnyNotation::Game(notation)) => Source::Games(notation),
        None if arguments.find => Source::FreeText,
        None => Source::Auto,
    };
    Ok(Records::new(input::open_chess(arguments.file.as_deref(), results, report)?, source)
        .with_letters(arguments.letters.letters.clone()))
}

pub(super) fn convert(
    arguments: &RecordFile,
    to: AnyNotation,
    jobs: usize,
    report: &mut Report,
) -> Result<(), Failure> {
    let conversion =
        Conversion { to, at: arguments.at, models: Models::embedded(), supply: Models::embedded };
    let work = |share, remarks: &mut Vec<Remark>| {
        let mut converted = Vec::new();
        conversion.unread(share, &mut converted, remarks);
        converted
    };
    let (records, mut output) = (open(arguments, Results::Streamed, report)?, Output::default());
    batches::run(records, jobs, report, work, |converted, report| {
        converted.into_iter().try_for_each(|converted| report.lines(&output.text(converted)))
    })?;
    report.lines(&output.finish())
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

/// The sizes of some records, and the plies of the games among them.
fn measure(share: Unread, arguments: &RecordFile, remarks: &mut Vec<Remark>) -> (Sizes, usize) {
    let (mut sizes, mut plies, models) = (Sizes::default(), 0, Models::embedded());
    share.records(|Record { line, entry }| match Content::of(entry, Some(line), remarks) {
        Some(Content::Game(game)) if arguments.at.is_none() && !game.plies().is_empty() => {
            plies += game.main_line().count() - 1;
            sizes.add_game(&game, models);
        }
        content => {
            let positions =
                content.and_then(|content| content.positions(arguments.at, Some(line), remarks));
            positions.iter().flatten().for_each(|document| sizes.add(document, models));
        }
    });
    (sizes, plies)
}

pub(super) fn sizes(
    arguments: &RecordFile,
    jobs: usize,
    report: &mut Report,
) -> Result<(), Failure> {
    let (records, mut sizes, mut plies) =
        (open(arguments, Results::AtTheEnd, report)?, Sizes::default(), 0);
    batches::run(
        records,
        jobs,
        report,
        |share, remarks| measure(share, arguments, remarks),
        |(more, more_plies), _| {
            sizes.merge(&more);
            plies += more_plies;
            Ok(())
        },
    )?;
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
            counted(plies, "half-move")
        ))?;
    }
    Ok(())
}
