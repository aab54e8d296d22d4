//! The worker's end.

use std::{any::type_name, cell::RefCell};

use wasm_bindgen::JsValue;

use super::{
    files, games,
    job::{Job, Memory, from_js, to_js},
    messages, pages, pictures, puzzles, tables, themes,
};
use crate::state::message_box::Writing;

thread_local! {
    static MEMORY: RefCell<Memory> = RefCell::default();
}

/// Runs a request if it has this type.
fn run<J: Job>(name: &str, job: &JsValue, attachment: &JsValue) -> Option<JsValue> {
    let job: J = (name == type_name::<J>()).then(|| from_js(job))??;
    if job.needs_moves() && !tables::has_moves() {
        return None;
    }
    Some(to_js(&MEMORY.with_borrow_mut(|memory| job.run(memory, attachment))))
}

/// The reply to the job of this name, and the tables that it lacked.
pub fn answer(name: &str, job: &JsValue, attachment: &JsValue) -> JsValue {
    let jobs = [
        run::<tables::Load>,
        run::<Writing>,
        run::<messages::MakePassphrase>,
        run::<messages::Read>,
        run::<messages::Try>,
        run::<messages::Joins>,
        run::<messages::Search>,
        run::<games::WriteCodes>,
        run::<games::ReadCode>,
        run::<games::AddFrame>,
        run::<chesscode::import::List>,
        run::<files::Identify>,
        run::<files::Zip>,
        run::<files::Unpack>,
        run::<files::Open>,
        run::<files::Advance>,
        run::<files::Fetch>,
        run::<files::Pick>,
        run::<pages::MakeTasks>,
        run::<pages::LayOut>,
        run::<pictures::Settle>,
        run::<pictures::Gather>,
        run::<pictures::Join>,
        run::<puzzles::Seal>,
        run::<puzzles::SealSheet>,
        run::<puzzles::Play>,
        run::<themes::Build>,
    ];
    let reply = jobs.iter().find_map(|run| run(name, job, attachment)).unwrap_or_default();
    js_sys::Array::of2(&reply, &to_js(&tables::wanted())).into()
}
