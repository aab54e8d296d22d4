//! The start of a file, where titles and a table's header stand.

use std::{
    io::{self, BufRead},
    sync::Arc,
};

use super::Records;
use crate::{
    coding::lines::Line,
    import::{Record, Source, line_kinds::is_damaged_position, olive},
};

/// How far down a table's first row may stand, below titles, a `sep=` line and the header.
pub(super) const OPENING: usize = 6;

impl<R: BufRead> Records<R> {
    /// Looks as far as the first record, and skips what stands before it as title or header.
    pub(super) fn read_opening(&mut self) -> io::Result<()> {
        let mut opening: Vec<Line> = Vec::new();
        while opening.len() < OPENING {
            let Some(line) = self.next_line()? else { break };
            if let Some(text) = if self.rows.source == Source::Auto {
                olive::gather(&line, &mut self.queue)?
            } else {
                None
            } {
                opening.into_iter().for_each(|title| self.skip_title(title));
                self.ready.push_back(olive::record(&text, line.number));
                return Ok(());
            }
            let is_claimed =
                self.problem_at(&line)?.is_some() || self.recogniser(&line.text).is_some();
            let row = self.queue.with_its_quote_closed(&line.text)?;
            if let Some(columns) = opening
                .last()
                .filter(|_| !is_claimed)
                .and_then(|header| self.rows.columns_of(&header.text, &row))
            {
                let header = opening.pop().map(|line| {
                    Record::skipped(
                        line.number,
                        format!("skipped the header, and {}", columns.summary(self.rows.keeps_all)),
                    )
                });
                opening.into_iter().for_each(|title| self.skip_title(title));
                self.ready.extend(header);
                self.rows.columns = Some(Arc::new(columns));
                self.queue.put_back(line);
                return Ok(());
            }
            let is_over = is_claimed
                || self.rows.record(&line).item.is_some()
                || self.rows.is_unfinished(&line.text);
            opening.push(line);
            if is_over {
                break;
            }
        }
        if opening.len() > 1 && !is_damaged_position(&opening[0].text) {
            self.skip_title(opening.remove(0));
        }
        opening.into_iter().rev().for_each(|line| self.queue.put_back(line));
        Ok(())
    }
}
