//! The page's state. Only DOM events, and the replies that they wait for, change the document.

use leptos::prelude::*;

use super::notices::Notices;
use crate::{
    board::{Document, Mark},
    editor::{Boards, Edit, Hand, History, Pairing, Revision},
    notation::epd,
    render::{Style, Themes},
    share::{Settings, Work},
};

#[derive(Clone, Copy)]
pub(super) struct Studio {
    pub history: RwSignal<History<Work>>,
    /// The board in view.
    pub document: Memo<Document>,
    /// Changes whenever `document` does.
    pub revision: Memo<Revision>,
    /// The board in view as it is drawn and exported: with arrows for EPD's best moves.
    pub pictured: Memo<Document>,
    pub style: Memo<Style>,
    pub settings: RwSignal<Settings>,
    pub hand: RwSignal<Hand>,
    pub themes: RwSignal<Themes>,
    pub model_loaded: RwSignal<bool>,
    /// What just happened, for the eye and for screen readers.
    pub remark: RwSignal<String>,
    pub notices: Notices,
    /// Squares of an 8x8 board that something is pointing at.
    pub highlight: RwSignal<u64>,
    /// The likeliest repair, with the place of each mark's board.
    pub hints: RwSignal<Vec<(usize, Mark)>>,
    /// Whether the user is entering a board to read it, and so wants repairs without asking.
    pub is_reading: RwSignal<bool>,
    /// Whether the boards are still behind the message or its passphrase, and so must not be passed on.
    pub is_busy: RwSignal<bool>,
    /// Text for the paste box that could not be opened, and why.
    pub unopened: RwSignal<Option<(String, String)>>,
}

/// Counts the changes of `source`.
pub(super) fn revision_of<T: Send + Sync + 'static>(source: Memo<T>) -> Memo<Revision> {
    // Merely tracking would leave a stale source to be computed later, and its change counted twice.
    let read: Box<dyn Fn() + Send + Sync> = Box::new(move || drop(source.read()));
    Memo::new(move |previous: Option<&Revision>| {
        read();
        previous.copied().unwrap_or_default().next()
    })
}

impl Studio {
    pub fn new(work: Work, settings: Settings, notices: Notices) -> Studio {
        let history = RwSignal::new(History::new(work));
        let document = Memo::new(move |_| history.read().present().boards.current().clone());
        Studio {
            history,
            document,
            revision: revision_of(document),
            pictured: Memo::new(move |_| {
                let mut pictured = document.get();
                pictured.marks.extend(epd::move_arrows(&pictured));
                pictured
            }),
            style: Memo::new(move |_| history.read().present().style.clone()),
            settings: RwSignal::new(settings),
            hand: RwSignal::default(),
            themes: RwSignal::default(),
            model_loaded: RwSignal::new(false),
            remark: RwSignal::default(),
            notices,
            highlight: RwSignal::default(),
            hints: RwSignal::default(),
            is_reading: RwSignal::new(false),
            is_busy: RwSignal::new(false),
            unopened: RwSignal::default(),
        }
    }

    pub fn work(self) -> Work {
        self.history.read_untracked().present().clone()
    }

    /// One step of undo. Changes with the same `run` in a row, such as typing, share a step.
    pub fn change(self, run: Option<&'static str>, change: impl FnOnce(&mut Work)) {
        let mut work = self.work();
        change(&mut work);
        self.commit(work, run);
    }

    fn commit(self, work: Work, run: Option<&'static str>) {
        self.history.write().commit(work, run);
        self.let_go();
    }

    fn let_go(self) {
        self.say("");
        if self.hand.read_untracked().picked.is_some() {
            self.hand.write().picked = None;
        }
    }

    pub fn say(self, remark: &str) {
        self.remark.set(remark.to_owned());
    }

    pub fn edit(self, edit: &Edit) {
        let (document, remark) = edit.apply(&self.document.read_untracked());
        self.change(None, |work| *work.boards.current_mut() = document);
        self.say(&remark);
    }

    pub fn set_pairing(self, pairing: Pairing) {
        if self.settings.read_untracked().pairing != pairing {
            self.settings.write().pairing = pairing;
        }
    }

    /// Puts in a position that came from text. Pairs would only get in the way of correcting it.
    pub fn fill(self, document: Document, run: Option<&'static str>) {
        self.change(run, |work| *work.boards.current_mut() = document);
        self.set_pairing(Pairing::Off);
    }

    /// Starts over with one board.
    pub fn begin(self, document: Document, remark: &str) {
        self.open(
            Work { boards: Boards::new(vec![document]), puzzle: false, ..self.work() },
            remark,
        );
    }

    pub fn open(self, work: Work, remark: &str) {
        self.commit(work, None);
        self.is_reading.set(false);
        self.set_pairing(Pairing::Off);
        self.say(remark);
    }

    /// Shows another board of the list. That is no step of undo.
    pub fn select(self, place: usize) {
        self.history.update(|history| {
            history.present_mut().boards.select(place);
            history.end_run();
        });
        self.let_go();
    }

    pub fn undo(self) {
        self.history.write().undo();
        self.let_go();
        self.say("Undone.");
    }

    pub fn redo(self) {
        self.history.write().redo();
        self.let_go();
        self.say("Redone.");
    }
}
