//! Works through long input on several cores, in its order and in bounded memory.

use std::io;

use rayon::prelude::*;

use crate::{
    input,
    remarks::{Listener, Remark},
    report::{Failure, Report},
};

/// More shares than cores even out their differences.
const SHARES_PER_JOB: usize = 4;

/// Input that comes in shares, each for one core.
pub trait Shares {
    type Share: Send;

    fn next_share(&mut self) -> io::Result<Option<Self::Share>>;

    /// Whether more has arrived already, so that reading on keeps nobody waiting for an answer.
    fn has_more(&self) -> bool;

    fn batch(&mut self, most: usize) -> Result<Vec<Self::Share>, Failure> {
        let mut batch = Vec::new();
        while (batch.is_empty() || batch.len() < most && self.has_more())
            && let Some(share) = self.next_share().map_err(input::unreadable)?
        {
            batch.push(share);
        }
        Ok(batch)
    }
}

/// Does `work` for each share on any of `jobs` cores, reports its remarks, and `deliver`s what it gave.
pub fn run<S: Shares, T: Send>(
    mut input: S,
    jobs: usize,
    report: &mut Report,
    work: impl Fn(S::Share, &mut Vec<Remark>) -> T + Sync,
    mut deliver: impl FnMut(T, &mut Report) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let work = |share| {
        let mut remarks = Vec::new();
        (work(share, &mut remarks), remarks)
    };
    let (most, mut pool) = (jobs * SHARES_PER_JOB, None);
    let mut batch = input.batch(most)?;
    while !batch.is_empty() {
        let (mut done, mut next) = (Vec::new(), None);
        if jobs == 1 || batch.len() == 1 {
            done.extend(batch.into_iter().map(work));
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
                scope.spawn(|_| batch.into_par_iter().map(work).collect_into_vec(&mut done));
                next = input.has_more().then(|| input.batch(most));
            });
        }
        for (result, remarks) in done {
            remarks.into_iter().for_each(|remark| report.take(remark));
            deliver(result, report)?;
        }
        // Another program may be waiting for the answer before it asks again.
        if next.is_none() && !input.has_more() {
            report.flush()?;
        }
        batch = next.unwrap_or_else(|| input.batch(most))?;
    }
    report.progress.finish_and_clear();
    Ok(())
}
