//! A second copy of the worker's program, inside the page.
//!
//! After a key, Chromium holds a worker's reply back until it has drawn a frame. This copy answers
//! at once, so it suits requests that take far less than a frame. The worker can answer them all too.

use std::cell::Cell;

use gloo_events::EventListener;
use js_sys::Promise;
use leptos::{prelude::document, task::spawn_local};
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use super::protocol::{Request, from_js, to_js};
use crate::web::platform;

// What the program's script defines.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = wasm_bindgen)]
    fn instantiate() -> Promise;

    #[wasm_bindgen(catch, js_namespace = wasm_bindgen)]
    fn answer(request: &JsValue) -> Result<JsValue, JsValue>;
}

#[derive(Clone, Copy)]
enum State {
    Unasked,
    /// It is still loading, or it has failed.
    Unusable,
    Ready,
}

thread_local! {
    static STATE: Cell<State> = const { Cell::new(State::Unasked) };
}

/// The reply, if the copy is ready. The first request starts loading it.
pub(in crate::web) fn ask_now<T: DeserializeOwned>(request: &Request) -> Option<T> {
    match STATE.get() {
        State::Ready => return from_js(&call(&to_js(request))?),
        State::Unusable => {}
        State::Unasked => {
            STATE.set(State::Unusable);
            load(to_js(request));
        }
    }
    None
}

/// A copy that has panicked is not called again.
fn call(request: &JsValue) -> Option<JsValue> {
    let reply = answer(request).ok();
    STATE.set(if reply.is_some() { State::Ready } else { State::Unusable });
    reply
}

/// Answering `rehearsal` builds the copy's tables, so that no key has to.
fn load(rehearsal: JsValue) -> Option<()> {
    let script = document().create_element("script").ok()?;
    script.set_attribute("src", &platform::asset("studio-worker.js")).ok()?;
    let start = async move {
        if JsFuture::from(instantiate()).await.is_ok() {
            call(&rehearsal);
        }
    };
    EventListener::once(&script, "load", |_| spawn_local(start)).forget();
    document().body()?.append_with_node_1(&script).ok()
}
