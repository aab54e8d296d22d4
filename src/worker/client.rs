//! The page's end. The worker starts at the first job, and is sent one at a time, so that a job
//! which is no longer wanted can still be taken out of the queue.

use std::{any::type_name, cell::Cell, rc::Rc};

use futures::channel::oneshot::{self, Receiver};
use js_sys::{Array, Uint8Array};
use wasm_bindgen::JsValue;

use super::{
    channel::Channel,
    job::{Job, from_js, to_js},
    same_thread,
    tables::Load,
};
use crate::platform::network::{self, Cache};

const UNREACHABLE: &str =
    "a part of the app could not be downloaded; check the connection and try again";

/// Lets whoever asked withdraw the jobs that were asked with it.
#[derive(Clone, Default)]
pub struct Ticket(Rc<Cell<bool>>);

impl Ticket {
    pub fn cancel(&self) {
        self.0.set(true);
    }

    pub fn is_cancelled(&self) -> bool {
        self.0.get()
    }
}

thread_local! {
    /// Each job hands the worker on to the next. One that fails drops it, and the next starts another.
    static LAST_IN_LINE: Cell<Option<Receiver<Channel>>> = const { Cell::new(None) };
}

/// Where a job is done.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Thread {
    Page,
    Worker,
}

async fn send(
    thread: Thread,
    name: &str,
    job: &JsValue,
    attachment: &JsValue,
    ticket: &Ticket,
) -> Option<Array> {
    if thread == Thread::Page {
        return same_thread::answer(name, job, attachment);
    }
    let (hand_on, next) = oneshot::channel();
    let handed = match LAST_IN_LINE.replace(Some(next)) {
        Some(turn) => turn.await.ok(),
        None => None,
    };
    let channel = match handed {
        Some(channel) => channel,
        None if ticket.is_cancelled() => return None,
        None => {
            let (channel, program) =
                Channel::start("worker-boot.js", 2 * network::PATIENCE).await?;
            same_thread::start(program);
            channel
        }
    };
    let mut reply = None;
    if !ticket.is_cancelled() {
        channel.send(&Array::of3(&name.into(), job, attachment))?;
        reply = Some(Array::from(&channel.receive().await?));
    }
    drop(hand_on.send(channel));
    reply
}

/// Fetches a table for the worker. Other jobs go on meanwhile.
async fn load(thread: Thread, name: &str) -> Option<()> {
    for cache in [Cache::Use, Cache::Bypass] {
        let file = Uint8Array::from(&network::fetch(&network::asset(name), cache).await?[..]);
        let job = to_js(&Load(name.to_owned()));
        if from_js(
            &send(thread, type_name::<Load>(), &job, &file, &Ticket::default()).await?.get(0),
        )? {
            return Some(());
        }
    }
    None
}

/// If a table cannot be had, the reply is what the job made of that.
async fn exchange(
    thread: Thread,
    name: &str,
    job: JsValue,
    attachment: &JsValue,
    ticket: &Ticket,
) -> Option<JsValue> {
    loop {
        let answer = send(thread, name, &job, attachment, ticket).await?;
        let wanted: Vec<String> = from_js(&answer.get(1))?;
        let mut has_come = !wanted.is_empty();
        for table in &wanted {
            has_come = has_come && load(thread, table).await.is_some();
        }
        if !has_come {
            return Some(answer.get(0));
        }
    }
}

pub async fn ask<J: Job>(job: &J, ticket: &Ticket) -> Result<J::Reply, String> {
    ask_with(job, &JsValue::UNDEFINED, ticket).await
}

/// Files go beside the job, so that they never pass through the page's wasm memory.
pub async fn ask_with<J: Job>(
    job: &J,
    attachment: &JsValue,
    ticket: &Ticket,
) -> Result<J::Reply, String> {
    let thread =
        if job.is_quick() && same_thread::is_ready() { Thread::Page } else { Thread::Worker };
    let reply = exchange(thread, type_name::<J>(), to_js(job), attachment, ticket).await;
    reply.and_then(|reply| from_js(&reply)).ok_or_else(|| UNREACHABLE.to_owned())
}
