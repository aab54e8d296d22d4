//! The device's camera. Its frames never leave the browser.

use js_sys::{Array, JSON, Promise};
use leptos::prelude::{document, window};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    CanvasRenderingContext2d, DomException, File, HtmlCanvasElement, HtmlVideoElement, ImageData,
    MediaStream, MediaStreamTrack,
};

const WISHES: &str = r#"{"video": {"facingMode": "environment", "width": {"ideal": 1280}}}"#;
/// The longer side of a frame, in pixels. More would only take longer.
const SIDE: u32 = 720;

/// A camera that is on, until this is dropped.
pub struct Camera(MediaStream);

impl Camera {
    pub async fn start() -> Result<Camera, &'static str> {
        let stream = async {
            let devices =
                window().navigator().media_devices()?.dyn_into::<web_sys::MediaDevices>()?;
            let asking =
                devices.get_user_media_with_constraints(JSON::parse(WISHES)?.unchecked_ref())?;
            JsFuture::from(asking).await
        };
        stream.await.map(|stream| Camera(stream.unchecked_into())).map_err(|error| {
            match error.dyn_ref::<DomException>().map(DomException::name).as_deref() {
                Some("NotAllowedError") => "the browser was not allowed to use the camera",
                Some("NotReadableError") => "another program is using the camera",
                _ => "no camera was found",
            }
        })
    }

    pub fn show_in(&self, video: &HtmlVideoElement) {
        video.set_muted(true);
        video.set_src_object(Some(&self.0));
    }

    pub fn is_on(&self) -> bool {
        self.0.active()
    }
}

impl Drop for Camera {
    fn drop(&mut self) {
        self.0
            .get_tracks()
            .iter()
            .for_each(|track| track.unchecked_into::<MediaStreamTrack>().stop());
    }
}

/// One moment of a video.
#[derive(Clone)]
pub struct Still {
    canvas: HtmlCanvasElement,
    pub pixels: ImageData,
}

impl Still {
    /// There is none until the video has begun.
    pub fn of(video: &HtmlVideoElement) -> Option<Still> {
        let size = [video.video_width(), video.video_height()];
        let longer = size[0].max(size[1]).max(SIDE);
        let [width, height] = size.map(|side| side * SIDE / longer);
        let canvas: HtmlCanvasElement = document().create_element("canvas").ok()?.unchecked_into();
        canvas.set_width(width);
        canvas.set_height(height);
        let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
        let (width, height) = (width.into(), height.into());
        context
            .draw_image_with_html_video_element_and_dw_and_dh(video, 0.0, 0.0, width, height)
            .ok()?;
        Some(Still { pixels: context.get_image_data(0.0, 0.0, width, height).ok()?, canvas })
    }

    pub fn size(&self) -> [u32; 2] {
        [self.pixels.width(), self.pixels.height()]
    }

    pub async fn file(&self) -> Result<File, JsValue> {
        let encoding = Promise::new(&mut |done, _| drop(self.canvas.to_blob(&done)));
        File::new_with_blob_sequence(&Array::of1(&JsFuture::from(encoding).await?), "camera.png")
    }
}
