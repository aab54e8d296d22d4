//! The worker's end.

use std::{cell::RefCell, io::Cursor};

use js_sys::{Array, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};

use super::protocol::{
    Decoded, Encoded, Offer, Progress, Request, from_js, is_zip, pack, to_js, unpack,
};
use crate::{
    message::{self, DecodeError, Key, Repair, Scheme},
    notation::{
        Note,
        file::{Entry, PositionFile},
        sizes::Sizes,
    },
    render::{ImportError, Theme, ThemeBuilder},
};

/// Few enough that a message typed meanwhile does not wait long.
const POSITIONS_A_STEP: usize = 150;
const MOST_NOTES: usize = 20;
const MOST_OFFERS: usize = 5;

thread_local! {
    static JOBS: RefCell<Jobs> = RefCell::default();
}

/// The worker's reply to a request, which may come with a file or a list of files.
pub fn answer(request: &JsValue, attachment: &JsValue) -> JsValue {
    let reply = |request| JOBS.with_borrow_mut(|jobs| jobs.answer(request, attachment));
    from_js(request).map(reply).unwrap_or_default()
}

#[derive(Default)]
struct Jobs {
    /// The last passphrase, so that its key is derived once.
    key: Option<(String, Key)>,
    file: Option<Survey>,
}

impl Jobs {
    fn key(&mut self, passphrase: String) -> Option<&Key> {
        if self.key.as_ref().is_none_or(|(known, _)| *known != passphrase) {
            self.key = (!passphrase.is_empty())
                .then(|| Key::derive(&passphrase))
                .map(|key| (passphrase, key));
        }
        self.key.as_ref().map(|(_, key)| key)
    }

    fn answer(&mut self, request: Request, attachment: &JsValue) -> JsValue {
        match request {
            Request::Encode { text, scheme, passphrase, skip } => {
                let boards = message::encode_alternative(
                    &text,
                    Scheme::ALL[scheme],
                    self.key(passphrase),
                    skip,
                );
                let boards = boards.map(|boards| pack(&boards)).map_err(|error| error.to_string());
                to_js(&Encoded { boards, capacity: message::capacity(&text, Scheme::ALL[scheme]) })
            }
            Request::Decode { boards, passphrase } => {
                to_js(&match message::detect(&unpack(&boards), self.key(passphrase)) {
                    Ok(readings) => {
                        let capacity = message::capacity(&readings[0].text, readings[0].scheme);
                        Decoded::Readings(
                            readings
                                .into_iter()
                                .map(|reading| (reading.scheme as usize, reading.text))
                                .collect(),
                            capacity,
                        )
                    }
                    Err(DecodeError::NoMessage { .. }) => Decoded::Nothing,
                    Err(error) => Decoded::Incomplete(error.to_string()),
                })
            }
            Request::Repair { boards, passphrase } => {
                let repairs = message::repairs(&unpack(&boards), None, self.key(passphrase));
                to_js(&repairs.into_iter().take(MOST_OFFERS).map(offer).collect::<Vec<_>>())
            }
            Request::Tally => {
                if let Some(bytes) = attachment.dyn_ref::<Uint8Array>() {
                    self.file = Some(Survey::new(bytes.to_vec()));
                }

                self.file.as_mut().map_or(JsValue::UNDEFINED, |file| to_js(file.advance()))
            }
            Request::Theme(name) => {
                to_js(&theme(&name, &Array::from(attachment)).map_err(|error| error.to_string()))
            }
            Request::Position(place) => {
                to_js(&self.file.as_ref().and_then(|file| file.positions.get(place)))
            }
        }
    }
}

fn theme(name: &str, files: &Array) -> Result<(Theme, Vec<String>), ImportError> {
    let mut builder = ThemeBuilder::new(name);
    for file in files.iter().map(|pair| Array::from(&pair)) {
        let (name, bytes) =
            (file.get(0).as_string().unwrap_or_default(), Uint8Array::new(&file.get(1)).to_vec());
        if is_zip(&name) { builder.add_zip(&bytes)? } else { builder.add_file(&name, &bytes)? }
    }
    builder.finish()
}

fn offer(repair: Repair) -> Offer {
    let marks = repair
        .marks
        .iter()
        .map(|(place, mark)| (*place, mark.from.number(), mark.to.number()))
        .collect();
    Offer { text: repair.text, advice: repair.advice, boards: pack(&repair.boards), marks }
}

/// A file of positions that is being measured.
struct Survey {
    file: PositionFile<Cursor<Vec<u8>>>,
    sizes: Sizes,
    /// Each position's line number, and the position packed.
    positions: Vec<(u64, String)>,
    progress: Progress,
}

impl Survey {
    fn new(bytes: Vec<u8>) -> Survey {
        Survey {
            file: PositionFile::new(Cursor::new(bytes), None),
            sizes: Sizes::new(),
            positions: Vec::new(),
            progress: Progress::default(),
        }
    }

    fn advance(&mut self) -> &Progress {
        let entries: Vec<_> = self.file.by_ref().take(POSITIONS_A_STEP).flatten().collect();
        let (read, length) =
            (self.file.input().position(), self.file.input().get_ref().len() as u64);
        self.progress.percent =
            if entries.len() < POSITIONS_A_STEP { 100 } else { (read * 99 / length) as usize };
        for (line, entry) in entries {
            let note = match entry {
                Entry::Skipped(note) => Some(note),
                Entry::Position(Ok(reading)) => {
                    self.sizes.add(&reading.document);
                    self.positions.push((line, pack(&[reading.document])));
                    reading
                        .notes
                        .iter()
                        .find(|note| matches!(note, Note::Warning(_)))
                        .map(Note::to_string)
                }
                Entry::Position(Err(error)) => {
                    self.progress.failures += 1;
                    Some(error.to_string())
                }
            };
            let room = self.progress.notes.len() < MOST_NOTES;
            self.progress
                .notes
                .extend(note.filter(|_| room).map(|note| format!("Line {line}: {note}")));
        }
        self.progress.positions = self.positions.len();
        let rows = self.sizes.ranked().into_iter().map(|tally| {
            let mut cells = tally.cells().to_vec();
            tally.notation.name().clone_into(&mut cells[0]);
            (cells, tally.mean_bits().unwrap_or(0) as usize)
        });
        self.progress.rows = rows.collect();
        &self.progress
    }
}
