//! Splits a text into the pieces that the English model codes.

use super::lexicon::LEXICON;

/// How a mark sits between its neighbours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stance {
    /// Ends a sentence.
    Stop,
    /// Clings to the left, with a space after it.
    Close,
    /// Clings to the right, with a space before it.
    Open,
    /// Could be either, or neither.
    Free,
}

use Stance::{Close, Free, Open, Stop};

/// Each mark, its weight and its stance. The first one that matches is taken.
#[rustfmt::skip]
pub(super) const MARKS: [(&str, u32, Stance); 44] = [
    (",", 2900, Close), (".", 2600, Stop), ("-", 800, Free), ("\"", 450, Free), ("?", 350, Stop),
    ("!", 350, Stop), (":", 300, Close), ("(", 220, Open), (")", 220, Close), ("'s", 150, Close),
    ("'", 150, Free), ("/", 130, Free), ("_", 130, Free), (" ", 100, Free), ("\n", 100, Free),
    (";", 70, Close), ("’", 70, Free), ("$", 50, Open), ("&", 40, Free), ("%", 40, Close),
    ("{", 40, Free), ("}", 40, Close), ("*", 40, Free), ("@", 30, Free), ("#", 30, Open),
    ("=", 30, Free), ("+", 30, Free), ("°", 25, Close), ("[", 20, Open), ("]", 20, Close),
    ("<", 15, Free), (">", 15, Free), ("“", 15, Open), ("”", 15, Close), ("–", 10, Free),
    ("—", 10, Free), ("€", 8, Free), ("£", 8, Open), ("\\", 8, Free), ("|", 8, Free),
    ("~", 8, Free), ("^", 8, Free), ("`", 8, Free), ("\t", 8, Free),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Word,
    Number,
    Mark,
    Other,
    End,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Case {
    Lower,
    Capital,
    Upper,
}

impl Case {
    pub const ALL: [Case; 3] = [Case::Lower, Case::Capital, Case::Upper];

    pub fn of(word: &str) -> Option<Case> {
        let lower = word.to_ascii_lowercase();
        Case::ALL.into_iter().find(|case| case.apply(&lower) == word)
    }

    pub fn apply(self, lower: &str) -> String {
        let mut word = lower.to_owned();
        let capitals = [0, 1, word.len()][self as usize].min(word.len());
        word[..capitals].make_ascii_uppercase();
        word
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Token<'a> {
    pub kind: Kind,
    /// Whether one space stands before it.
    pub spaced: bool,
    pub text: &'a str,
}

/// The token at the start of `text`.
pub(super) fn first(text: &str) -> Token<'_> {
    let (spaced, text) = text.strip_prefix(' ').map_or((false, text), |rest| (true, rest));
    let (kind, length) = match text.chars().next() {
        None => (Kind::End, 0),
        Some('0'..='9') => (Kind::Number, run(text, u8::is_ascii_digit)),
        Some('a'..='z' | 'A'..='Z') => (Kind::Word, word_length(text)),
        Some(c) => match MARKS.iter().find(|(mark, ..)| text.starts_with(mark)) {
            Some((mark, ..)) => (Kind::Mark, mark.len()),
            None => (Kind::Other, c.len_utf8()),
        },
    };
    Token { kind, spaced, text: &text[..length] }
}

fn run(text: &str, belongs: fn(&u8) -> bool) -> usize {
    text.bytes().take_while(belongs).count()
}

/// A word ends where its case would stop being one of the three, so `McDonald` is two words.
/// It takes in an apostrophe only if the table has the whole.
fn word_length(text: &str) -> usize {
    let capitals = run(text, u8::is_ascii_uppercase);
    let length = match (capitals, run(&text[capitals..], u8::is_ascii_lowercase)) {
        (2.., 1..) => capitals - 1,
        (_, small) => capitals + small,
    };
    let longer = text[length..]
        .strip_prefix('\'')
        .map(|rest| &text[..length + 1 + run(rest, u8::is_ascii_alphabetic)]);
    longer
        .filter(|word| Case::of(word).is_some() && LEXICON.has(&word.to_ascii_lowercase()))
        .map_or(length, str::len)
}
