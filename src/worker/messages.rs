//! Writing, reading and repairing messages.

use std::cell::RefCell;

use chesscode::{
    board::Document,
    message::{Medium, Repair, RepairSearch, Scheme},
};
use serde::{Deserialize, Serialize};
use wasm_bindgen::JsValue;

use super::{
    memory::{Memory, Run},
    protocol::Job,
};
use crate::state::{
    message_box::{Encoded, Writing},
    reading::{Carrier, Verdict},
};

const MOST_OFFERS: usize = 5;
/// Milliseconds of searching in one job.
const SLICE: f64 = 15.0;

impl Job for Writing {
    const NAME: &str = "write";
    type Reply = Encoded;

    fn needs_moves(&self) -> bool {
        self.scheme.medium() == Medium::Games && self.scheme.has_check()
    }
}

impl Run for Writing {
    fn run(self, memory: &mut Memory, _: &JsValue) -> Encoded {
        let models = memory.models;
        self.encode(memory.key(&self.passphrase), models)
    }
}

#[derive(Serialize, Deserialize)]
pub struct Read {
    pub carrier: Carrier,
    pub scheme: Scheme,
    pub passphrase: String,
}

impl Job for Read {
    const NAME: &str = "read";
    type Reply = Verdict;

    fn needs_moves(&self) -> bool {
        matches!(self.carrier, Carrier::Games(_))
    }
}

impl Run for Read {
    fn run(self, memory: &mut Memory, _: &JsValue) -> Verdict {
        let models = memory.models;
        Verdict::of(&self.carrier, self.scheme, memory.key(&self.passphrase), models)
    }
}

/// Searches for slips a little further. The reply has the offers once the search is over.
#[derive(Serialize, Deserialize)]
pub struct Search {
    /// The boards for a new search, or none to go on with the last.
    pub boards: Option<Vec<Document>>,
    pub passphrase: String,
}

thread_local! {
    static SEARCH: RefCell<Option<RepairSearch>> = const { RefCell::new(None) };
}

impl Job for Search {
    const NAME: &str = "search";
    type Reply = Option<Vec<Repair>>;
}

impl Run for Search {
    fn run(self, memory: &mut Memory, _: &JsValue) -> Option<Vec<Repair>> {
        let (key, end) = (memory.key(&self.passphrase), js_sys::Date::now() + SLICE);
        let Some(mut search) = self
            .boards
            .map(|boards| RepairSearch::new(&boards, None, key))
            .or_else(|| SEARCH.take())
        else {
            return Some(Vec::new());
        };
        while search.step(key) {
            if js_sys::Date::now() > end {
                SEARCH.set(Some(search));
                return None;
            }
        }
        Some(search.finish(key).into_iter().take(MOST_OFFERS).collect())
    }
}
