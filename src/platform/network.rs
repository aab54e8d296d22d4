//! The site's own files.

use gloo_timers::callback::Timeout;
use js_sys::{Array, Promise, Uint8Array};
use leptos::prelude::{document, window};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{RequestCache, RequestInit, Response};

/// After this many milliseconds, a download counts as stalled.
pub const PATIENCE: u32 = 30_000;

/// The address of a file of this build. Each build has a folder of its own, so versions cannot mix.
pub fn asset(name: &str) -> String {
    let tag = document().query_selector("meta[name=chesscode-assets]").ok().flatten();
    tag.and_then(|tag| tag.get_attribute("content")).unwrap_or_default() + name
}

/// Whether a copy in the HTTP cache will do.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cache {
    Use,
    /// For a second try: the first may have left a damaged copy there.
    Bypass,
}

pub async fn in_time(promise: Promise) -> Option<JsValue> {
    let late = Promise::new(&mut |_, failed| {
        _ = Timeout::new(PATIENCE, move || drop(failed.call0(&JsValue::NULL))).forget()
    });
    JsFuture::from(Promise::race(&Array::of2(&promise, &late))).await.ok()
}

pub async fn fetch(path: &str, cache: Cache) -> Option<Uint8Array> {
    let options = RequestInit::new();
    options.set_cache(if cache == Cache::Use {
        RequestCache::Default
    } else {
        RequestCache::Reload
    });
    let response: Response =
        in_time(window().fetch_with_str_and_init(path, &options)).await?.unchecked_into();
    Some(Uint8Array::new(&in_time(response.array_buffer().ok().filter(|_| response.ok())?).await?))
}
