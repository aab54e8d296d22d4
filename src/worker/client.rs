//! The page's end. The worker starts at the first job, and is sent one at a time, so that a job
//! which is no longer wanted can still be taken out of the queue.

use std::{
    cell::{Cell, RefCell},
    collections::VecDeque,
    rc::Rc,
};

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use js_sys::{Array, Function, Promise};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{MessageEvent, Worker};

use super::{
    memory::LoadMoves,
    protocol::{Job, from_js, to_js},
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

struct Waiting {
    id: u32,
    ticket: Ticket,
    message: Array,
    done: Function,
}

struct Connection {
    worker: Worker,
    /// Gives up on a worker that does not say that it is ready. `None` once it has.
    start: Option<Timeout>,
    running: Option<Waiting>,
    queue: VecDeque<Waiting>,
    has_moves: bool,
}

thread_local! {
    static CONNECTION: RefCell<Option<Connection>> = const { RefCell::new(None) };
    static LAST_ID: Cell<u32> = const { Cell::new(0) };
}

impl Waiting {
    fn finish(self, reply: &JsValue) {
        drop(self.done.call1(&JsValue::NULL, reply));
    }
}

impl Connection {
    fn send_next(&mut self) {
        while self.start.is_none()
            && self.running.is_none()
            && let Some(next) = self.queue.pop_front()
        {
            if next.ticket.is_cancelled() || self.worker.post_message(&next.message).is_err() {
                next.finish(&JsValue::UNDEFINED);
            } else {
                self.running = Some(next);
            }
        }
    }

    fn receive(&mut self, message: &JsValue) {
        if self.start.take().is_none() {
            let message = Array::from(message);
            self.running
                .take_if(|job| message.get(0) == job.id)
                .into_iter()
                .for_each(|job| job.finish(&message.get(1)));
        }
        self.send_next();
    }
}

/// A worker that failed to load, or panicked, is dropped. The next job starts a new one.
fn disconnect() {
    if let Some(Connection { worker, start, running, queue, .. }) = CONNECTION.take() {
        // This may be that timer's own call.
        start.map(Timeout::forget);
        worker.terminate();
        running.into_iter().chain(queue).for_each(|job| job.finish(&JsValue::UNDEFINED));
    }
}

fn connect() -> Option<Connection> {
    let worker = Worker::new(&network::asset("worker-boot.js")).ok()?;
    let receive = |event: &web_sys::Event| {
        CONNECTION.with_borrow_mut(|connection| {
            connection
                .iter_mut()
                .for_each(|open| open.receive(&event.unchecked_ref::<MessageEvent>().data()))
        })
    };
    EventListener::new(&worker, "message", receive).forget();
    EventListener::new(&worker, "error", |_| disconnect()).forget();
    let give_up_unless_ready = || {
        if CONNECTION
            .with_borrow(|connection| connection.as_ref().is_some_and(|open| open.start.is_some()))
        {
            disconnect();
        }
    };
    Some(Connection {
        worker,
        start: Some(Timeout::new(2 * network::PATIENCE, give_up_unless_ready)),
        running: None,
        queue: VecDeque::new(),
        has_moves: false,
    })
}

async fn send(name: &str, job: JsValue, attachment: &JsValue, ticket: &Ticket) -> Option<JsValue> {
    LAST_ID.set(LAST_ID.get().wrapping_add(1));
    let id = LAST_ID.get();
    let message = Array::of2(&Array::of3(&id.into(), &name.into(), &job), attachment);
    let reply = Promise::new(&mut |done, failed| {
        CONNECTION.with_borrow_mut(|connection| {
            *connection = connection.take().or_else(connect);
            let Some(connection) = connection else { return drop(failed.call0(&JsValue::NULL)) };
            connection.queue.push_back(Waiting {
                id,
                ticket: ticket.clone(),
                message: message.clone(),
                done,
            });
            connection.send_next();
        });
    });
    JsFuture::from(reply).await.ok().filter(|reply| !reply.is_undefined())
}

async fn load_moves() -> Option<()> {
    for cache in [Cache::Use, Cache::Bypass] {
        if CONNECTION
            .with_borrow(|connection| connection.as_ref().is_some_and(|open| open.has_moves))
        {
            return Some(());
        }
        let file = network::fetch(&network::asset("moves-1.bin"), cache).await?;
        if from_js(&send(LoadMoves::NAME, to_js(&LoadMoves), &file, &Ticket::default()).await?)? {
            return CONNECTION.with_borrow_mut(|connection| {
                connection.as_mut().map(|open| open.has_moves = true)
            });
        }
    }
    None
}

async fn exchange(
    name: &str,
    job: JsValue,
    needs_moves: bool,
    attachment: &JsValue,
    ticket: &Ticket,
) -> Option<JsValue> {
    if needs_moves {
        load_moves().await?;
    }
    send(name, job, attachment, ticket).await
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
    let reply = exchange(J::NAME, to_js(job), job.needs_moves(), attachment, ticket).await;
    reply.and_then(|reply| from_js(&reply)).ok_or_else(|| UNREACHABLE.to_owned())
}
