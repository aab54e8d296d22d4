//! Files: what they are, the one of positions or games that is open, and zips.

use std::{io::Read, ops::Range};

use chesscode::{
    board::Document,
    import::{self, FileKind, Item, List},
    render,
    sheet::{Selection, Task},
};
use js_sys::{Array, Date, Uint8Array};
use serde::{Deserialize, Serialize};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::FileReaderSync;

use super::{
    job::{Job, Memory},
    tables,
};
use crate::state::{
    PastedList,
    position_file::{PositionFile, Summary, starts_with_games},
};

/// Milliseconds of reading in one job, so that a message typed meanwhile does not wait long.
const SLICE: f64 = 30.0;

/// The bytes of the files that are opened together, both packed and unpacked.
pub const LARGEST: u64 = 50_000_000;
pub const TOO_LARGE: &str =
    "it is over the page’s limit of 50 MB; the chesscode command takes any size";

/// Tells what a file is from its name and its first bytes.
#[derive(Serialize, Deserialize)]
pub struct Identify(pub String, pub Vec<u8>);

impl Job for Identify {
    type Reply = FileKind;

    fn run(self, _: &mut Memory, _: &JsValue) -> FileKind {
        import::file_kind(&self.0, &self.1)
    }
}

/// Packs the PNGs of diagrams.
#[derive(Serialize, Deserialize)]
pub struct Zip(pub Vec<(Document, Vec<u8>)>);

impl Job for Zip {
    type Reply = Result<Vec<u8>, String>;

    fn run(self, _: &mut Memory, _: &JsValue) -> Self::Reply {
        render::zip(&self.0, "png").map_err(|error| error.to_string())
    }
}

/// A file's text as UTF-8, unless that has more than so many bytes.
fn unpacked(file: &JsValue, room: u64) -> Result<Option<Vec<u8>>, String> {
    let buffer =
        FileReaderSync::new().and_then(|reader| reader.read_as_array_buffer(file.unchecked_ref()));
    let (bytes, mut text) = (
        Uint8Array::new(&buffer.or(Err("the browser could not read it"))?.into()).to_vec(),
        Vec::new(),
    );
    let length =
        import::file_text(&bytes[..]).and_then(|file| file.take(room + 1).read_to_end(&mut text));
    Ok((length.map_err(|error| error.to_string())? as u64 <= room).then_some(text))
}

/// The text of the file that comes with it, which is to hold one message.
#[derive(Serialize, Deserialize)]
pub struct Unpack;

impl Job for Unpack {
    type Reply = Result<String, String>;

    fn run(self, _: &mut Memory, file: &JsValue) -> Self::Reply {
        let text = unpacked(file, 1_000_000)?
            .ok_or("it is over the reader’s limit of 1 MB; open it in the studio")?;
        Ok(String::from_utf8_lossy(&text).into_owned())
    }
}

/// Starts on the files that come with it, whose names these are.
#[derive(Serialize, Deserialize)]
pub struct Open(pub Vec<String>);

impl Job for Open {
    /// Whether one starts with games.
    type Reply = Result<bool, String>;

    fn run(self, memory: &mut Memory, files: &JsValue) -> Self::Reply {
        let mut room = LARGEST;
        let read = |(name, file): (String, JsValue)| {
            let text = unpacked(&file, room)?.ok_or(TOO_LARGE)?;
            room -= text.len() as u64;
            Ok((name, text))
        };
        memory.file = None;
        let texts: Vec<_> =
            self.0.into_iter().zip(Array::from(files)).map(read).collect::<Result<_, String>>()?;
        let has_games = texts.iter().any(|(_, text)| starts_with_games(text));
        memory.file = Some(PositionFile::new(texts));
        Ok(has_games)
    }
}

/// Reads a little more. The reply also has the place and title of each further game.
#[derive(Serialize, Deserialize)]
pub struct Advance {
    /// Whether to fetch the model of moves, without which games are still read but not measured.
    pub measures_games: bool,
}

impl Job for Advance {
    type Reply = Option<(Summary, Vec<(usize, String)>)>;

    fn needs_moves(&self) -> bool {
        self.measures_games
    }

    fn run(self, memory: &mut Memory, _: &JsValue) -> Self::Reply {
        let (models, file, end) = (tables::models(), memory.file.as_mut()?, Date::now() + SLICE);
        while Date::now() < end && file.advance(models) {}
        Some((file.summary(), std::mem::take(&mut file.titles)))
    }
}

/// The positions or games at these places of the file, each with where it stands.
#[derive(Serialize, Deserialize)]
pub struct Fetch(pub Range<usize>);

impl Job for Fetch {
    type Reply = Option<Vec<(String, Item)>>;

    fn run(self, memory: &mut Memory, _: &JsValue) -> Self::Reply {
        memory.file.as_ref()?.items(self.0)
    }
}

/// The tasks for a worksheet among the file's positions and games.
#[derive(Serialize, Deserialize)]
pub struct Pick(pub Selection);

impl Job for Pick {
    type Reply = Result<Vec<Task>, String>;

    fn run(self, memory: &mut Memory, _: &JsValue) -> Self::Reply {
        match memory.file.as_ref().ok_or("the file is no longer open; open it again")?.tasks(self.0)
        {
            Ok(tasks) if tasks.is_empty() => {
                Err("nothing in the file has that range, theme and rating".to_owned())
            }
            tasks => tasks.map_err(|error| format!("{error}; give a range, such as 1-12")),
        }
    }
}

impl Job for List {
    type Reply = Option<PastedList>;

    fn run(self, _: &mut Memory, _: &JsValue) -> Self::Reply {
        PastedList::read(self)
    }
}
