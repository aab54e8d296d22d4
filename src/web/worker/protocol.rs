//! What the page and its worker say to each other. Both come from one build, so none of it is versioned.

use js_sys::Uint8Array;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use wasm_bindgen::JsValue;

use crate::{board::Document, editor::Boards, share::Work};

/// Boards travel in the form of a link.
pub(in crate::web) fn pack(documents: &[Document]) -> String {
    Work { boards: Boards::new(documents.to_vec()), ..Work::default() }.fragment()
}

pub(in crate::web) fn unpack(packed: &str) -> Vec<Document> {
    Work::from_fragment(packed).map_or(Vec::new(), |work| work.boards.all().to_vec())
}

pub(in crate::web) fn is_zip(name: &str) -> bool {
    name.to_ascii_lowercase().ends_with(".zip")
}

#[derive(Serialize, Deserialize)]
pub(in crate::web) enum Request {
    /// Answered with [`Encoded`].
    Encode { text: String, scheme: usize, passphrase: String, skip: usize },
    /// Answered with [`Decoded`].
    Decode { boards: String, passphrase: String },
    /// Answered with a list of [`Offer`].
    Repair { boards: String, passphrase: String },
    /// Reads a little more of the file, which comes with the first such request. Answered with [`Progress`].
    Tally,
    /// Answered with the line number and the packed position, if the file has that many.
    Position(usize),
    /// Makes a theme of this name from the files that come with it. Answered with the theme and
    /// its notes, or an error.
    Theme(String),
}

#[derive(Serialize, Deserialize)]
pub(in crate::web) struct Encoded {
    pub boards: Result<String, String>,
    /// The bits of the text, and the bits of one board.
    pub capacity: Option<(usize, usize)>,
}

#[derive(Serialize, Deserialize)]
pub(in crate::web) enum Decoded {
    /// The clean readings by scheme, best first, and the capacity that the first one uses.
    Readings(Vec<(usize, String)>, Option<(usize, usize)>),
    /// The boards are part of a message; this says what is wrong with them.
    Incomplete(String),
    Nothing,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(in crate::web) struct Offer {
    pub text: String,
    pub advice: String,
    pub boards: String,
    /// The place of a board, and two of its squares by number.
    pub marks: Vec<(usize, u8, u8)>,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(in crate::web) struct Progress {
    pub percent: usize,
    pub positions: usize,
    pub failures: usize,
    /// The first few notes and errors, each with its line.
    pub notes: Vec<String>,
    /// For each notation, its cells and its mean size in bits.
    pub rows: Vec<(Vec<String>, usize)>,
}

pub(super) fn to_js(value: &impl Serialize) -> JsValue {
    Uint8Array::from(&postcard::to_allocvec(value).unwrap_or_default()[..]).into()
}

pub(super) fn from_js<T: DeserializeOwned>(value: &JsValue) -> Option<T> {
    postcard::from_bytes(&Uint8Array::new(value).to_vec()).ok()
}
