//! What the worker keeps between jobs.

use chesscode::{Models, message::Key};
use serde::{Deserialize, Serialize};
use wasm_bindgen::JsValue;

use super::protocol::Job;

pub struct Memory {
    /// The last passphrase, so that its key is derived once.
    key: Option<(String, Key)>,
    /// The natural scheme has the model of positions in the program anyway. That of moves is sent.
    pub models: Models,
}

impl Default for Memory {
    fn default() -> Memory {
        Memory { key: None, models: Models::NONE.with_embedded_positions() }
    }
}

impl Memory {
    pub fn key(&mut self, passphrase: &str) -> Option<&Key> {
        if self.key.as_ref().is_none_or(|(known, _)| known != passphrase) {
            self.key =
                (!passphrase.is_empty()).then(|| (passphrase.to_owned(), Key::derive(passphrase)));
        }
        self.key.as_ref().map(|(_, key)| key)
    }
}

/// The worker's side of a job. Files and pixels come beside the request, as its `attachment`.
pub trait Run: Job {
    fn run(self, memory: &mut Memory, attachment: &JsValue) -> Self::Reply;
}

/// Takes the file of the model of moves. The reply is whether it was whole.
#[derive(Serialize, Deserialize)]
pub struct LoadMoves;

impl Job for LoadMoves {
    const NAME: &str = "moves";
    type Reply = bool;
}

impl Run for LoadMoves {
    fn run(self, memory: &mut Memory, file: &JsValue) -> bool {
        memory
            .models
            .with_moves(js_sys::Uint8Array::new(file).to_vec())
            .map(|models| memory.models = models)
            .is_ok()
    }
}
