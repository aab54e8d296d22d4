//! Files in and out.

use gloo_timers::callback::Timeout;
use js_sys::{Array, Reflect, Uint8Array};
use leptos::prelude::document;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, File, FileList, HtmlAnchorElement, Url};

pub(in crate::web) fn listed(list: Option<FileList>) -> Vec<File> {
    list.map_or(Vec::new(), |list| (0..list.length()).filter_map(|place| list.get(place)).collect())
}

/// The file's path inside a chosen folder, or else its name.
pub(in crate::web) fn path(file: &File) -> String {
    let path =
        Reflect::get(file, &"webkitRelativePath".into()).ok().and_then(|path| path.as_string());
    path.filter(|path| !path.is_empty()).unwrap_or_else(|| file.name())
}

/// The bytes stay outside wasm's memory, which never shrinks.
pub(in crate::web) async fn read(file: &File) -> Result<Uint8Array, String> {
    let buffer = JsFuture::from(file.array_buffer()).await;
    buffer
        .map(|buffer| Uint8Array::new(&buffer))
        .map_err(|_| "the browser could not read the file".to_owned())
}

pub(in crate::web) fn blob(bytes: &[u8], media_type: &str) -> Blob {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    Blob::new_with_u8_array_sequence_and_options(&Array::of1(&Uint8Array::from(bytes)), &options)
        .expect("bytes make a blob")
}

pub(in crate::web) fn download(name: &str, blob: &Blob) {
    let (Ok(url), Ok(link)) =
        (Url::create_object_url_with_blob(blob), document().create_element("a"))
    else {
        return;
    };
    let link: HtmlAnchorElement = link.unchecked_into();
    link.set_href(&url);
    link.set_download(name);
    link.click();
    Timeout::new(60_000, move || drop(Url::revoke_object_url(&url))).forget();
}
