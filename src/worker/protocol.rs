//! What the page and its worker say to each other. Both come from one build, so none of it is versioned.

use js_sys::Uint8Array;
use serde::{Serialize, de::DeserializeOwned};
use wasm_bindgen::JsValue;

/// A request, with the type of its reply. Long work is cut into short jobs, so that the page can
/// give it up between two of them.
pub trait Job: Serialize + DeserializeOwned {
    /// Tells the worker which type the request has.
    const NAME: &str;
    type Reply: Serialize + DeserializeOwned;

    /// Whether the worker must have the model of moves first.
    fn needs_moves(&self) -> bool {
        false
    }
}

pub fn to_js(value: &impl Serialize) -> JsValue {
    // Only a sequence of unknown length could fail, and no job has one.
    Uint8Array::from(&postcard::to_allocvec(value).unwrap_or_default()[..]).into()
}

pub fn from_js<T: DeserializeOwned>(value: &JsValue) -> Option<T> {
    postcard::from_bytes(&Uint8Array::new(value).to_vec()).ok()
}
