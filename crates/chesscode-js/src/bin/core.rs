//! Messages, notations and drawing, for package/index.js. Each job runs the command's own code.

use std::{cell::Cell, fmt::Display, str::FromStr};

use chesscode::{
    Models,
    board::Letters,
    commands::{
        AnyNotation, Conversion, Decoder, Drawing, Encoding, Moment, Output, Payload, Remark,
        Remarks, restyled,
    },
    game::Game,
    import::{Records, Source},
    link::ImageQuery,
    message::{Key, Scheme},
    notation::{GameNotation, Notation},
    render::Themes,
    wording::list,
};
use js_sys::{Array, Function, Uint8Array};
use wasm_bindgen::prelude::*;

fn main() {}

thread_local! {
    static FETCH_MOVES: Cell<Option<Function>> = const { Cell::new(None) };
    static WITH_MOVES: Cell<Option<Models>> = const { Cell::new(None) };
}

/// `fetch_moves` gives the bytes of the model of moves, or nothing if they cannot be had.
#[wasm_bindgen]
pub fn start(fetch_moves: Function) {
    FETCH_MOVES.set(Some(fetch_moves));
}

/// The natural scheme has the model of positions inside the program anyway.
fn models() -> Models {
    Models::NONE.with_embedded_positions()
}

fn models_with_moves() -> Models {
    if let (None, Some(fetch)) = (WITH_MOVES.get(), FETCH_MOVES.take()) {
        let bytes =
            fetch.call0(&JsValue::NULL).ok().and_then(|bytes| bytes.dyn_into::<Uint8Array>().ok());
        WITH_MOVES.set(bytes.and_then(|bytes| models().with_moves(bytes.to_vec()).ok()));
        FETCH_MOVES.set(Some(fetch));
    }
    WITH_MOVES.get().unwrap_or_else(models)
}

/// Adds the notes to a list, and keeps the first failure.
struct Listener<'a> {
    notes: &'a Array,
    failure: Option<String>,
}

impl Remarks for Listener<'_> {
    fn take(&mut self, remark: Remark) {
        let placed = |line: Option<u64>, text: &dyn Display| {
            line.map_or(text.to_string(), |line| format!("line {line}: {text}"))
        };
        let note = match remark {
            Remark::Failure(line, cause) => {
                self.failure.get_or_insert(placed(line, &cause));
                return;
            }
            Remark::Said(_, line, text) => placed(line, &text),
            Remark::Noted(line, note) => placed(line, &note),
            Remark::Once(note) => note.to_owned(),
        };
        self.notes.push(&note.into());
    }
}

fn heard<T>(
    notes: &Array,
    job: impl FnOnce(&mut Listener) -> Result<T, JsError>,
) -> Result<T, JsError> {
    let mut listener = Listener { notes, failure: None };
    let outcome = job(&mut listener);
    listener.failure.map_or(outcome, |cause| Err(JsError::new(&cause)))
}

/// An option, of which `auto` is none.
fn parsed<T: FromStr<Err: Display>>(
    name: &str,
    text: Option<String>,
) -> Result<Option<T>, JsError> {
    let text = text.filter(|text| text != "auto");
    text.map(|text| text.parse().map_err(|error| JsError::new(&format!("{name}: {error}"))))
        .transpose()
}

fn key(passphrase: Option<String>) -> Option<Key> {
    passphrase.filter(|text| !text.is_empty()).map(|text| Key::derive(&text))
}

fn any_notation(id: &str) -> Result<AnyNotation, JsError> {
    match GameNotation::all().find(|code| code.id() == id) {
        Some(code) => Ok(AnyNotation::Game(code)),
        None => id.parse().map(AnyNotation::Position).map_err(|error| {
            JsError::new(&format!("{error}, and for games {}", list(GameNotation::all())))
        }),
    }
}

/// Whether a notation's text is hex.
#[wasm_bindgen]
pub fn is_binary(id: &str) -> Result<bool, JsError> {
    Ok(match any_notation(id)? {
        AnyNotation::Position(code) => code.is_binary(),
        AnyNotation::Game(code) => code == GameNotation::Predicted,
    })
}

#[wasm_bindgen]
pub fn notations() -> Vec<String> {
    Notation::writable()
        .map(Notation::id)
        .chain(GameNotation::all().map(GameNotation::id))
        .map(str::to_owned)
        .collect()
}

#[wasm_bindgen]
pub fn schemes() -> Vec<String> {
    Scheme::all().map(|scheme| scheme.id().to_owned()).collect()
}

#[wasm_bindgen]
pub fn encode(
    text: &str,
    scheme: Option<String>,
    passphrase: Option<String>,
    skip: usize,
    notes: &Array,
) -> Result<Vec<String>, JsError> {
    let scheme = scheme.map_or(Ok(Scheme::Classic), |id| id.parse())?;
    let encoding = Encoding {
        scheme,
        key: key(passphrase),
        skip,
        game_text: Game::to_string,
        supply: models_with_moves,
    };
    heard(notes, |listener| Ok(encoding.written(text, None, listener)?))
}

/// For each message its scheme, and then its text or its bytes.
#[wasm_bindgen]
pub fn decode(
    items: Vec<String>,
    scheme: Option<String>,
    passphrase: Option<String>,
    at: Option<String>,
    notes: &Array,
) -> Result<Vec<JsValue>, JsError> {
    let decoder = Decoder {
        at: parsed("at", at)?,
        scheme: parsed("scheme", scheme)?,
        key: key(passphrase),
        supply: models_with_moves,
    };
    let pair = |(payload, scheme): (Payload, Scheme)| match payload {
        Payload::Text(text) => [scheme.id().into(), text.into()],
        Payload::File(bytes) => [scheme.id().into(), Uint8Array::from(&bytes[..]).into()],
    };
    heard(notes, |listener| {
        let pile =
            decoder.gather(&items.iter().map(String::as_str).collect::<Vec<_>>(), None, listener);
        Ok(if pile.has_failed {
            Vec::new()
        } else {
            decoder.read(&pile, None, listener).into_iter().flat_map(pair).collect()
        })
    })
}

#[wasm_bindgen]
pub fn convert(
    text: &str,
    to: &str,
    from: Option<String>,
    at: Option<String>,
    letters: Option<String>,
    notes: &Array,
) -> Result<String, JsError> {
    let (source, known) =
        match from.filter(|id| id != "auto").map(|id| any_notation(&id)).transpose()? {
            None => (Source::Auto, models()),
            Some(AnyNotation::Position(code)) => (Source::Positions(code), models()),
            Some(AnyNotation::Game(code)) => (
                Source::Games(code),
                if code == GameNotation::Predicted { models_with_moves() } else { models() },
            ),
        };
    let records = Records::with_models(text.as_bytes(), source, known)
        .with_letters(parsed("letters", letters)?.unwrap_or_default());
    let conversion = Conversion {
        to: any_notation(to)?,
        at: parsed("at", at)?,
        models: models(),
        supply: models_with_moves,
    };
    heard(notes, |listener| {
        let (mut converted, mut output) = (Vec::new(), Output::default());
        records.flatten().for_each(|record| conversion.record(record, &mut converted, listener));
        if converted.is_empty() {
            return Err(JsError::new("the input has no position"));
        }
        let text: String = converted.into_iter().map(|converted| output.text(converted)).collect();
        Ok((text + &output.finish()).trim_end_matches('\n').to_owned())
    })
}

/// The SVG, and the same in words.
#[wasm_bindgen]
pub fn draw(
    text: &str,
    style: Option<String>,
    at: Option<String>,
    letters: Option<String>,
    notes: &Array,
) -> Result<Vec<String>, JsError> {
    let (at, letters): (Option<Moment>, Letters) =
        (parsed("at", at)?, parsed("letters", letters)?.unwrap_or_default());
    let mut drawing = Drawing::new(text, &letters);
    if let Some(keys) = style {
        drawing.style = restyled(&drawing.style, &keys)?;
    }
    heard(notes, |listener| {
        let query: ImageQuery =
            drawing.still(at, listener).ok_or_else(|| JsError::new("the input has no position"))?;
        let image = query.render(&Themes::default())?;
        image.notes.iter().for_each(|note| listener.say("note", None, note));
        Ok(vec![image.svg, query.description()])
    })
}
