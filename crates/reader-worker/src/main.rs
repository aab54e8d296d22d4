//! The picture reader, for assets/reader-boot.js. The browser decodes the pictures; this checks
//! their files and reads their pixels. Errors are thrown as the text that the user is shown.

use chesscode_vision::{Grid, Picture, PictureFile, Reader, Sighting};
use js_sys::Function;
use wasm_bindgen::prelude::*;

fn main() {}

fn packed(boards: &[Sighting]) -> Vec<u8> {
    // Only a sequence of unknown length could fail.
    postcard::to_allocvec(boards).unwrap_or_default()
}

/// What the headers of a file say.
#[wasm_bindgen(getter_with_clone)]
pub struct Checked {
    /// How many pictures it holds.
    pub frames: usize,
    /// What to say if the browser cannot decode it.
    pub refusal: String,
}

/// Checks a file against the limits.
#[wasm_bindgen]
pub fn check(bytes: &[u8]) -> Result<Checked, String> {
    let file = PictureFile::open(bytes).map_err(|error| error.to_string())?;
    Ok(Checked { frames: file.frames(), refusal: file.undecodable().to_string() })
}

/// The factor by which a picture of this size may be reduced before it is read.
#[wasm_bindgen]
pub fn reduction(width: usize, height: usize) -> usize {
    Picture::reduction(width, height)
}

/// Every board in these pixels or, given the eight coordinates of a grid's corners, that one.
#[wasm_bindgen]
pub fn read(width: usize, pixels: &[u8], corners: &[f32]) -> Result<Vec<u8>, String> {
    let picture = Picture::from_rgba(width, pixels).ok_or("the picture has no pixels")?;
    Ok(packed(&match corners.as_chunks().0.try_into() {
        Ok(corners) => Vec::from_iter(Reader::new().read_at(&picture, Grid { corners })),
        Err(_) => Reader::new().read(&picture),
    }))
}

/// The networks, kept from one frame of a camera to the next.
#[wasm_bindgen]
#[derive(Default)]
pub struct Live(Reader);

#[wasm_bindgen]
impl Live {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Live {
        Live::default()
    }

    /// A frame's main board, if it has one, and its brightness.
    pub fn read(&mut self, width: usize, pixels: &[u8]) -> Result<Vec<u8>, String> {
        let frame = Picture::from_rgba(width, pixels).ok_or("the picture has no pixels")?;
        Ok(postcard::to_allocvec(&(self.0.read_live(&frame), frame.brightness()))
            .unwrap_or_default())
    }
}

/// The main board of each frame of a GIF.
#[wasm_bindgen]
pub fn read_frames(bytes: &[u8], progress: &Function) -> Result<Vec<u8>, String> {
    let frames = PictureFile::open(bytes).and_then(|file| {
        file.read_frames(&mut Reader::new(), || drop(progress.call0(&JsValue::NULL)))
    });
    frames.map(|frames| packed(&frames)).map_err(|error| error.to_string())
}
