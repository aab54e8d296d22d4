//! A row as named values, and the names that have a meaning.

use std::borrow::Cow;

use super::value::Value;
use crate::notation::{AnyNotation, GameNotation, Notation};

pub(super) const HALFMOVE: &str = "halfmove";
pub(super) const FULLMOVE: &str = "fullmove";
pub(super) const EN_PASSANT: &str = "en_passant";
pub(super) const OPERATIONS: &str = "operations";
pub(super) const LEAD_IN: &str = "lead_in";
pub(super) const RESULT: &str = "Result";
pub(super) const CLOCKS: &str = "clocks";
pub(super) const COMMENTS: &str = "comments";
pub(super) const VARIATIONS: &str = "variations";
/// Which columns are a record's tags, in their order.
pub(super) const TAGS: &str = "tag_columns";
/// What the code refuses, in the notation that [`NOTATION`] names.
pub(super) const TEXT: &str = "record_text";
pub(super) const NOTATION: &str = "record_notation";
/// The lines of a record that has an [`ERROR`], or had a warning.
pub(super) const SOURCE: &str = "source_lines";
pub(super) const ERROR: &str = "read_error";
/// A JSON object of the values that have no column, or do not fit its type.
pub(super) const OTHERS: &str = "other_values";

/// The value of [`NOTATION`] for a link to the editor.
pub(super) const LINK: &str = "link";
/// What stands among the [`TAGS`] for a solution in moves, and for one in words.
pub(super) const SOLUTION: &str = "(solution)";
pub(super) const ANSWER: &str = "(answer)";

/// The keys of the file's metadata.
pub(super) const FORMAT_KEY: &str = "chesscode.format";
pub(super) const CODE_KEY: &str = "chesscode.code";
pub(super) const VERSION_KEY: &str = "chesscode.code_version";
pub(super) const DIGEST_KEY: &str = "chesscode.footer_crc32";
/// That of the format, and of every code so far.
pub(super) const VERSION: &str = "1";

/// The notations that a file can be packed in.
pub fn codes() -> impl Iterator<Item = AnyNotation> {
    let positions = Notation::all().filter(|&code| code.is_binary() || code == Notation::FEN);
    positions.map(AnyNotation::Position).chain(GameNotation::all().map(AnyNotation::Game))
}

/// A code's column is named after it, so a copy that has lost the metadata can still be read.
pub(super) fn column_of(code: AnyNotation) -> Cow<'static, str> {
    let id = code.id();
    if id.contains('-') { id.replace('-', "_").into() } else { id.into() }
}

pub(super) fn code_in(column: &str) -> Option<AnyNotation> {
    let is_spelt = |id: &str| id.len() == column.len() && id.split('-').eq(column.split('_'));
    codes().find(|code| is_spelt(code.id()))
}

/// Each tag in a value of [`TAGS`], with its column.
pub(super) fn tags_in(entries: &str) -> impl Iterator<Item = (&str, &str)> {
    entries.split_terminator('\t').map(|entry| entry.split_once('=').unwrap_or((entry, entry)))
}

/// Whether a column has a meaning of its own. Query engines ignore the case of names.
pub(super) fn is_reserved(name: &str) -> bool {
    let others =
        [HALFMOVE, FULLMOVE, EN_PASSANT, OPERATIONS, LEAD_IN, CLOCKS, COMMENTS, VARIATIONS];
    let mut all = others.iter().chain(&[TAGS, TEXT, NOTATION, SOURCE, ERROR, OTHERS]);
    all.any(|own| own.eq_ignore_ascii_case(name)) || code_in(&name.to_ascii_lowercase()).is_some()
}

/// A record that is ready to be written.
#[derive(Debug, Default)]
pub struct Row(pub(super) Vec<(Cow<'static, str>, Value)>);

impl Row {
    pub(super) fn add(&mut self, name: impl Into<Cow<'static, str>>, value: Value) {
        self.0.push((name.into(), value));
    }

    pub(super) fn add_text(&mut self, name: &'static str, text: impl Into<String>) {
        self.add(name, Value::Text(text.into()));
    }

    /// Adds a value from the source under its own name if that is free, and returns the name that it got.
    pub(super) fn add_cell(&mut self, heading: &str, text: String) -> String {
        let mut name = heading.replace(char::is_control, " ");
        while name.is_empty()
            || is_reserved(&name)
            || self.0.iter().any(|(other, _)| other.eq_ignore_ascii_case(&name))
        {
            name.push('_');
        }
        self.add(name.clone(), Value::Text(text));
        name
    }

    /// Whether it is written in this code.
    pub fn has_code(&self, code: AnyNotation) -> bool {
        self.0.first().is_some_and(|(name, _)| code_in(name) == Some(code))
    }

    /// Whether it has a position or a game, and not only an error.
    pub fn has_item(&self) -> bool {
        self.0.iter().any(|(name, _)| name == TEXT || code_in(name).is_some())
    }
}
