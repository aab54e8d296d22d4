//! The worker's end.

use std::cell::RefCell;

use js_sys::Array;
use wasm_bindgen::JsValue;

use super::{
    files, games,
    memory::{LoadMoves, Memory, Run},
    messages, pictures,
    protocol::{from_js, to_js},
    themes,
};

type Handler = fn(&JsValue, &mut Memory, &JsValue) -> Option<JsValue>;

const fn handler<J: Run>() -> (&'static str, Handler) {
    (J::NAME, |job, memory, attachment| Some(to_js(&from_js::<J>(job)?.run(memory, attachment))))
}

const HANDLERS: [(&str, Handler); 16] = [
    handler::<LoadMoves>(),
    handler::<crate::state::message_box::Writing>(),
    handler::<messages::Read>(),
    handler::<messages::Search>(),
    handler::<games::WriteCodes>(),
    handler::<games::ReadCode>(),
    handler::<games::AddFrame>(),
    handler::<files::Identify>(),
    handler::<files::Paste>(),
    handler::<files::Open>(),
    handler::<files::Advance>(),
    handler::<files::Fetch>(),
    handler::<files::Pick>(),
    handler::<pictures::Settle>(),
    handler::<pictures::Join>(),
    handler::<themes::Build>(),
];

thread_local! {
    static MEMORY: RefCell<Memory> = RefCell::default();
}

/// Answers `[id, name, job]` with `[id, reply]`.
pub fn answer(request: &JsValue, attachment: &JsValue) -> JsValue {
    let request = Array::from(request);
    let name = request.get(1).as_string().unwrap_or_default();
    let reply = HANDLERS.iter().find(|(other, _)| *other == name).and_then(|(_, handle)| {
        MEMORY.with_borrow_mut(|memory| handle(&request.get(2), memory, attachment))
    });
    Array::of2(&request.get(0), &reply.unwrap_or_default()).into()
}
