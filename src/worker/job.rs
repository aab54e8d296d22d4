//! What the page asks of its worker. Both come from one build, so none of it is versioned.

use chesscode::{
    message::{Key, Reader, RepairSearch},
    render::Animation,
};
use js_sys::Uint8Array;
use serde::{Serialize, de::DeserializeOwned};
use wasm_bindgen::JsValue;

use super::tables;
use crate::state::position_file::PositionFile;

/// A request, with the type of its reply. Long work is cut into short jobs, so that the page can give
/// it up between two of them.
pub trait Job: Serialize + DeserializeOwned {
    type Reply: Serialize + DeserializeOwned;

    /// Whether the worker must have the model of moves first.
    fn needs_moves(&self) -> bool {
        false
    }

    /// Whether it takes so little time that it may be done on the page's own thread.
    fn is_quick(&self) -> bool {
        false
    }

    /// Runs in the worker. Files and pixels come beside the request, as its `attachment`.
    fn run(self, memory: &mut Memory, attachment: &JsValue) -> Self::Reply;
}

/// What the worker keeps between jobs.
#[derive(Default)]
pub struct Memory {
    /// The last passphrase, so that its keys are derived once.
    key: Option<(String, Key)>,
    pub search: Option<RepairSearch>,
    pub file: Option<PositionFile>,
    pub animation: Option<Animation>,
}

impl Memory {
    pub fn reader(&mut self, passphrase: &str) -> Reader<'_> {
        if self.key.as_ref().is_none_or(|(known, _)| known != passphrase) {
            self.key =
                (!passphrase.is_empty()).then(|| (passphrase.to_owned(), Key::derive(passphrase)));
        }
        Reader { key: self.key.as_ref().map(|(_, key)| key), models: tables::models() }
    }
}

pub fn to_js(value: &impl Serialize) -> JsValue {
    // Only a sequence of unknown length could fail, and no job has one.
    Uint8Array::from(&postcard::to_allocvec(value).unwrap_or_default()[..]).into()
}

pub fn from_js<T: DeserializeOwned>(value: &JsValue) -> Option<T> {
    postcard::from_bytes(&Uint8Array::new(value).to_vec()).ok()
}
