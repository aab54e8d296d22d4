//! The lines that records were read from.

use std::collections::VecDeque;

use crate::coding::lines::{LONGEST_LINE, Line};

/// The latest lines by their numbers, up to twice the length of a game.
#[derive(Debug, Default)]
pub(super) struct Log {
    lines: VecDeque<(u64, String)>,
    length: usize,
}

impl Log {
    pub fn add(&mut self, line: &Line) {
        self.length += line.text.len() + 1;
        self.lines.push_back((line.number, line.text.clone()));
        while self.length > 2 * LONGEST_LINE {
            self.forget_first();
        }
    }

    fn forget_first(&mut self) {
        self.length -= self.lines.pop_front().map_or(0, |(_, text)| text.len() + 1);
    }

    pub fn forget_before(&mut self, number: u64) {
        while self.lines.front().is_some_and(|&(first, _)| first < number) {
            self.forget_first();
        }
    }

    /// The line of this number, and those after it that come before `next`.
    pub fn text(&self, number: u64, next: u64) -> String {
        let lines = self.lines.iter().skip_while(|&&(own, _)| own < number);
        let lines = lines.take_while(|&&(own, _)| own == number || own < next);
        lines.map(|(_, text)| &text[..]).collect::<Vec<_>>().join("\n").trim_end().to_owned()
    }
}
