//! From boards to text, and to offers of repair. The worker's answer replaces the page's first glance.

use leptos::{prelude::*, task::spawn_local};

use super::{
    Messenger,
    finding::{self, Finding},
};
use crate::{
    board::{Mark, MarkColor, Square},
    editor::Boards,
    message::Scheme,
    web::{
        two_way::sentence,
        worker::{
            client::ask,
            protocol::{Decoded, Offer, Request, pack, unpack},
        },
    },
};

impl Messenger {
    fn request(self, make: fn(String, String) -> Request) -> Request {
        make(pack(self.studio.work().boards.all()), self.passphrase.get_untracked())
    }

    pub(super) fn read_boards(self, is_wanted: bool) {
        self.epoch.update_value(|epoch| *epoch = epoch.wrapping_add(1));
        let has_passphrase = !self.passphrase.read().is_empty();
        let (finding, may_hold_more) = if is_wanted {
            Finding::at_a_glance(&self.diagrams.read(), self.scheme(), has_passphrase)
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
            Ok(Decoded::Nothing) if finding.reading.is_some() => {
                finding.remark =
                    "This is a classic reading; nothing here is for the passphrase.".to_owned();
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
