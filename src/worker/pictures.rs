//! The chess in what the picture reader saw.

use chesscode::{
    board::Color,
    picture::{self, Replay, ReplayError, Scan, Watch, vision::Sighting},
};
use serde::{Deserialize, Serialize};
use wasm_bindgen::JsValue;

use super::job::{Job, Memory};

/// Reads boards with the help of their messages' checks.
#[derive(Default, Serialize, Deserialize)]
pub struct Settle {
    pub boards: Vec<Sighting>,
    pub view: Option<Color>,
    pub passphrase: String,
}

impl Job for Settle {
    type Reply = Vec<Scan>;

    fn run(self, memory: &mut Memory, _: &JsValue) -> Vec<Scan> {
        picture::scan(&self.boards, self.view, memory.reader(&self.passphrase))
    }
}

/// Adds a camera's frame of a real board to those before it.
#[derive(Serialize, Deserialize)]
pub struct Gather {
    pub watch: Watch,
    pub colors: Vec<[f32; 3]>,
    /// Since the frame before.
    pub milliseconds: u32,
    pub passphrase: String,
}

impl Job for Gather {
    type Reply = (Watch, Scan);

    fn run(mut self, memory: &mut Memory, _: &JsValue) -> (Watch, Scan) {
        let scan =
            self.watch.see(&self.colors, self.milliseconds, memory.reader(&self.passphrase).key);
        (self.watch, scan)
    }
}

/// Joins boards by legal moves.
#[derive(Serialize, Deserialize)]
pub struct Join(pub Vec<Sighting>);

impl Job for Join {
    type Reply = Result<Replay, ReplayError>;

    fn run(self, _: &mut Memory, _: &JsValue) -> Self::Reply {
        picture::replay(&self.0, None)
    }
}
