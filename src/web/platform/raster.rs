//! SVG to PNG, through a canvas.

use js_sys::Promise;
use leptos::prelude::{document, window};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, CanvasRenderingContext2d, HtmlCanvasElement, HtmlImageElement, Response, Url};

use super::files;
use crate::render::Image;

/// Up to here, encoding in one go is over before anyone notices.
const QUICK_PIXELS: u32 = 1_000_000;

pub(in crate::web) fn svg_blob(image: &Image) -> Blob {
    files::blob(image.svg.as_bytes(), "image/svg+xml")
}

pub(in crate::web) async fn png(image: Image) -> Result<Blob, JsValue> {
    let (picture, url) =
        (HtmlImageElement::new()?, Url::create_object_url_with_blob(&svg_blob(&image))?);
    picture.set_src(&url);
    let decoded = JsFuture::from(picture.decode()).await;
    Url::revoke_object_url(&url)?;
    decoded?;
    let canvas: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
    canvas.set_width(image.width);
    canvas.set_height(image.height);
    let context: CanvasRenderingContext2d =
        canvas.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into();
    context.draw_image_with_html_image_element(&picture, 0.0, 0.0)?;
    // Chromium runs `toBlob` only when it is idle, which can be a second away.
    if image.width * image.height <= QUICK_PIXELS {
        let response: Response =
            JsFuture::from(window().fetch_with_str(&canvas.to_data_url()?)).await?.unchecked_into();
        return JsFuture::from(response.blob()?).await?.dyn_into();
    }
    let encoding = Promise::new(&mut |done, failed| {
        if let Err(error) = canvas.to_blob(&done) {
            drop(failed.call1(&JsValue::NULL, &error));
        }
    });
    JsFuture::from(encoding).await?.dyn_into()
}
