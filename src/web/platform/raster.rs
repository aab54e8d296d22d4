//! SVG to PNG, through a canvas.

use js_sys::Promise;
use leptos::prelude::document;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, CanvasRenderingContext2d, HtmlCanvasElement, HtmlImageElement, Url};

use super::files;
use crate::render::Image;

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
    let encoding = Promise::new(&mut |done, failed| {
        if let Err(error) = canvas.to_blob(&done) {
            drop(failed.call1(&JsValue::NULL, &error));
        }
    });
    JsFuture::from(encoding).await?.dyn_into()
}
