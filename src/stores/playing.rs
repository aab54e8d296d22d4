//! A player's way through a trail. It is kept in the browser, so that a reload loses nothing.

use chesscode::trail;
use leptos::{prelude::*, task::spawn_local};

use super::sentence;
use crate::{
    platform::storage::Store,
    worker::{
        client::{Ticket, ask},
        puzzles::{Play, Played, Request},
    },
};

#[derive(Clone, Copy)]
pub struct Playing {
    fragment: StoredValue<String>,
    /// Where the progress is stored. A maker's preview has no such place.
    key: StoredValue<Option<String>>,
    asked: StoredValue<u32>,
    pub played: RwSignal<Played>,
    pub passphrase: RwSignal<String>,
    /// What came of the last request, unless it was a success.
    pub said: RwSignal<String>,
    /// The stage in view.
    pub place: RwSignal<usize>,
}

impl Playing {
    pub fn new(fragment: String, is_kept: bool) -> Playing {
        // The end of a sealed link is its checksum.
        let name: String = fragment.chars().rev().take(16).collect();
        let key = (is_kept && trail::find(&fragment).is_some())
            .then(|| format!("chesscode:progress:{name}"));
        let stored = key.as_ref().and_then(|key| Store::Local.get(key)).unwrap_or_default();
        let progress = stored.split_whitespace().map(str::to_owned).collect();
        let playing = Playing {
            fragment: StoredValue::new(fragment),
            key: StoredValue::new(key),
            asked: StoredValue::new(0),
            played: RwSignal::new(Played { progress, ..Played::default() }),
            passphrase: RwSignal::default(),
            said: RwSignal::default(),
            place: RwSignal::new(0),
        };
        playing.request(Request::Look);
        playing
    }

    pub fn start_over(self) {
        self.played.set(Played::default());
        self.key.read_value().iter().for_each(|key| Store::Local.remove(key));
        self.request(Request::Look);
    }

    pub fn request(self, request: Request) {
        let (is_look, is_answer) =
            (matches!(request, Request::Look), matches!(request, Request::Answer(_)));
        let (progress, passphrase) =
            (self.played.read_untracked().progress.clone(), self.passphrase.get_untracked());
        let job = Play { fragment: self.fragment.get_value(), progress, passphrase, request };
        *self.asked.write_value() += 1;
        let number = self.asked.get_value();
        self.said.set(if is_look { "Opening the puzzle…" } else { "Checking…" }.to_owned());
        spawn_local(async move {
            let reply = ask(&job, &Ticket::default()).await.and_then(|reply| reply);
            if self.asked.try_get_value() != Some(number) {
                return;
            }
            let played = match reply {
                Ok(played) => played,
                Err(why) => return self.said.set(sentence(&why)),
            };
            let has_passed = played.progress.len() > job.progress.len();
            let wrong = match played.stages.last().is_some_and(|stage| stage.needs_passphrase) {
                true => "That is not it, or the passphrase is wrong. Try again.",
                false => "That is not it. Try again.",
            };
            self.said.set(if is_answer && !has_passed { wrong } else { "" }.to_owned());
            if let Some(key) = self.key.read_value().as_ref().filter(|_| has_passed) {
                // Another tab may be further.
                let words = played.progress.join(" ");
                _ = Store::Local.get(key).is_some_and(|old| old.starts_with(&words))
                    || Store::Local.set(key, &words);
            }
            if is_look {
                self.place.set(played.stages.len().saturating_sub(1));
            }
            self.played.set(played);
        });
    }
}
