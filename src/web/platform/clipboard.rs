//! Copying.

use js_sys::{Array, Object, Promise, Reflect};
use leptos::{prelude::*, task::spawn_local};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Clipboard, ClipboardItem};

use crate::web::studio::Studio;

/// Pages that are not served securely have none.
fn clipboard() -> Option<Clipboard> {
    Some(window().navigator().clipboard()).filter(|clipboard| !clipboard.is_undefined())
}

fn report(studio: Studio, what: &str, copying: Option<Promise>) {
    let done = format!("Copied {what}.");
    spawn_local(async move {
        match copying {
            Some(copying) if JsFuture::from(copying.clone()).await.is_ok() => studio.say(&done),
            _ => studio.notices.show("The browser did not allow copying. Select the text, or right-click the image, and copy it by hand."),
        }
    });
}

pub(in crate::web) fn copy_text(studio: Studio, what: &str, text: &str) {
    report(studio, what, clipboard().map(|clipboard| clipboard.write_text(text)));
}

/// Takes the promise of a PNG, because Safari allows copying only during the click itself.
pub(in crate::web) fn copy_image(studio: Studio, png: &Promise) {
    let copying = || {
        let formats = Object::new();
        Reflect::set(&formats, &"image/png".into(), png).ok()?;
        let item = ClipboardItem::new_with_record_from_str_to_blob_promise(formats.unchecked_ref())
            .ok()?;
        Some(clipboard()?.write(&Array::of1(&item)))
    };
    report(studio, "the image", copying());
}
