//! The lines of a file, with room to look ahead.

use std::{
    collections::VecDeque,
    io::{self, BufRead},
};

use super::{json, log::Log, markup};
use crate::coding::lines::{Line, Lines};

#[derive(Debug)]
pub(super) struct Queue<R> {
    pub lines: Lines<R>,
    returned: VecDeque<Line>,
    /// The lines from the present record on, if they are wanted.
    pub log: Option<Log>,
}

impl<R: BufRead> Queue<R> {
    pub fn new(input: R) -> Queue<R> {
        Queue { lines: Lines::new(input), returned: VecDeque::new(), log: None }
    }

    pub fn next(&mut self) -> io::Result<Option<Line>> {
        if let Some(line) = self.returned.pop_front() {
            return Ok(Some(line));
        }
        let mut line = self.lines.next().transpose()?;
        // Joining files leaves a byte order mark at the start of each.
        if let Some(line) = line.as_mut().filter(|line| line.text.starts_with('\u{feff}')) {
            line.text.remove(0);
        }
        self.log.as_mut().zip(line.as_ref()).into_iter().for_each(|(log, line)| log.add(line));
        Ok(line)
    }

    /// Like [`Queue::next`], but a forum's tags around a game come as fences on lines of their own.
    pub fn next_fenced(&mut self) -> io::Result<Option<Line>> {
        let Some(line) = self.next()? else { return Ok(None) };
        let Some(parts) = markup::fenced(&line.text).filter(|_| !json::begins(&line.text)) else {
            return Ok(Some(line));
        };
        parts.into_iter().rev().for_each(|text| self.put_back(Line { text, ..line }));
        self.next()
    }

    /// The next line, if it passes a test.
    pub fn next_if(&mut self, passes: impl FnOnce(&Line) -> bool) -> io::Result<Option<Line>> {
        let Some(line) = self.next()? else { return Ok(None) };
        if passes(&line) {
            return Ok(Some(line));
        }
        self.put_back(line);
        Ok(None)
    }

    /// Like [`Queue::next`], but a line that is too long comes in pieces.
    pub fn next_piece(&mut self) -> io::Result<Option<Line>> {
        if let Some(line) = self.returned.pop_front() {
            return Ok(Some(line));
        }
        let line = self.lines.next_piece()?;
        self.log.as_mut().zip(line.as_ref()).into_iter().for_each(|(log, line)| log.add(line));
        Ok(line)
    }

    /// The number of the first line that has been put back, if any has.
    pub fn first_returned(&self) -> Option<u64> {
        self.returned.front().map(|line| line.number)
    }

    pub fn put_back(&mut self, line: Line) {
        self.returned.push_front(line);
    }

    /// A row with the next few lines, if it ends inside quotes. The queue keeps those lines.
    pub fn with_its_quote_closed(&mut self, row: &str) -> io::Result<String> {
        let (mut row, mut ahead) = (row.to_owned(), Vec::new());
        while row.matches('"').count() % 2 == 1
            && ahead.len() < 20
            && self.has_more()
            && let Some(line) = self.next()?
        {
            row.extend(["\n", &line.text]);
            ahead.push(line);
        }
        ahead.into_iter().rev().for_each(|line| self.put_back(line));
        Ok(row)
    }

    /// Whether a line can be had without waiting for a person.
    pub fn has_more(&self) -> bool {
        !self.returned.is_empty() || self.lines.has_more()
    }
}
