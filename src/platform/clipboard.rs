//! Copying.

use js_sys::{Array, Object, Promise, Reflect};
use leptos::prelude::window;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Clipboard, ClipboardItem};

/// Pages that are not served securely have none.
fn clipboard() -> Option<Clipboard> {
    Some(window().navigator().clipboard()).filter(|clipboard| !clipboard.is_undefined())
}

async fn succeeds(copying: Option<Promise>) -> bool {
    let Some(copying) = copying else { return false };
    JsFuture::from(copying).await.is_ok()
}

/// Starts at once, and tells later whether the browser allowed it.
pub fn copy_text(text: &str) -> impl Future<Output = bool> + use<> {
    succeeds(clipboard().map(|clipboard| clipboard.write_text(text)))
}

/// Takes the promise of a PNG, because Safari allows copying only during the click itself.
pub fn copy_image(png: &Promise) -> impl Future<Output = bool> + use<> {
    let copying = || {
        let formats = Object::new();
        Reflect::set(&formats, &"image/png".into(), png).ok()?;
        let item = ClipboardItem::new_with_record_from_str_to_blob_promise(formats.unchecked_ref())
            .ok()?;
        Some(clipboard()?.write(&Array::of1(&item)))
    };
    succeeds(copying())
}
