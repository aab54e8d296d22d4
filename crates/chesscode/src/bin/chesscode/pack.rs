//! `pack` and `unpack`.

use chesscode::{
    board::Letters,
    import::Source,
    notation::AnyNotation,
    packed::{Packer, Row, Writer},
};

use crate::{
    arguments::{Pack, Unpack},
    batches, convert,
    input::{self, Results},
    output::{NewFile, ending},
    records::Data,
    remarks::{Listener, Remark},
    report::{Failure, Report},
};

pub fn pack(
    Pack { input, output, to }: &Pack,
    jobs: usize,
    report: &mut Report,
) -> Result<(), Failure> {
    if ending(output) != "parquet" {
        return Err(Failure::Usage(format!("{} must end in .parquet", output.display())));
    }
    let packer = Packer { at: input.at, ..Packer::default() };
    let packer = match *to {
        Some(AnyNotation::Position(positions)) => Packer { positions, ..packer },
        Some(AnyNotation::Game(games)) => Packer { games, ..packer },
        None => packer,
    };
    let unwritable = |error| Failure::file(output, error);
    let records = convert::open(input, Results::AtTheEnd, report)?.keeping_all();
    let mut writer = Writer::new(NewFile::beside(output).map_err(unwritable)?);
    let (mut has_item, mut has_code) = (false, false);
    let work = |batch, remarks: &mut Vec<Remark>| {
        packer.rows(batch, |record, outcome| remarks.record(record, outcome))
    };
    batches::run(records, jobs, report, work, |rows, _| {
        has_item = has_item || rows.iter().any(Row::has_item);
        has_code = has_code || to.is_some_and(|code| rows.iter().any(|row| row.has_code(code)));
        writer.write(rows).map_err(unwritable)
    })?;
    if !has_item {
        return Err(Failure::input("the input has no position or game, so no file was written"));
    }
    report.notes(None, writer.note());
    writer.finish().and_then(NewFile::keep).map_err(unwritable)?;
    match to.filter(|_| !has_code) {
        Some(AnyNotation::Position(code)) => report.warn(
            None,
            format!("no record was written in {code}; --at packs the positions of games"),
        ),
        Some(AnyNotation::Game(code)) => {
            report.warn(None, format!("no record was written in {code}, which is for games"))
        }
        None => {}
    }
    if report.has_failed() {
        report.remark(format!(
            "wrote {}, which keeps the text of any record that could not be read",
            output.display()
        ));
    }
    Ok(())
}

pub fn unpack(arguments: &Unpack, jobs: usize, report: &mut Report) -> Result<(), Failure> {
    let data = input::open_chess(arguments.file.as_deref(), Results::Streamed, report)?;
    if let Data::Text(_) = data {
        return Err(Failure::input(
            "the input is no Parquet file, or its start is damaged; convert reads text",
        ));
    }
    let mut records = data.reader(Source::Auto, &Letters::default())?;
    if let Some(range) = &arguments.range {
        records.select(range.clone())?;
    }
    let records = records.with_progress(Results::Streamed, report)?;
    convert::print(records, arguments.to, arguments.at, jobs, report)
}
