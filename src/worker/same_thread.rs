//! A second copy of the worker's program, on the page's own thread.
//!
//! After a key press, a browser holds a worker's reply back until it has drawn a frame. That costs ten
//! times as much as writing a short message, so such jobs are done here, once the worker has fetched
//! and compiled the program.

use std::cell::Cell;

use js_sys::{Array, Object, Promise, Reflect};
use leptos::{prelude::document, task::spawn_local};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::HtmlScriptElement;

use crate::platform::network;

// The names that studio-worker.js declares.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_name = wasm_bindgen)]
    fn instantiate(options: &Object) -> Result<Promise, JsValue>;
    #[wasm_bindgen(catch, js_namespace = wasm_bindgen, js_name = answer)]
    fn run(name: &str, job: &JsValue, attachment: &JsValue) -> Result<Array, JsValue>;
}

thread_local! {
    /// None until it is started.
    static IS_READY: Cell<Option<bool>> = const { Cell::new(None) };
}

async fn load(program: JsValue) -> Result<JsValue, JsValue> {
    let script: HtmlScriptElement = document().create_element("script")?.unchecked_into();
    script.set_src(&network::asset("studio-worker.js"));
    document().head().ok_or(JsValue::NULL)?.append_child(&script)?;
    let loading = Promise::new(&mut |done, failed| {
        script.set_onload(Some(&done));
        script.set_onerror(Some(&failed));
    });
    JsFuture::from(loading).await?;
    let options = Object::new();
    Reflect::set(&options, &"module_or_path".into(), &program)?;
    JsFuture::from(instantiate(&options)?).await
}

/// Tries once. Without this copy, the worker does every job.
pub fn start(program: JsValue) {
    if IS_READY.get().is_none() {
        IS_READY.set(Some(false));
        spawn_local(async { IS_READY.set(Some(load(program).await.is_ok())) });
    }
}

pub fn is_ready() -> bool {
    IS_READY.get() == Some(true)
}

pub fn answer(name: &str, job: &JsValue, attachment: &JsValue) -> Option<Array> {
    run(name, job, attachment).inspect_err(|_| IS_READY.set(Some(false))).ok()
}
