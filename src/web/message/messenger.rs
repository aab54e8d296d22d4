//! The state of the message box.

use leptos::prelude::*;

use super::finding::Finding;
use crate::{
    board::Diagram,
    editor::History,
    message::Scheme,
    web::{
        studio::{Studio, revision_of},
        two_way::TwoWay,
        worker::protocol::Offer,
    },
};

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
    pub(super) skip: StoredValue<usize>,
    pub(super) is_encoding: RwSignal<bool>,
    /// Counts the reasons to drop a reply about the boards.
    pub(super) epoch: StoredValue<u32>,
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
        let revision = revision_of(diagrams);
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
            is_encoding: RwSignal::new(false),
            epoch: StoredValue::new(0),
        };
        Effect::new(move || {
            let is_typing_passphrase =
                messenger.passphrase_draft.get() != messenger.passphrase.get();
            studio.is_busy.set(messenger.is_encoding.get() || is_typing_passphrase);
        });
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

    pub(super) fn set_scheme(self, scheme: Scheme) {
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
}
