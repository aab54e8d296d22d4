//! From text to boards. Classic is done at once, and so is a short dense text if it can be. The rest
//! is asked of the worker.

use gloo_timers::future::TimeoutFuture;
use leptos::{prelude::*, task::spawn_local};

use super::Messenger;
use crate::{
    board::Document,
    editor::Pairing,
    message::{EncodeError, Scheme, classic},
    web::worker::{
        client::ask,
        in_page::ask_now,
        protocol::{Encoded, Request, unpack},
    },
};

/// A passphrase counts as typed after this many milliseconds without a key.
const PAUSE: u32 = 600;
/// The most bytes of dense text that are encoded within the key press.
const SHORT: usize = 500;

impl Messenger {
    pub fn write(self, text: String) {
        self.skip.set_value(0);
        self.encode(text);
    }

    /// Writes the text that is shown again, as a step of its own.
    fn rewrite(self) {
        let text = untrack(|| self.text());
        if !text.is_empty() {
            self.studio.history.write().end_run();
            self.encode(text);
        }
    }

    pub fn choose(self, scheme: Scheme) {
        self.set_scheme(scheme);
        self.rewrite();
    }

    pub fn another(self) {
        *self.skip.write_value() += 1;
        self.rewrite();
    }

    fn encode(self, text: String) {
        if text.is_empty() {
            self.lay_out(text, Ok(vec![Document::default()]));
        } else if untrack(|| self.scheme()) == Scheme::Classic {
            let board = if self.passphrase.read_untracked().is_empty() {
                classic::encode(&text)
            } else {
                Err(EncodeError::NoPassphrase)
            };
            self.lay_out(
                text,
                board
                    .map(|board| vec![board.to_diagram().into()])
                    .map_err(|error| error.to_string()),
            );
        } else if let Some(reply) = self.encode_at_once(&text) {
            self.take_encoded(text, Ok(reply));
        } else {
            self.typed.keep(text, Ok(String::new()));
            if !std::mem::replace(&mut *self.is_encoding.write(), true) {
                spawn_local(async move {
                    self.encode_in_worker().await;
                    self.is_encoding.try_set(false);
                });
            }
        }
    }

    /// Natural searches, and a passphrase must be stretched, so both are left to the worker.
    fn encode_at_once(self, text: &str) -> Option<Encoded> {
        let (scheme, passphrase) = untrack(|| (self.scheme(), self.passphrase.get()));
        if scheme != Scheme::Dense || !passphrase.is_empty() || text.len() > SHORT {
            return None;
        }
        ask_now(&Request::Encode {
            text: text.to_owned(),
            scheme: scheme as usize,
            passphrase,
            skip: 0,
        })
    }

    /// Keeps one request in flight until the reply is for the latest text.
    async fn encode_in_worker(self) -> Option<()> {
        let wanted = move || {
            let (text, scheme) = untrack(|| Some((self.typed.draft()?.text, self.scheme())))?;
            let is_ours = scheme != Scheme::Classic && !text.is_empty();
            is_ours.then(|| {
                (text, scheme as usize, self.passphrase.get_untracked(), self.skip.get_value())
            })
        };
        loop {
            let asked = wanted()?;
            let (text, scheme, passphrase, skip) = asked.clone();
            let reply = ask::<Encoded>(&Request::Encode { text, scheme, passphrase, skip }).await;
            self.epoch.try_get_value()?;
            if wanted()? == asked {
                self.take_encoded(asked.0, reply);
                return Some(());
            }
        }
    }

    fn take_encoded(self, text: String, reply: Result<Encoded, String>) {
        self.capacity.set(reply.as_ref().ok().and_then(|reply| reply.capacity));
        self.lay_out(text, reply.and_then(|reply| reply.boards).map(|boards| unpack(&boards)));
    }

    /// Bad text leaves the boards alone.
    fn lay_out(self, text: String, boards: Result<Vec<Document>, String>) {
        let outcome = boards.map(|boards| {
            self.studio.change(Some("message"), |work| work.boards.refill(boards));
            self.studio.set_pairing(Pairing::Off);
            self.studio.is_reading.set(false);
            String::new()
        });
        self.typed.keep(text, outcome);
    }

    pub fn type_passphrase(self, text: String) {
        self.passphrase_draft.set(text.clone());
        spawn_local(async move {
            TimeoutFuture::new(PAUSE).await;
            if self.passphrase_draft.try_get_untracked() == Some(text) {
                self.use_passphrase();
            }
        });
    }

    /// The writer of a message gets it enciphered anew. A reader gets the boards read anew.
    pub fn use_passphrase(self) {
        let (old, new) = (self.passphrase.get_untracked(), self.passphrase_draft.get_untracked());
        if old == new {
            return;
        }
        let is_plain = old.is_empty()
            && self
                .finding
                .get_untracked()
                .reading
                .is_some_and(|(scheme, _)| scheme != Scheme::Classic);
        self.passphrase.set(new);
        if is_plain || untrack(|| self.typed.draft().is_some()) {
            self.rewrite();
        }
    }
}
