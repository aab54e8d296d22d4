//! Gives the records out, singly or in batches, once all is settled that depends on other records.

use std::io::{self, BufRead};

use super::{Records, opening::OPENING};
use crate::{
    coding::hex,
    import::{
        Batch, Item, Record, Source, batch::Weight, counts::Counts, exercise, games, json::Json,
        rows::Rows,
    },
    notation::{Advice, GameNotation, Note},
};

/// So many rows show whether a table is one of Lichess's puzzles.
pub(crate) const SAMPLE: usize = 100;

impl<R: BufRead> Records<R> {
    /// Reads on until so many records are ready, unless that might keep someone waiting.
    fn look_ahead(&mut self, wanted: usize) -> io::Result<()> {
        while self.ready.len() < wanted
            && (self.queue.has_more() || self.json.as_ref().is_some_and(Json::is_inside))
            && self.step()?
        {}
        Ok(())
    }

    /// Whether the file is one of 8×8 positions. At its start, the lines that have arrived decide.
    fn is_orthodox(&mut self) -> io::Result<bool> {
        if !self.counts.is_empty() {
            return Ok(self.counts.is_orthodox());
        }
        self.look_ahead(OPENING)?;
        let mut ahead = Counts::default();
        self.ready.iter().for_each(|record| drop(ahead.count(record)));
        Ok(ahead.is_orthodox())
    }

    /// At the first solution, decides whether they are all Lichess's.
    fn judge_solutions(&mut self, first: &mut Record) -> io::Result<()> {
        let are_pairs = |record: &Record| {
            if let Some(Item::Exercise(exercise)) = &record.item {
                exercise.are_pairs
            } else {
                None
            }
        };
        let (None, Some(may_be)) = (self.rows.is_lichess, are_pairs(first)) else { return Ok(()) };
        self.look_ahead(if may_be { SAMPLE - 1 } else { 0 })?;
        let others: Vec<u64> = self
            .ready
            .iter()
            .filter(|row| are_pairs(row) == Some(false))
            .map(|row| row.line)
            .collect();
        let is_lichess = may_be && others.is_empty();
        if let ([line], true) = (&others[..], may_be) {
            let doubt = format!(
                "took each first move for the solver’s, though only line {line} is unlike a Lichess puzzle"
            );
            first.notes.push(Note::Warning(doubt));
        }
        first.notes.extend(is_lichess.then_some(Note::Advice(Advice::LichessPuzzles)));
        self.rows.is_lichess = Some(is_lichess);
        Ok(())
    }

    /// The lines of the record that begins on this one and has just been read, if they are kept.
    fn lines_from(&self, number: u64) -> Option<String> {
        let next = self.ready.front().map(|record| record.line);
        let next = next.or(self.games.next_line_number()).or(self.queue.first_returned());
        Some(self.queue.log.as_ref()?.text(number, next.unwrap_or(u64::MAX)))
    }

    fn forget_before(&mut self, number: u64) {
        self.queue.log.iter_mut().for_each(|log| log.forget_before(number));
    }

    /// Adds the game that has begun to a batch, with its moves yet to be played.
    fn put_off_game(&mut self, batch: &mut Batch) -> io::Result<()> {
        let Some(tidied) = self.games.gather(&mut self.queue)? else { return Ok(()) };
        self.forget_before(tidied.first_line);
        let (number, letters) = (self.games.count(&tidied), self.rows.letters.clone());
        let lines = self.lines_from(tidied.first_line);
        batch.add_later(tidied.first_line, Weight::Game, move || {
            Err(Box::new(games::record(&tidied, number, &letters).with_lines(|| lines)))
        });
        Ok(())
    }

    /// Adds the next line or game to a batch if it needs no other, and returns whether it does.
    fn put_off(&mut self, batch: &mut Batch) -> io::Result<bool> {
        if self.ready.is_empty() && self.games.has_begun() {
            return self.put_off_game(batch).map(|()| true);
        }
        let is_between_lines = self.is_open
            && self.ready.is_empty()
            && self.json.is_none()
            && self.problems.reader.is_none()
            && !self.is_html;
        let Some(line) = (if is_between_lines { self.queue.next()? } else { None }) else {
            return Ok(false);
        };
        self.forget_before(line.number);
        if self.rows.source == Source::Games(GameNotation::Predicted) && hex::is_plain(&line.text) {
            let Rows { models, keeps_all, .. } = self.rows;
            batch.add_later(line.number, Weight::Game, move || {
                let record = Record::of_game_code(line.number, &line.text, models);
                Err(Box::new(record.with_lines(|| keeps_all.then_some(line.text))))
            });
            return Ok(true);
        }
        let may_have_a_note = || {
            self.rows.columns.is_none()
                && memchr::memchr3(b',', b'|', b'\t', line.text.as_bytes()).is_some()
        };
        let stands_alone = Batch::takes(&self.rows, &line)
            && (self.repairs > Note::MOST_REPAIRS || !may_have_a_note())
            && (self.rows.columns.is_some()
                || self.queue.has_more()
                    && !self.solutions.may_follow_at_once(&line, &mut self.queue)?);
        if stands_alone {
            batch.add_line(&self.rows, &line);
            self.counts.count_orthodox();
            self.solutions.forget();
        } else {
            self.queue.put_back(line);
        }
        Ok(stands_alone)
    }

    /// The next batch of records, or `None` at the end. It stops short where more might keep someone waiting.
    ///
    /// # Errors
    ///
    /// If the input cannot be read.
    pub fn next_batch(&mut self) -> io::Result<Option<Batch>> {
        let mut batch = Batch::new(&self.rows);
        while batch.is_empty() || !batch.is_full() && self.has_more() {
            if self.put_off(&mut batch)? {
                continue;
            } else if !self.ready.is_empty() {
                self.next_record()?.into_iter().for_each(|record| batch.add_record(record));
            } else if !self.step()? {
                break;
            }
        }
        Ok(Some(batch).filter(|batch| !batch.is_empty()))
    }

    fn next_record(&mut self) -> io::Result<Option<Record>> {
        while self.ready.is_empty() && self.step()? {}
        let Some(mut record) = self.ready.pop_front() else { return Ok(None) };
        if self.rows.source == Source::Auto
            && let Some(cause) = self.counts.count(&record)
            && self.is_orthodox()?
        {
            record = Record::failed(record.line, cause);
        }
        self.judge_solutions(&mut record)?;
        self.repairs +=
            usize::from(record.notes.iter().any(|note| matches!(note, Note::Repair(_))));
        record.notes.retain(|note| match note {
            Note::Advice(advice) if self.advice.contains(advice) => false,
            Note::Advice(advice) => {
                self.advice.push(*advice);
                true
            }
            _ => true,
        });
        let (number, is_lichess) = (record.line, self.rows.is_lichess == Some(true));
        self.forget_before(number);
        Ok(Some(exercise::settle(record, is_lichess).with_lines(|| self.lines_from(number))))
    }
}

impl<R: BufRead> Iterator for Records<R> {
    type Item = io::Result<Record>;

    fn next(&mut self) -> Option<io::Result<Record>> {
        self.next_record().transpose()
    }
}
