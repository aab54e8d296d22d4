//! Files in and out.

use gloo_file::ObjectUrl;
use gloo_timers::callback::Timeout;
use js_sys::{Reflect, Uint8Array};
use leptos::prelude::document;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, File, FileList, HtmlAnchorElement};

pub fn listed(list: Option<FileList>) -> Vec<File> {
    list.map_or(Vec::new(), |list| (0..list.length()).filter_map(|place| list.get(place)).collect())
}

/// The file's path inside a chosen folder, or else its name.
pub fn path(file: &File) -> String {
    let path =
        Reflect::get(file, &"webkitRelativePath".into()).ok().and_then(|path| path.as_string());
    path.filter(|path| !path.is_empty()).unwrap_or_else(|| file.name())
}

/// The bytes stay outside wasm's memory, which never shrinks.
pub async fn read(file: &Blob) -> Result<Uint8Array, String> {
    let buffer = JsFuture::from(file.array_buffer()).await;
    buffer
        .map(|buffer| Uint8Array::new(&buffer))
        .map_err(|_| "the browser could not read the file".to_owned())
}

pub fn blob(bytes: &[u8], media_type: &str) -> Blob {
    gloo_file::Blob::new_with_options(bytes, Some(media_type)).into()
}

pub fn download(name: &str, blob: &Blob) {
    let Ok(link) = document().create_element("a") else { return };
    let (link, url): (HtmlAnchorElement, _) =
        (link.unchecked_into(), ObjectUrl::from(blob.clone()));
    link.set_href(&url);
    link.set_download(name);
    link.click();
    Timeout::new(60_000, move || drop(url)).forget();
}

pub fn download_text(name: &str, text: &str) {
    download(name, &blob(text.as_bytes(), "text/plain"));
}
