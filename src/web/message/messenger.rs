//! Text to boards and boards to text. Classic is done at once; the rest is asked of the worker.

use gloo_timers::future::TimeoutFuture;
use leptos::{prelude::*, task::spawn_local};

use super::finding::{self, Finding};
use crate::{
    board::{Diagram, Document, Mark, MarkColor, Square},
    editor::{Boards, History, Pairing},
    message::{EncodeError, Scheme, classic},
    web::{
        studio::{Studio, revision_of},
        two_way::{TwoWay, sentence},
        worker::{
            client::ask,
            protocol::{Decoded, Encoded, Offer, Request, pack, unpack},
        },
    },
};

/// A passphrase counts as typed after this many milliseconds without a key.
const PAUSE: u32 = 600;

#[derive(Clone, Copy)]
pub(in crate::web) struct Messenger {
    pub studio: Studio,
    /// The pieces of all boards: nothing else bears on the message.
    pub diagrams: Memo<Vec<Diagram>>,
    is_hidden: Memo<bool>,
    pub typed: TwoWay,
    pub finding: RwSignal<Finding>,
    pub offers: RwSignal<Vec<Offer>>,
    /// The bits of the text, and the bits of one board.
    pub capacity: RwSignal<Option<(usize, usize)>>,
    pub passphrase_draft: RwSignal<String>,
    pub passphrase: RwSignal<String>,
    pub sheet_open: RwSignal<bool>,
    /// How many natural positions to pass over.
    skip: StoredValue<usize>,
    is_encoding: StoredValue<bool>,
    /// Counts the reasons to drop a reply about the boards.
    epoch: StoredValue<u32>,
}

impl Messenger {
    pub fn new(studio: Studio) -> Messenger {
        let diagrams = Memo::new(move |_| {
            studio
                .history
                .read()
                .present()
                .boards
                .all()
                .iter()
                .map(|board| board.diagram.clone())
                .collect::<Vec<_>>()
        });
        let revision = revision_of(move || diagrams.track());
        let messenger = Messenger {
            studio,
            diagrams,
            is_hidden: Memo::new(move |_| studio.history.read().present().puzzle),
            typed: TwoWay::new(revision),
            finding: RwSignal::default(),
            offers: RwSignal::default(),
            capacity: RwSignal::default(),
            passphrase_draft: RwSignal::default(),
            passphrase: RwSignal::default(),
            sheet_open: RwSignal::new(false),
            skip: StoredValue::new(0),
            is_encoding: StoredValue::new(false),
            epoch: StoredValue::new(0),
        };
        Effect::new(move || {
            revision.track();
            messenger.passphrase.track();
            let is_wanted = !messenger.is_hidden() && messenger.typed.draft().is_none();
            untrack(|| messenger.read_boards(is_wanted));
        });
        messenger
    }

    /// Shows a classic message as the first state, which undo cannot go behind.
    pub fn start_with(self, text: &str) {
        self.write(text.to_owned());
        self.studio.history.set(History::new(self.studio.work()));
    }

    pub fn scheme(self) -> Scheme {
        self.studio.settings.read().scheme
    }

    fn set_scheme(self, scheme: Scheme) {
        if self.studio.settings.read_untracked().scheme != scheme {
            self.studio.settings.write().scheme = scheme;
        }
    }

    pub fn is_hidden(self) -> bool {
        self.is_hidden.get()
    }

    pub fn text(self) -> String {
        self.typed
            .draft()
            .map_or_else(|| self.finding.get().reading.unwrap_or_default().1, |draft| draft.text)
    }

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
        } else {
            self.typed.keep(text, Ok(String::new()));
            if !std::mem::replace(&mut *self.is_encoding.write_value(), true) {
                spawn_local(async move {
                    self.encode_in_worker().await;
                    self.is_encoding.try_set_value(false);
                });
            }
        }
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
                self.capacity.set(reply.as_ref().ok().and_then(|reply| reply.capacity));
                self.lay_out(
                    asked.0,
                    reply.and_then(|reply| reply.boards).map(|boards| unpack(&boards)),
                );
                return Some(());
            }
        }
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

    fn request(self, make: fn(String, String) -> Request) -> Request {
        make(pack(self.studio.work().boards.all()), self.passphrase.get_untracked())
    }

    fn read_boards(self, is_wanted: bool) {
        self.epoch.update_value(|epoch| *epoch = epoch.wrapping_add(1));
        let has_passphrase = !self.passphrase.read().is_empty();
        let (finding, may_hold_more) = if is_wanted {
            Finding::at_a_glance(&self.diagrams.read(), has_passphrase)
        } else {
            Default::default()
        };
        let is_unread = may_hold_more && finding.reading.is_none() && !has_passphrase;
        self.show_offers(if is_unread {
            finding::turns(self.studio.work().boards.all())
        } else {
            Vec::new()
        });
        self.finding.set(finding);
        if may_hold_more {
            let (epoch, request) = (
                self.epoch.get_value(),
                self.request(|boards, passphrase| Request::Decode { boards, passphrase }),
            );
            spawn_local(async move {
                let reply = ask(&request).await;
                if self.epoch.try_get_value() == Some(epoch) {
                    self.take_reading(reply);
                }
            });
        }
    }

    fn take_reading(self, reply: Result<Decoded, String>) {
        let mut finding = self.finding.get_untracked();
        match reply {
            Ok(Decoded::Readings(readings, capacity)) => {
                let mut readings =
                    readings.into_iter().map(|(scheme, text)| (Scheme::ALL[scheme], text));
                finding = Finding { reading: readings.next(), ..Finding::default() };
                finding.remark = readings
                    .map(|(scheme, text)| format!("It also reads as {scheme}: “{text}”. "))
                    .collect();
                self.capacity.set(capacity);
                self.show_offers(Vec::new());
            }
            Ok(Decoded::Incomplete(why)) => {
                finding = Finding {
                    is_incomplete: true,
                    can_search: true,
                    ..Finding::remarking(sentence(&why))
                }
            }
            Ok(Decoded::Nothing) => finding.can_search = true,
            Err(_) => finding.remark += " Only classic could be tried.",
        }
        finding.reading.iter().for_each(|&(scheme, _)| self.set_scheme(scheme));
        let should_search = finding.can_search && self.studio.is_reading.get_untracked();
        self.finding.set(finding);
        if should_search {
            self.search();
        }
    }

    pub fn search(self) {
        let (epoch, request) = (
            self.epoch.get_value(),
            self.request(|boards, passphrase| Request::Repair { boards, passphrase }),
        );
        spawn_local(async move {
            let offers = ask::<Vec<Offer>>(&request).await;
            if self.epoch.try_get_value() != Some(epoch) {
                return;
            }
            self.finding.update(|finding| {
                finding.can_search = false;
                match &offers {
                    Ok(offers) if offers.is_empty() => {
                        finding.remark += " No single slip explains it."
                    }
                    Ok(_) if !finding.is_incomplete => {
                        finding.remark = "No clean reading.".to_owned()
                    }
                    Ok(_) => {}
                    Err(error) => finding.remark = sentence(error),
                }
            });
            self.show_offers(offers.unwrap_or_default());
        });
    }

    fn show_offers(self, offers: Vec<Offer>) {
        let hint = |&(place, from, to): &_| {
            (
                place,
                Mark {
                    from: Square::from_number(from),
                    to: Square::from_number(to),
                    color: MarkColor::Blue,
                },
            )
        };
        if *self.offers.read_untracked() != offers {
            self.studio.hints.set(
                offers.first().map_or(Vec::new(), |offer| offer.marks.iter().map(hint).collect()),
            );
            self.offers.set(offers);
        }
    }

    pub fn accept(self, offer: &Offer) {
        self.studio.change(None, |work| {
            let place = work.boards.place();
            work.boards = Boards::new(unpack(&offer.boards));
            work.boards.select(place);
        });
        self.studio.say(&format!("Done: {}.", offer.advice));
    }
}
