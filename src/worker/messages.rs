//! Writing, reading and repairing messages.

use chesscode::{
    message::{Key, Medium, Reader, Repair, RepairSearch},
    verdict::{Carriers, Query, Trial, Verdict},
};
use serde::{Deserialize, Serialize};
use wasm_bindgen::JsValue;

use super::job::{Job, Memory};
use crate::state::message_box::{Outcome, Writing};

const MOST_OFFERS: usize = 5;
/// So many bytes of text are written in a few milliseconds.
const QUICK_TEXT: usize = 120;
/// Milliseconds of searching in one job.
const SLICE: f64 = 15.0;

impl Job for Writing {
    type Reply = Outcome;

    fn needs_moves(&self) -> bool {
        self.scheme.is_some_and(|scheme| scheme.needs_moves())
    }

    fn is_quick(&self) -> bool {
        let is_on_boards = self.scheme.is_none_or(|scheme| scheme.medium() == Medium::Boards);
        is_on_boards
            && self.text.len() <= QUICK_TEXT
            && self.passphrase.is_empty()
            && self.boards.is_none()
            && self.skip == 0
    }

    fn run(self, memory: &mut Memory, _: &JsValue) -> Outcome {
        self.encode(memory.reader(&self.passphrase))
    }
}

#[derive(Serialize, Deserialize)]
pub struct MakePassphrase;

impl Job for MakePassphrase {
    type Reply = Result<String, String>;

    fn run(self, _: &mut Memory, _: &JsValue) -> Self::Reply {
        Key::random_passphrase().map_err(|error| error.to_string())
    }
}

#[derive(Serialize, Deserialize)]
pub struct Read {
    pub carriers: Carriers,
    pub passphrase: String,
}

fn query<'a>(memory: &'a mut Memory, passphrase: &str) -> Query<'a> {
    let Reader { key, models } = memory.reader(passphrase);
    Query { scheme: None, key, models }
}

impl Job for Read {
    type Reply = Verdict;

    fn needs_moves(&self) -> bool {
        self.carriers.need_moves(None)
    }

    fn run(self, memory: &mut Memory, _: &JsValue) -> Verdict {
        query(memory, &self.passphrase).read(&self.carriers)
    }
}

/// How each scheme fares by itself.
#[derive(Serialize, Deserialize)]
pub struct Try(pub Read);

impl Job for Try {
    type Reply = Vec<Trial>;

    fn needs_moves(&self) -> bool {
        self.0.needs_moves()
    }

    fn run(self, memory: &mut Memory, _: &JsValue) -> Vec<Trial> {
        query(memory, &self.0.passphrase).trials(&self.0.carriers)
    }
}

/// Whether these belong with the incomplete message that is there.
#[derive(Serialize, Deserialize)]
pub struct Joins(pub Read, pub Carriers);

impl Job for Joins {
    type Reply = bool;

    fn needs_moves(&self) -> bool {
        self.0.needs_moves() || self.1.need_moves(None)
    }

    fn run(self, memory: &mut Memory, _: &JsValue) -> bool {
        query(memory, &self.0.passphrase).joins(&self.0.carriers, &self.1)
    }
}

/// Searches for slips a little further. The reply has the offers once the search is over.
#[derive(Serialize, Deserialize)]
pub struct Search {
    /// The boards for a new search, or none to go on with the last.
    pub boards: Option<Carriers>,
    pub passphrase: String,
}

impl Job for Search {
    type Reply = Option<Vec<Repair>>;

    fn run(self, memory: &mut Memory, _: &JsValue) -> Option<Vec<Repair>> {
        let (begun, end) = (memory.search.take(), js_sys::Date::now() + SLICE);
        let reader = memory.reader(&self.passphrase);
        let new = self.boards.map(|boards| RepairSearch::new(&boards.documents(), None, reader));
        let Some(mut search) = new.or(begun) else { return Some(Vec::new()) };
        let mut is_over = false;
        while !is_over && js_sys::Date::now() < end {
            is_over = !search.step(reader);
        }
        let offers = is_over.then(|| search.finish(reader).into_iter().take(MOST_OFFERS).collect());
        // Even the last slice is asked for again if it lacked a table.
        memory.search = Some(search);
        offers
    }
}
