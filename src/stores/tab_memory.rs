//! What a reload of this tab keeps of a desk. None of it reaches local storage.

use std::rc::Rc;

use chesscode::{link::Parameters, message::Scheme};
use gloo_timers::callback::Timeout;
use leptos::prelude::*;

use super::Editor;
use crate::{
    platform::{crash, dom, storage::Store},
    state::{Desk, Purpose, Step},
};

/// The most bytes of a stored history. Session storage has room for about five million.
const HISTORY: usize = 1_000_000;
/// Milliseconds from a change to storing it, so that no key press waits for that.
const DELAY: u32 = 100;

#[derive(Clone, Copy)]
pub struct TabMemory(pub Purpose);

impl TabMemory {
    pub(super) fn key(self, name: &str) -> String {
        format!("chesscode:{}{name}", if self.0 == Purpose::Reading { "reader-" } else { "" })
    }

    pub fn notes(self) -> Parameters {
        Parameters::parse(&Store::Session.get(&self.key("tab")).unwrap_or_default())
    }

    /// The desk with this work on it, as it was before the reload.
    pub fn desk(self, now: Step, choice: Option<Scheme>) -> Desk {
        let history = Store::Session.get(&self.key("history")).unwrap_or_default();
        Desk::new(now, choice, self.0, &self.notes(), &history)
    }

    pub(super) fn forget(self) {
        ["tab", "history"].iter().for_each(|name| Store::Session.remove(&self.key(name)));
    }

    /// Returns whether the work was stored. The history takes what room is left.
    pub(super) fn store(self, desk: &Desk, work: &str, notes: &Parameters) -> bool {
        self.forget();
        let is_kept = Store::Session.set(&self.key("work"), work);
        Store::Session.set(&self.key("tab"), &notes.to_string());
        let fits = |room| Store::Session.set(&self.key("history"), &desk.history().stored(room));
        _ = is_kept && (fits(HISTORY) || fits(0));
        is_kept
    }
}

/// Saves shortly after each change of the desk, or of what `follow` reads, and at once when the page may be gone.
pub(super) fn autosave(
    editor: Editor,
    follow: impl Fn() + 'static,
    save: impl Fn(&Desk) + 'static,
) {
    let waiting = StoredValue::new_local(None::<Timeout>);
    let flush: Rc<dyn Fn()> = Rc::new(move || {
        // At a panic, the desk may be in the middle of a change.
        if waiting.try_update_value(Option::take).flatten().is_some()
            && let Some(desk) = editor.desk.try_read_untracked()
        {
            untrack(|| save(&desk));
        }
    });
    let later = Rc::clone(&flush);
    Effect::new(move || {
        editor.desk.track();
        follow();
        let flush = Rc::clone(&later);
        waiting.write_value().get_or_insert_with(|| Timeout::new(DELAY, move || flush()));
    });
    for name in ["pagehide", "blur", "visibilitychange", "beforeunload"] {
        let flush = Rc::clone(&flush);
        dom::listen(&window(), name, move |_| flush());
    }
    crash::rescue_with(flush);
}
