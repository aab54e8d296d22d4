//! A game's codes, and its animation.

use std::cell::RefCell;

use chesscode::{
    game::Game,
    import::{self, Entry},
    notation::GameNotation,
    render::Animation,
};
use serde::{Deserialize, Serialize};
use wasm_bindgen::JsValue;

use super::{
    memory::{Memory, Run},
    protocol::Job,
};

/// A game in every notation: its text and its size in bits, or why it does not fit.
#[derive(Serialize, Deserialize)]
pub struct WriteCodes(pub Game);

impl Job for WriteCodes {
    const NAME: &str = "codes";
    type Reply = Vec<Result<(String, usize), String>>;

    fn needs_moves(&self) -> bool {
        true
    }
}

impl Run for WriteCodes {
    fn run(self, memory: &mut Memory, _: &JsValue) -> Self::Reply {
        let code = |notation: GameNotation| {
            notation.write_with(&self.0, memory.models).map(|written| (written.text, written.bits))
        };
        GameNotation::all()
            .map(|notation| code(notation).map_err(|error| error.to_string()))
            .collect()
    }
}

/// Reads one game in the notation at this place of the list.
#[derive(Serialize, Deserialize)]
pub struct ReadCode(pub usize, pub String);

impl Job for ReadCode {
    const NAME: &str = "game";
    type Reply = Result<Game, String>;

    fn needs_moves(&self) -> bool {
        true
    }
}

impl Run for ReadCode {
    fn run(self, memory: &mut Memory, _: &JsValue) -> Self::Reply {
        let notation = GameNotation::all().nth(self.0).unwrap_or(GameNotation::Pgn);
        let pasted =
            import::all(&self.1).into_iter().next().filter(|_| notation != GameNotation::Predicted);
        match pasted.map(|record| record.entry) {
            Some(Entry::Game(reading)) => {
                reading.fault.map_or(Ok(reading.game), |fault| Err(fault.to_string()))
            }
            _ => notation.read_with(&self.1, memory.models).map_err(|error| error.to_string()),
        }
    }
}

/// Adds the pixels that come with it to a GIF. The reply to the last frame is the file.
#[derive(Serialize, Deserialize)]
pub struct AddFrame {
    pub size: [u32; 2],
    pub place: usize,
    pub count: usize,
}

thread_local! {
    static ANIMATION: RefCell<Option<Animation>> = const { RefCell::new(None) };
}

impl Job for AddFrame {
    const NAME: &str = "frame";
    type Reply = Result<Vec<u8>, String>;
}

impl Run for AddFrame {
    fn run(self, _: &mut Memory, pixels: &JsValue) -> Self::Reply {
        let begun = ANIMATION.take().filter(|_| self.place > 0);
        if begun.is_none() && self.place > 0 {
            return Err("the GIF was interrupted".to_owned());
        }
        let add = || {
            let mut animation =
                begun.map_or_else(|| Animation::new(self.size[0], self.size[1]), Ok)?;
            animation.add(js_sys::Uint8Array::new(pixels).to_vec())?;
            if self.place + 1 == self.count {
                return animation.finish();
            }
            ANIMATION.set(Some(animation));
            Ok(Vec::new())
        };
        add().map_err(|error| error.to_string())
    }
}
