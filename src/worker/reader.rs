//! The page's end of the picture reader. That is a worker of its own, which lives only while it is
//! needed, since a photo leaves a hundred megabytes in it.

use chesscode::picture::vision::{Grid, Sighting};
use js_sys::{Array, Float32Array, Reflect};
use wasm_bindgen::JsValue;
use web_sys::{Blob, ImageData};

use super::{channel::Channel, job::from_js};
use crate::platform::network;

pub const UNREACHABLE: &str =
    "the picture reader could not be downloaded; check the connection and try again";

/// What one file shows.
pub struct Seen {
    /// The boards of a picture in reading order, or the main board of each frame.
    pub boards: Vec<Sighting>,
    pub is_animated: bool,
    /// Its width and height.
    pub size: [u32; 2],
}

pub struct PictureReader(Channel);

fn field(message: &JsValue, name: &str) -> JsValue {
    Reflect::get(message, &name.into()).unwrap_or_default()
}

impl PictureReader {
    pub async fn start() -> Result<PictureReader, String> {
        Ok(PictureReader(
            Channel::start("reader-boot.js", network::PATIENCE).await.ok_or(UNREACHABLE)?.0,
        ))
    }

    /// The main board in a camera's frame, and the frame's brightness.
    pub async fn read_live(&self, frame: &ImageData) -> Option<(Option<Sighting>, f32)> {
        self.0.send(&Array::of1(frame))?;
        from_js(&field(&self.0.receive().await?, "seen"))
    }

    /// Reads all of a file, or the board in a grid. `goes_on` hears of each frame that is done, and
    /// of how many there are.
    pub async fn read(
        &self,
        file: &Blob,
        grid: Option<Grid>,
        goes_on: &dyn Fn(u32, u32) -> bool,
    ) -> Result<Seen, String> {
        let failed = || "the picture reader failed on this picture".to_owned();
        let corners =
            Float32Array::from(grid.as_ref().map_or(&[][..], |grid| grid.corners.as_flattened()));
        self.0.send(&Array::of2(file, &corners)).ok_or_else(failed)?;
        loop {
            let message = self.0.receive().await.ok_or_else(failed)?;
            let number = |name| field(&message, name).as_f64().unwrap_or(0.0) as u32;
            if let Some(error) = field(&message, "error").as_string() {
                return Err(error);
            } else if number("total") == 0 {
                return Ok(Seen {
                    boards: from_js(&field(&message, "boards")).ok_or_else(failed)?,
                    is_animated: number("frames") > 1,
                    size: [number("width"), number("height")],
                });
            } else if !goes_on(number("done"), number("total")) {
                return Err("stopped".to_owned());
            }
        }
    }
}
