//! The puzzle in the studio, checked and sealed a moment after each change.

use std::sync::Arc;

use chesscode::puzzle::Proof;
use gloo_timers::future::TimeoutFuture;
use leptos::{prelude::*, task::spawn_local};

use super::Editor;
use crate::{
    state::Withheld,
    worker::{
        client::{Ticket, ask},
        puzzles::Seal,
    },
};

/// Milliseconds without a change after which it is sealed, which takes a while for each answer.
const PAUSE: u32 = 300;

#[derive(Clone, Debug, PartialEq)]
pub struct Sealed {
    pub proofs: Vec<Proof>,
    /// What follows the `#` of the player's link.
    pub fragment: String,
}

/// Nothing while it is being checked, and then the puzzle or why it cannot be handed out. It is never
/// that of earlier work.
pub fn sealing(editor: Editor) -> Signal<Option<Result<Arc<Sealed>, String>>> {
    let job = Memo::new(move |_| -> Result<Seal, Withheld> {
        let (link, passphrase) =
            (editor.outgoing.get()?.puzzle(), editor.message.read().passphrase.clone());
        Ok(Seal { link, passphrase })
    });
    let done = RwSignal::new(None::<(Seal, Result<Arc<Sealed>, String>)>);
    Effect::new(move |earlier: Option<Ticket>| {
        earlier.iter().for_each(Ticket::cancel);
        let (ticket, pause) = (Ticket::default(), earlier.map_or(0, |_| PAUSE));
        let (own, job) = (ticket.clone(), job.get());
        spawn_local(async move {
            TimeoutFuture::new(pause).await;
            let Ok(job) = job else { return };
            let reply = ask(&job, &own).await.and_then(|reply| reply);
            if !own.is_cancelled() {
                done.try_set(Some((
                    job,
                    reply.map(|(proofs, fragment)| Arc::new(Sealed { proofs, fragment })),
                )));
            }
        });
        ticket
    });
    Memo::new(move |_| match (&*job.read(), &*done.read()) {
        (Err(why), _) => Some(Err(why.to_string())),
        (Ok(job), Some((sealed, outcome))) if job == sealed => Some(outcome.clone()),
        _ => None,
    })
    .into()
}
