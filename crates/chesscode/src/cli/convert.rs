//! `convert` and `sizes`.

use super::{
    Failure, Report,
    arguments::RecordFile,
    batches,
    input::{self, Input, Results},
    records,
};
use crate::{
    commands::{AnyNotation, Content, Conversion},
    import::{Records, Source},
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
    batches::run(open(arguments, Results::Streamed, report)?, &conversion, jobs, report)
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

pub(super) fn sizes(arguments: &RecordFile, report: &mut Report) -> Result<(), Failure> {
    let (mut sizes, mut plies, models) = (Sizes::default(), 0, Models::embedded());
    records::for_each(
        open(arguments, Results::AtTheEnd, report)?,
        report,
        |line, content, report| {
            match content {
                Content::Game(game) if arguments.at.is_none() && !game.plies().is_empty() => {
                    plies += game.main_line().count() - 1;
                    sizes.add_game(&game, models);
                }
                _ => content
                    .positions(arguments.at, line, report)
                    .iter()
                    .flatten()
                    .for_each(|document| sizes.add(document, models)),
            }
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
