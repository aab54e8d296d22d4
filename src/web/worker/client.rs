//! The page's end. The worker starts at the first request, and answers in order.

use std::{cell::RefCell, collections::VecDeque};

use gloo_events::EventListener;
use js_sys::{Array, Function, Promise};
use serde::de::DeserializeOwned;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{MessageEvent, Worker};

use super::protocol::{Request, from_js, to_js};
use crate::web::platform;

struct Connection {
    worker: Worker,
    /// Requests that wait for the worker to say that it is ready. `None` once it has.
    unsent: Option<Vec<Array>>,
    waiting: VecDeque<Function>,
}

thread_local! {
    static CONNECTION: RefCell<Option<Connection>> = const { RefCell::new(None) };
}

fn connect() -> Option<Connection> {
    let worker = Worker::new(&platform::asset("worker-boot.js")).ok()?;
    let receive = |event: &web_sys::Event| {
        CONNECTION.with_borrow_mut(|connection| {
            let Some(Connection { worker, unsent, waiting }) = connection else { return };
            match unsent.take() {
                Some(requests) => {
                    requests.iter().for_each(|request| drop(worker.post_message(request)))
                }
                None => drop(waiting.pop_front().map(|done| {
                    done.call1(&JsValue::NULL, &event.unchecked_ref::<MessageEvent>().data())
                })),
            }
        });
    };
    // A worker that failed to load, or panicked, is dropped. The next request starts a new one.
    let fail = |_: &web_sys::Event| {
        if let Some(Connection { worker, waiting, .. }) = CONNECTION.take() {
            worker.terminate();
            waiting.iter().for_each(|done| drop(done.call0(&JsValue::NULL)));
        }
    };
    EventListener::new(&worker, "message", receive).forget();
    EventListener::new(&worker, "error", fail).forget();
    Some(Connection { worker, unsent: Some(Vec::new()), waiting: VecDeque::new() })
}

fn send(message: Array) -> Promise {
    Promise::new(&mut |done, failed| {
        CONNECTION.with_borrow_mut(|connection| {
            *connection = connection.take().or_else(connect);
            let Some(Connection { worker, unsent, waiting }) = connection else {
                return drop(failed.call0(&JsValue::NULL));
            };
            waiting.push_back(done);
            match unsent {
                Some(unsent) => unsent.push(message.clone()),
                None => drop(worker.post_message(&message)),
            }
        });
    })
}

pub(in crate::web) async fn ask<T: DeserializeOwned>(request: &Request) -> Result<T, String> {
    ask_with(request, &JsValue::UNDEFINED).await
}

/// Files go beside the request, so that they never pass through the page's wasm memory.
pub(in crate::web) async fn ask_with<T: DeserializeOwned>(
    request: &Request,
    attachment: &JsValue,
) -> Result<T, String> {
    let message = Array::of2(&to_js(request), attachment);
    let reply = JsFuture::from(send(message)).await.ok().filter(|reply| !reply.is_undefined());
    reply.and_then(|reply| from_js(&reply)).ok_or_else(|| {
        "this part of the app could not be started; check the connection and try again".to_owned()
    })
}
