//! Converts records on several cores, in their order and in bounded memory.

use std::io::BufRead;

use rayon::prelude::*;

use super::{Failure, Report, input};
use crate::{
    commands::{Conversion, Converted, Output, Remark, Remarks},
    import::{Records, Unread},
};

/// More shares than cores even out their differences.
const SHARES_PER_JOB: usize = 4;

type Done = (Vec<Converted>, Vec<Remark>);

/// Reads shares until there are enough, or until more might keep someone waiting for an answer.
fn read_batch<R: BufRead>(records: &mut Records<R>, shares: usize) -> Result<Vec<Unread>, Failure> {
    let mut batch = Vec::new();
    while (batch.is_empty() || batch.len() < shares && records.has_more())
        && let Some(share) = records.next_unread().map_err(input::unreadable)?
    {
        batch.push(share);
    }
    Ok(batch)
}

fn convert(share: Unread, conversion: &Conversion) -> Done {
    let (mut output, mut remarks) = Done::default();
    conversion.unread(share, &mut output, &mut remarks);
    (output, remarks)
}

/// `jobs` is 0 for as many as there are cores.
pub(super) fn run<R: BufRead>(
    mut records: Records<R>,
    conversion: &Conversion,
    jobs: usize,
    report: &mut Report,
) -> Result<(), Failure> {
    let jobs =
        if jobs == 0 { std::thread::available_parallelism().map_or(1, usize::from) } else { jobs };
    let (shares, mut output, mut pool) = (jobs * SHARES_PER_JOB, Output::default(), None);
    let mut batch = read_batch(&mut records, shares)?;
    while !batch.is_empty() {
        let (mut done, mut next) = (Vec::new(), None);
        if jobs == 1 || batch.len() == 1 {
            done.extend(batch.into_iter().map(|share| convert(share, conversion)));
        } else {
            // A short input starts no thread.
            let pool = match &pool {
                Some(pool) => pool,
                None => pool.insert(
                    rayon::ThreadPoolBuilder::new()
                        .num_threads(jobs)
                        .build()
                        .map_err(Failure::input)?,
                ),
            };
            pool.in_place_scope(|scope| {
                scope.spawn(|_| {
                    batch
                        .into_par_iter()
                        .map(|share| convert(share, conversion))
                        .collect_into_vec(&mut done)
                });
                next = records.has_more().then(|| read_batch(&mut records, shares));
            });
        }
        for (converted, remarks) in done {
            remarks.into_iter().for_each(|remark| report.take(remark));
            converted
                .into_iter()
                .try_for_each(|converted| report.lines(&output.text(converted)))?;
        }
        // Another program may be waiting for the answer before it asks again.
        if next.is_none() && !records.has_more() {
            report.flush()?;
        }
        batch = next.unwrap_or_else(|| read_batch(&mut records, shares))?;
    }
    report.progress.finish_and_clear();
    report.lines(&output.finish())
}
