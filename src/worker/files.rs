//! Files, and pasted text that holds more than one position.

use std::cell::RefCell;

use chesscode::{
    import,
    message::BOARD_LIMIT,
    sheet::{Selection, Task, Worksheet},
};
use js_sys::{Array, Uint8Array};
use serde::{Deserialize, Serialize};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Blob, FileReaderSync};

use super::{
    memory::{Memory, Run},
    protocol::Job,
};
use crate::state::{
    position_file::{Content, PositionFile, Summary, Taken},
    stored_v1::Stored,
};

/// Milliseconds of reading in one job, so that a message typed meanwhile does not wait long.
const SLICE: f64 = 30.0;
/// More than a browser's local storage could hold.
const LARGEST_LIST: f64 = 10e6;
const SNIFFED: i32 = 4096;

/// The browser's decoder, which follows a byte order mark.
fn text_of(blob: &Blob) -> Option<String> {
    FileReaderSync::new().ok()?.read_as_text(blob).ok()
}

#[derive(Serialize, Deserialize)]
pub enum FileKind {
    Positions,
    /// A file that starts with games.
    Games,
    /// An exported list of diagrams, with its text.
    SavedList(String),
    /// A picture or a PDF, of which the picture reader knows best what to say.
    Picture,
    /// With what it is.
    Unreadable(String),
}

/// Tells what the file that comes with it is.
#[derive(Serialize, Deserialize)]
pub struct Identify;

impl Job for Identify {
    const NAME: &str = "identify";
    type Reply = FileKind;
}

fn identify(file: &Blob) -> Option<FileKind> {
    let start = file.slice_with_i32_and_i32(0, SNIFFED).ok()?;
    let bytes =
        Uint8Array::new(FileReaderSync::new().ok()?.read_as_array_buffer(&start).ok()?.as_ref())
            .to_vec();
    Some(match (import::binary_kind(&bytes), text_of(&start)?) {
        (Some(kind), _) if kind.contains("(image/") || kind.contains("pdf") => FileKind::Picture,
        (Some(kind), _) => {
            FileKind::Unreadable(format!("this is {kind}, not text with positions or games"))
        }
        (_, text) if Stored::is_ours(&text) && file.size() > LARGEST_LIST => {
            FileKind::Unreadable("the list is over the limit of 10 MB".to_owned())
        }
        (_, text) if Stored::is_ours(&text) => FileKind::SavedList(text_of(file)?),
        (_, text)
            if import::all(&text)
                .iter()
                .any(|record| matches!(record.entry, import::Entry::Game(_))) =>
        {
            FileKind::Games
        }
        _ => FileKind::Positions,
    })
}

impl Run for Identify {
    fn run(self, _: &mut Memory, file: &JsValue) -> FileKind {
        identify(file.unchecked_ref())
            .unwrap_or_else(|| FileKind::Unreadable("the browser could not read it".to_owned()))
    }
}

/// Reads a pasted list. One that is too long for a message gets no reply but `None`, and is for [`Open`].
#[derive(Serialize, Deserialize)]
pub struct Paste(pub String);

#[derive(Default, Serialize, Deserialize)]
pub struct Pasted {
    pub contents: Vec<Content>,
    pub errors: Vec<String>,
    pub notes: Vec<String>,
}

impl Job for Paste {
    const NAME: &str = "paste";
    type Reply = Option<Pasted>;
}

impl Run for Paste {
    fn run(self, _: &mut Memory, _: &JsValue) -> Option<Pasted> {
        let mut pasted = Pasted::default();
        for Taken { content, error, notes } in import::all(&self.0).into_iter().map(Taken::from) {
            pasted.contents.extend(content);
            pasted.errors.extend(error.map(|(line, cause)| format!("line {line}: {cause}")));
            pasted.notes.extend(notes.iter().map(ToString::to_string));
        }
        pasted.notes.dedup();
        (pasted.contents.len() <= BOARD_LIMIT).then_some(pasted)
    }
}

struct Opened {
    file: PositionFile,
    /// Where each position or game stands, with its content, packed: there may be a million.
    contents: Vec<Box<[u8]>>,
    /// The places of games that end at a fault, in ascending order.
    faulty: Vec<usize>,
}

thread_local! {
    static OPENED: RefCell<Option<Opened>> = const { RefCell::new(None) };
}

/// Starts on the files that come with it, whose names these are. The reply is whether they could be read.
#[derive(Serialize, Deserialize)]
pub struct Open(pub Vec<String>);

impl Job for Open {
    const NAME: &str = "open";
    type Reply = bool;
}

impl Run for Open {
    fn run(self, _: &mut Memory, files: &JsValue) -> bool {
        let named = self
            .0
            .into_iter()
            .zip(Array::from(files))
            .map(|(name, file)| Some((name, text_of(file.unchecked_ref())?)));
        OPENED.set(named.collect::<Option<_>>().map(|texts| Opened {
            file: PositionFile::new(texts),
            contents: Vec::new(),
            faulty: Vec::new(),
        }));
        OPENED.with_borrow(Option::is_some)
    }
}

/// Reads a little more. The reply also has the place and title of each further game.
#[derive(Serialize, Deserialize)]
pub struct Advance {
    /// Whether to fetch the model of moves, without which games are still read but not measured.
    pub measures_games: bool,
}

impl Job for Advance {
    const NAME: &str = "advance";
    type Reply = Option<(Summary, Vec<(usize, String)>)>;

    fn needs_moves(&self) -> bool {
        self.measures_games
    }
}

impl Run for Advance {
    fn run(self, memory: &mut Memory, _: &JsValue) -> Self::Reply {
        OPENED.with_borrow_mut(|opened| {
            let (Opened { file, contents, faulty }, end, mut titles) =
                (opened.as_mut()?, js_sys::Date::now() + SLICE, Vec::new());
            let mut errors = file.error_count();
            while js_sys::Date::now() < end
                && let Some((place, content)) = file.advance(memory.models)
            {
                let is_faulty = std::mem::replace(&mut errors, file.error_count()) < errors;
                faulty.extend((is_faulty && content.is_some()).then_some(contents.len()));
                if let Some(Content::Game(game)) = &content {
                    let title = game.title().unwrap_or_else(|| "Game".to_owned());
                    titles.push((contents.len(), format!("{title}, {}", game.outcome())));
                }
                contents.extend(
                    content
                        .and_then(|content| postcard::to_allocvec(&(place, content)).ok())
                        .map(Vec::into_boxed_slice),
                );
            }
            Some((file.summary(), titles))
        })
    }
}

/// The positions or games at these places of the file, each with where it stands.
#[derive(Serialize, Deserialize)]
pub struct Fetch(pub std::ops::Range<usize>);

impl Job for Fetch {
    const NAME: &str = "fetch";
    type Reply = Option<Vec<(String, Content)>>;
}

impl Run for Fetch {
    fn run(self, _: &mut Memory, _: &JsValue) -> Self::Reply {
        OPENED.with_borrow(|opened| {
            opened
                .as_ref()?
                .contents
                .get(self.0)?
                .iter()
                .map(|packed| postcard::from_bytes(packed).ok())
                .collect()
        })
    }
}

/// The tasks for a worksheet among the file's positions and games.
#[derive(Serialize, Deserialize)]
pub struct Pick(pub Selection);

impl Job for Pick {
    const NAME: &str = "pick";
    type Reply = Result<Vec<Task>, String>;
}

impl Run for Pick {
    fn run(self, _: &mut Memory, _: &JsValue) -> Self::Reply {
        OPENED.with_borrow(|opened| {
            let Opened { contents, faulty, .. } =
                opened.as_ref().ok_or("the file is no longer open; open it again")?;
            // A game with a wrong move would print a wrong key.
            let whole = contents
                .iter()
                .enumerate()
                .filter(|(place, _)| faulty.binary_search(place).is_err());
            let contents = whole
                .filter_map(|(_, packed)| postcard::from_bytes::<(String, Content)>(packed).ok());
            let admitted = contents
                .map(|(_, content)| content)
                .filter(|content| self.0.admits(content.game()));
            let numbers = self.0.numbers.clone().unwrap_or(1..=u32::MAX);
            let wanted = admitted
                .take(*numbers.end() as usize)
                .skip(numbers.start().saturating_sub(1) as usize);
            let tasks: Vec<Task> =
                wanted.take(Worksheet::MOST_TASKS + 1).map(Content::into_task).collect();
            match tasks.len() {
                0 => Err("nothing in the file has that range, theme and rating".to_owned()),
                1..=Worksheet::MOST_TASKS => Ok(tasks),
                _ => Err("a worksheet has a limit of 500 diagrams; give a range, such as 1-12"
                    .to_owned()),
            }
        })
    }
}
