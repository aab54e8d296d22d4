//! Messages, notations and drawing, for package/index.js.

use std::{
    cell::{Cell, RefCell},
    io::Read,
};

use chesscode::{
    Models,
    calls::{Call, CallError, notation},
    import,
    message::{Message, Scheme},
    notation::AnyNotation,
};
use js_sys::{Array, Function, Uint8Array};
use wasm_bindgen::prelude::*;

fn main() {}

const MOVES: &str = "moves-1.bin";
const LARGEST_FILE: u64 = 200_000_000;

thread_local! {
    static LOAD: RefCell<Option<Function>> = const { RefCell::new(None) };
    static WITH_MOVES: Cell<Option<Models>> = const { Cell::new(None) };
}

/// `load` is called with the name of a table that a job needs, and returns its bytes if it can.
#[wasm_bindgen]
pub fn start(load: Function) {
    LOAD.set(Some(load));
}

fn load(name: &str) -> Option<Vec<u8>> {
    let bytes = LOAD.with_borrow(|load| load.as_ref()?.call1(&JsValue::NULL, &name.into()).ok())?;
    Some(bytes.dyn_into::<Uint8Array>().ok()?.to_vec())
}

/// Whether the bytes are the table of this name.
#[wasm_bindgen]
pub fn is_table(name: &str, bytes: &[u8]) -> bool {
    Models::is_file(name, bytes)
}

fn models(needs_moves: bool) -> Models {
    // The natural scheme has the model of positions inside the program anyway.
    let models = Models::NONE.with_embedded_positions().with_languages(load);
    if needs_moves && WITH_MOVES.get().is_none() {
        WITH_MOVES.set(load(MOVES).and_then(|bytes| models.with_moves(bytes).ok()));
    }
    WITH_MOVES.get().unwrap_or(models)
}

/// Does a job, and adds its notes to the caller's list.
fn run<T>(
    mut call: Call,
    list: &Array,
    job: impl FnOnce(&mut Call) -> Result<T, CallError>,
) -> Result<T, JsError> {
    let outcome = job(&mut call);
    for (line, note) in call.notes {
        list.push(&line.map_or(note.to_string(), |line| format!("line {line}: {note}")).into());
    }
    Ok(outcome?)
}

/// Whether a notation's text is hex.
#[wasm_bindgen]
pub fn is_binary(id: &str) -> Result<bool, JsError> {
    Ok(notation(id)?.is_binary())
}

#[wasm_bindgen]
pub fn notations() -> Vec<String> {
    AnyNotation::all().map(|notation| notation.id().to_owned()).collect()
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
    boards: Option<usize>,
    skip: usize,
    notes: &Array,
) -> Result<Vec<String>, JsError> {
    let (scheme, passphrase) = (scheme.as_deref(), passphrase.as_deref());
    run(Call { scheme, passphrase, ..Call::new(models) }, notes, |call| {
        call.encode(text, boards, skip)
    })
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
    let (scheme, passphrase, at) = (scheme.as_deref(), passphrase.as_deref(), at.as_deref());
    let items: Vec<_> = items.iter().map(String::as_str).collect();
    let found = run(Call { scheme, passphrase, at, ..Call::new(models) }, notes, |call| {
        call.decode(&items)
    })?;
    let pair = |message: Message| {
        let file = message.file.as_deref().map(|bytes| Uint8Array::from(bytes).into());
        [message.scheme.id().into(), file.unwrap_or_else(|| JsValue::from(&message.text))]
    };
    Ok(found.into_iter().flat_map(pair).collect())
}

/// The text of a file, in whatever encoding or packing.
#[wasm_bindgen]
pub fn file_text(bytes: &[u8]) -> Result<String, JsError> {
    let mut text = Vec::new();
    if import::file_text(bytes)?.take(LARGEST_FILE + 1).read_to_end(&mut text)? as u64
        > LARGEST_FILE
    {
        return Err(JsError::new("the file is over the limit of 200 MB once unpacked"));
    }
    Ok(String::from_utf8_lossy(&text).into_owned())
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
    let (from, at, letters) = (from.as_deref(), at.as_deref(), letters.as_deref());
    run(Call { from, at, letters, ..Call::new(models) }, notes, |call| {
        call.convert(text, notation(to)?)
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
    let call = Call { at: at.as_deref(), letters: letters.as_deref(), ..Call::new(models) };
    run(call, notes, |call| call.draw(text, style.as_deref())).map(|(svg, words)| vec![svg, words])
}
