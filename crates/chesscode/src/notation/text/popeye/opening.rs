//! Tells a problem from other text, and its language, by its first lines.

use super::{
    super::pieces,
    keywords::{Command, begins, language_begun_by},
    words::split,
};
use crate::board::Language;

/// How far below its first line a problem's pieces may stand, if it lacks `BeginProblem`.
const MOST_LINES: usize = 100;

/// The lines so far, which may be a problem's or a title.
#[derive(Debug, Default)]
pub(crate) struct Opening {
    lines: usize,
    /// The keywords of each language.
    votes: [usize; 3],
    begun: Option<Language>,
}

impl Opening {
    /// Counts a line's keywords in one language, and returns whether it places pieces.
    fn count(&mut self, words: &[&str], language: Language) -> bool {
        let (votes, mut has_pieces) = (&mut self.votes[language as usize], false);
        let last_piece = words.iter().rposition(|word| pieces::has_squares(word));
        for (place, word) in words.iter().enumerate().filter(|(_, word)| word.len() > 1) {
            let command = Command::find(word, language).filter(|_| word.len() > 2);
            let is_side =
                pieces::WORDS[language as usize][..3].iter().any(|side| begins(side, word));
            *votes += usize::from(command.is_some() || is_side);
            has_pieces |= match command {
                Some(Command::Forsyth) => words
                    .get(place + 1)
                    .is_some_and(|board| board.contains(|c: char| c.is_ascii_digit() || c == '.')),
                // An engine's `position` begins the French one.
                Some(Command::GameArray) => word.len() > "position".len(),
                _ => is_side && *votes > 1 && last_piece > Some(place),
            };
            if command.is_some_and(Command::takes_line) {
                break;
            }
        }
        has_pieces
    }

    /// Looks at one more line. Once that settles it, this gives the problem's language, or none for other
    /// text. The language is that of `BeginProblem`, or else the one with the most of the keywords.
    pub fn add(&mut self, line: &str) -> Option<Option<Language>> {
        let first = split(line).next().unwrap_or_default();
        let is_command =
            |language: &Language| first.len() > 2 && Command::find(first, *language).is_some();
        self.lines += 1;
        if self.lines > MOST_LINES || self.lines == 1 && !Language::ALL.iter().any(is_command) {
            return Some(None);
        }
        self.begun = self.begun.or(language_begun_by(first));
        if self
            .begun
            .is_some_and(|language| Command::Begin.keyword(language).eq_ignore_ascii_case(first))
        {
            return Some(self.begun);
        }
        let words: Vec<&str> = split(line).take(200).collect();
        if Language::ALL.iter().filter(|&&language| self.count(&words, language)).count() > 0 {
            let most =
                Language::ALL.iter().rev().max_by_key(|&&language| self.votes[language as usize]);
            return Some(self.begun.or(most.copied()));
        }
        (line.matches('/').count() > 6).then_some(None)
    }

    /// The language of the problem that a text begins with, if it does.
    pub fn of(text: &str) -> Option<Language> {
        let mut opening = Opening::default();
        text.trim_start().lines().find_map(|line| opening.add(line))?
    }
}
