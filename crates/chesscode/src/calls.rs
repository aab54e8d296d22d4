//! One call for each job, as the packages for JavaScript and Python offer them.
//!
//! Options come as the words that the command takes, and the first fault fails the whole call.

use std::{fmt::Display, str::FromStr};

use crate::{
    coding::hex,
    convert::{Conversion, Converted, Output},
    game::Game,
    import::{self, Drawing, Item, Record, Records, Source},
    message::{Key, Message, Scheme, Writer},
    model::Models,
    notation::{AnyNotation, Notation, Note, ReadError, text::fen},
    render::Themes,
    verdict::{Carriers, Query},
};

/// Why a call failed, in the command's words.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct CallError(String);

fn failed(cause: impl Display) -> CallError {
    CallError(cause.to_string())
}

/// An option, of which `auto` is none.
fn parsed<T: FromStr<Err: Display>>(
    name: &str,
    text: Option<&str>,
) -> Result<Option<T>, CallError> {
    let parse = |text: &str| text.parse().map_err(|error| failed(format!("{name}: {error}")));
    text.filter(|&text| text != "auto").map(parse).transpose()
}

/// The notation with this id.
///
/// # Errors
///
/// If there is none.
pub fn notation(id: &str) -> Result<AnyNotation, CallError> {
    id.parse().map_err(CallError)
}

/// The options that the calls share, and what they have to say besides their results.
#[derive(Debug)]
#[allow(missing_docs)]
pub struct Call<'a> {
    /// Gives the models, and is told whether that of moves is needed.
    pub models: fn(bool) -> Models,
    pub scheme: Option<&'a str>,
    pub passphrase: Option<&'a str>,
    pub from: Option<&'a str>,
    pub at: Option<&'a str>,
    pub letters: Option<&'a str>,
    /// Each may have the line that it is about.
    pub notes: Vec<(Option<u64>, Note)>,
}

impl Call<'_> {
    /// A call without options.
    pub fn new(models: fn(bool) -> Models) -> Self {
        Call {
            models,
            scheme: None,
            passphrase: None,
            from: None,
            at: None,
            letters: None,
            notes: Vec::new(),
        }
    }

    fn tell(&mut self, line: Option<u64>, notes: impl IntoIterator<Item = Note>) {
        self.notes.extend(
            notes.into_iter().map(|note| (line.filter(|_| !matches!(note, Note::Advice(_))), note)),
        );
    }

    fn key(&self) -> Option<Key> {
        self.passphrase.filter(|text| !text.is_empty()).map(Key::derive)
    }

    /// The boards or games that hide a text, as [`Writer`] makes them.
    ///
    /// # Errors
    ///
    /// If the scheme cannot hold the text.
    pub fn encode(
        &mut self,
        text: &str,
        boards: Option<usize>,
        skip: usize,
    ) -> Result<Vec<String>, CallError> {
        let (scheme, key) = (parsed("scheme", self.scheme)?, self.key());
        let (key, models) = (key.as_ref(), (self.models)(scheme.is_some_and(Scheme::needs_moves)));
        let encoded = Writer { scheme, key, boards, skip, models }.write(text).map_err(failed)?;
        self.tell(None, Query { scheme: None, key, models }.proofread(&encoded));
        Ok(encoded.texts(Game::to_string))
    }

    /// The messages in some boards or games.
    ///
    /// # Errors
    ///
    /// If one cannot be read, or there is no message.
    pub fn decode(&mut self, items: &[&str]) -> Result<Vec<Message>, CallError> {
        let (scheme, at, key) =
            (parsed("scheme", self.scheme)?, parsed("at", self.at)?, self.key());
        let mut carriers = Carriers::default();
        for record in import::arguments(items) {
            match record.fault.map(|fault| fault.cause) {
                Some(cause @ ReadError::Game { .. }) => return Err(failed(cause)),
                Some(cause) => {
                    return Err(failed(format!("board {}: {cause}", carriers.boards.len() + 1)));
                }
                None => record
                    .item
                    .map_or(Ok(()), |item| carriers.add(item, at, scheme))
                    .map_err(failed)?,
            }
            self.tell(None, record.notes);
        }
        let query =
            Query { scheme, key: key.as_ref(), models: (self.models)(carriers.need_moves(scheme)) };
        let mut verdict = query.read(&carriers);
        query.search(&carriers, &mut verdict);
        self.tell(None, query.notes(&carriers, &verdict));
        let found: Vec<_> = verdict.answers().cloned().collect();
        verdict
            .problem
            .filter(|_| found.is_empty())
            .map_or(Ok(found), |problem| Err(failed(problem)))
    }

    fn source(&self) -> Result<Option<AnyNotation>, CallError> {
        self.from.filter(|&id| id != "auto").map(notation).transpose()
    }

    fn records<'t>(
        &self,
        text: &'t str,
        models: Models,
    ) -> Result<impl Iterator<Item = Record> + use<'t>, CallError> {
        let records = Records::with_models(
            text.as_bytes(),
            self.source()?.map_or(Source::Auto, Source::from),
            models,
        );
        Ok(records.with_letters(parsed("letters", self.letters)?.unwrap_or_default()).flatten())
    }

    fn write(
        &mut self,
        records: impl Iterator<Item = Record>,
        to: Option<AnyNotation>,
        models: Models,
    ) -> Result<String, CallError> {
        let (conversion, mut converted) =
            (Conversion { to, at: parsed("at", self.at)?, models }, Converted::default());
        for mut record in records {
            let outcome = conversion.record(&mut record, &mut converted);
            self.tell(Some(record.line), record.notes);
            record.fault.map_or(Ok(()), Err).map_err(failed)?;
            outcome.map_err(|cause| failed(format!("line {}: {cause}", record.line)))?;
        }
        let mut output = Output::default();
        match output.text(converted) + &output.finish() {
            text if text.is_empty() => Err(failed("the input has no position")),
            text => Ok(text.trim_end_matches('\n').to_owned()),
        }
    }

    /// The positions or games of a text in another notation.
    ///
    /// # Errors
    ///
    /// If any cannot be read or written.
    pub fn convert(&mut self, text: &str, to: AnyNotation) -> Result<String, CallError> {
        let models =
            (self.models)(to.needs_moves() || self.source()?.is_some_and(AnyNotation::needs_moves));
        self.write(self.records(text, models)?, Some(to), models)
    }

    /// The one position or game of a text as bytes. A text notation gives UTF-8.
    ///
    /// # Errors
    ///
    /// If it cannot be read or written, or there are several.
    pub fn to_bytes(&mut self, text: &str, to: AnyNotation) -> Result<Vec<u8>, CallError> {
        let models = (self.models)(to.needs_moves());
        if let (AnyNotation::Position(code), None, None) = (to, self.from, self.letters)
            && let Some(bytes) =
                fen::fast::read(text).and_then(|position| code.position_bytes(&position, models))
        {
            return Ok(bytes);
        }
        let records: Vec<_> = self.records(text, models)?.collect();
        if records.iter().filter(|record| record.item.is_some()).count() > 1
            || self.at == Some("every")
        {
            return Err(failed(
                "it has several positions or games; give each as an item of its own",
            ));
        }
        let written = self.write(records.into_iter(), Some(to), models)?;
        if to.is_binary() {
            hex::parse(&written).map_err(|error| failed(error.cause))
        } else {
            Ok(written.into_bytes())
        }
    }

    /// What [`Call::to_bytes`] wrote in a notation, as text: by default, FEN or PGN.
    ///
    /// # Errors
    ///
    /// If the bytes are not in that notation, or the other cannot hold what they are.
    pub fn text_of(
        &mut self,
        bytes: &[u8],
        source: AnyNotation,
        to: Option<AnyNotation>,
    ) -> Result<String, CallError> {
        let models = (self.models)(true);
        let record = match source {
            AnyNotation::Position(code) => {
                if to.is_none_or(|to| to == AnyNotation::Position(Notation::FEN))
                    && let Some(position) = code.plain_position(bytes, models)
                {
                    return Ok(fen::write_position(&position).text);
                }
                Record::position(1, Ok(code.read_bytes(bytes).map_err(failed)?))
            }
            AnyNotation::Game(code) => {
                Record::of(1, Item::Game(code.read_bytes(bytes).map_err(failed)?))
            }
        };
        self.write([record].into_iter(), to, models)
    }

    /// A query, a position or a game as SVG, and the same in words. `style` is a query too.
    ///
    /// # Errors
    ///
    /// If it cannot be read or drawn.
    pub fn draw(&mut self, text: &str, style: Option<&str>) -> Result<(String, String), CallError> {
        let mut drawing =
            Drawing::read(text, &parsed("letters", self.letters)?.unwrap_or_default())
                .map_err(failed)?;
        if let Some(keys) = style {
            drawing.style = drawing.style.with_keys(keys).map_err(failed)?;
        }
        for record in std::mem::take(&mut drawing.records) {
            self.tell(None, record.notes);
            record.fault.map_or(Ok(()), Err).map_err(failed)?;
        }
        let query = drawing.still(parsed("at", self.at)?).map_err(failed)?;
        let image = query.render(&Themes::default()).map_err(failed)?;
        self.tell(None, image.notes.into_iter().map(Note::Remark));
        Ok((image.svg, query.description()))
    }
}
