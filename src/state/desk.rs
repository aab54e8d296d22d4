//! The work, its history and its message box, which only change together.
//!
//! | Rule | Kept by |
//! |---|---|
//! | Whatever replaces or removes work can be undone | [`Desk::change`], the only way to change it |
//! | Half-typed text changes nothing for good | [`History::base`], from which each key starts |
//! | What goes out is what the user sees | [`Desk::outgoing`] |
//! | What the page knows, it shows | [`News`](super::News), and [`Desk::losses`] |

use chesscode::{
    link::Parameters,
    message::{Hidden, Repair, Scheme},
    sheet::Worksheet,
};

use super::{
    Boards, Games, History, Lineage, Outgoing, Pairing, Run, Step, Subject, Withheld, Work,
    lineage,
    message_box::{Command, Event, MessageBox, Snapshot},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Making,
    /// Slips are looked for without asking.
    Reading,
}

#[derive(Clone, Debug)]
pub struct Desk {
    history: History,
    /// Change it with [`Desk::send`].
    pub message: MessageBox,
    purpose: Purpose,
    /// What the last change took away, as a sentence.
    pub losses: String,
    /// Counts the message box's questions. An answer to any but the last is out of date.
    pub asked: u32,
    /// Work that has left the history because of a passphrase, and must leave storage too.
    pub betrayers: Vec<Work>,
    /// The last number given to a thread or a passphrase, and those of the box's.
    serial: u32,
    thread: u32,
    key: u32,
    /// The text that was last put under a passphrase.
    secret: Option<Lineage>,
}

impl Desk {
    /// Takes what [`Desk::notes`] and [`History::stored`] gave before a reload, or nothing.
    pub fn new(
        mut now: Step,
        choice: Option<Scheme>,
        purpose: Purpose,
        notes: &Parameters,
        stored: &str,
    ) -> Desk {
        now.read_notes(notes);
        let mut history = History::new(now);
        history.restore(stored);
        let serial = history.last_thread() + 2;
        let mut desk = Desk {
            history,
            message: MessageBox::new(choice),
            purpose,
            losses: String::new(),
            asked: 0,
            betrayers: Vec::new(),
            serial,
            thread: serial,
            key: Lineage::NO_KEY,
            secret: None,
        };
        desk.watch();
        if let Some(text) = notes.get("text") {
            desk.send(Event::Restored(text.to_owned()));
        }
        desk.message.set_aside = notes.get("aside").map(str::to_owned);
        desk
    }

    /// What a reload must keep besides the work and the history. Once there has been a passphrase,
    /// that is no text.
    pub fn notes(&self) -> Parameters {
        let (mut notes, message) = (Parameters::default(), &self.message);
        self.now().write_notes(&mut notes);
        if !message.has_had_passphrase {
            notes.put("text", if message.is_unwritten() { message.text() } else { "" });
            notes.put("aside", message.set_aside.as_deref().unwrap_or_default());
        }
        notes
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    pub fn now(&self) -> &Step {
        self.history.now()
    }

    /// One step of undo. Changes of the same `run` in a row share it.
    pub fn change(&mut self, run: Run, change: Box<dyn FnOnce(&mut Step) + '_>) {
        let base = self.history.base(run);
        let mut next = base.clone();
        change(&mut next);
        next.follow(base);
        self.losses = base.work.losses(&next.work);
        self.history.commit(next, run);
        self.watch();
    }

    /// Shows another board or position. That is no step of undo, unless it leaves something behind.
    pub fn browse(&mut self, go: &dyn Fn(&mut Work)) {
        let mut next = self.now().clone();
        go(&mut next.work);
        if !self.now().work.losses(&next.work).is_empty() {
            return self.change(None, Box::new(|step| go(&mut step.work)));
        }
        self.losses.clear();
        self.history.look(next);
        self.watch();
    }

    /// Shows the games after a move. One that they had already is only followed.
    pub fn play(&mut self, games: Games) {
        if self.now().work.games.as_ref().is_some_and(|old| old.all() == games.all()) {
            self.browse(&|work| work.show(games.clone()));
        } else {
            self.change(None, Box::new(|step| step.work.play_on(games)));
        }
    }

    pub fn set_pairing(&mut self, pairing: Pairing) {
        self.history.look(Step { pairing, ..self.now().clone() });
    }

    /// Notes where in a file the work came from.
    pub fn set_source(&mut self, source: (usize, usize)) {
        self.history.now.source = Some(source);
    }

    /// The next change starts from the work as it is, even if the same field makes it.
    pub fn end_typing(&mut self) {
        self.history.look(self.now().clone());
    }

    pub fn change_sheet(&mut self, run: Run, change: Box<dyn FnOnce(&mut Worksheet) + '_>) {
        let mut sheet = Worksheet::clone(self.history.sheet());
        change(&mut sheet);
        self.losses.clear();
        self.history.commit_sheet(sheet, run);
    }

    /// Takes the worksheet from storage, which is no step of this tab's.
    pub fn take_sheet(&mut self, sheet: Worksheet) {
        self.history.take_sheet(sheet);
    }

    pub fn end_run(&mut self) {
        self.history.end_run();
    }

    /// Makes the present the first state, which Undo cannot go behind.
    pub fn forget_history(&mut self) {
        self.history.past.clear();
        self.end_typing();
    }

    pub fn undo(&mut self) -> Option<Subject> {
        let subject = self.history.undo();
        self.losses.clear();
        self.watch();
        subject
    }

    pub fn redo(&mut self) -> Option<Subject> {
        let subject = self.history.redo();
        self.losses.clear();
        self.watch();
        subject
    }

    pub fn accept(&mut self, repair: &Repair) {
        let mend = |step: &mut Step| {
            // The worker saw only the pieces. Captions and the state of play stay.
            let (place, mut boards) = (step.work.boards.place(), step.work.boards.all().to_vec());
            for (board, repaired) in boards.iter_mut().zip(&repair.boards) {
                board.diagram.clone_from(&repaired.diagram);
                board.drop_impossible_rights();
            }
            step.work.boards = Boards::new(boards);
            step.work.boards.select(place);
        };
        self.change(None, Box::new(mend));
    }

    /// The gate that all must pass which is copied, saved, shared or printed.
    pub fn outgoing(&self) -> Result<Outgoing, Withheld> {
        let (Step { work, drawn, lineage, .. }, message) = (self.now(), &self.message);
        if let Some(why) = message.withheld() {
            return Err(why);
        }
        let (verdict, text) = (&message.verdict, message.text());
        let is_one_message = match verdict.messages.first() {
            Some(first) => first.places.len() > 1 || !first.places.contains(&work.place()),
            None => message.has_message() || lineage.is_some(),
        };
        Ok(Outgoing {
            work: work.clone(),
            drawn: drawn.clone(),
            is_one_message,
            scheme: (!text.is_empty()).then_some(message.scheme),
        })
    }

    pub fn send(&mut self, event: Event) {
        let message = &self.message;
        let is_new_text = match &event {
            Event::Typed(text) => !lineage::continues(message.text(), text),
            event => matches!(event, Event::TakeBack),
        };
        if matches!(event, Event::PassphraseEntered)
            && message.typed_passphrase != message.passphrase
        {
            self.key =
                if message.typed_passphrase.is_empty() { Lineage::NO_KEY } else { self.next() };
        }
        if is_new_text {
            self.thread = self.next();
        }
        use Event::{Another, Chose, PassphraseEntered, Rewrite, Spread};
        if is_new_text
            || matches!(event, Chose(_) | Spread(_) | Rewrite | Another | PassphraseEntered)
        {
            self.end_run();
        }
        for command in self.message.handle(event) {
            match command {
                Command::Show(written) => self.show(written),
                Command::Ask => self.asked += 1,
            }
        }
        self.note_reading();
        self.keep_secret();
    }

    fn next(&mut self) -> u32 {
        self.serial += 1;
        self.serial
    }

    /// The lineage of the text in the box, if there is any.
    fn lineage(&self) -> Option<Lineage> {
        let text = self.message.text();
        (!text.is_empty()).then(|| Lineage::of(text, self.thread, self.key))
    }

    fn show(&mut self, written: Hidden) {
        let (lineage, was_message) = (self.lineage(), self.now().lineage.is_some());
        let base = self.history.base(Some("message"));
        let mut next = base.clone();
        next.replace(|work| work.hold(written));
        next.lineage = lineage;
        let mut before = base.work.clone();
        if was_message {
            // That a shorter text takes fewer boards is no loss.
            (before.games, before.boards) =
                (None, Boards::new(vec![before.boards.current().clone()]));
        }
        self.losses = before.losses(&next.work);
        self.history.commit(next, Some("message"));
        self.watch();
    }

    /// Tells the message box how the work stands.
    fn watch(&mut self) {
        let Step { work, review, start, lineage, .. } = self.now();
        let intact = lineage.filter(|lineage| lineage.is_intact());
        self.send(Event::Seen(Snapshot {
            carriers: work.carriers(),
            is_hidden: work.puzzle,
            is_doubtful: !review.doubts.is_empty(),
            is_reading: self.purpose == Purpose::Reading,
            holds_text: intact.is_some(),
            is_own: intact.is_some_and(|lineage| lineage.is_own),
            start: *start,
        }));
    }

    /// Remembers which text the boards were found to hold.
    fn note_reading(&mut self) {
        let MessageBox { draft: None, verdict, seen, .. } = &mut self.message else { return };
        let Some(first) = verdict.messages.first() else { return };
        let key =
            if verdict.is_plain || !first.scheme.has_check() { Lineage::NO_KEY } else { self.key };
        self.serial += 1;
        self.thread = self.history.now.lineage.map_or(self.serial, |lineage| lineage.thread);
        let mut lineage = Lineage::of(&first.text, self.thread, key);
        (lineage.is_own, seen.holds_text) = (seen.is_own, true);
        self.history.now.lineage = Some(lineage);
    }

    /// Once a text has a passphrase, no step keeps boards that would give it away. They get the
    /// enciphered ones, so that the rest of each step can still be undone.
    fn keep_secret(&mut self) {
        if self.key == Lineage::NO_KEY {
            self.secret = None;
        } else if self.message.draft.is_some() {
            self.secret = self.lineage().or(self.secret);
        }
        let Some(secret) = self.secret else { return };
        let is_cover =
            |lineage: Lineage| (lineage.thread, lineage.key) == (secret.thread, secret.key);
        let cover = Some(self.now()).filter(|now| now.lineage.is_some_and(is_cover)).cloned();
        let waiting: Vec<Work> = self.now().work.others.iter().cloned().map(Work::from).collect();
        self.history.rewrite(|step| {
            // Another stage's text may begin alike, and is meant to stay as it is.
            let is_waiting = || waiting.iter().any(|other| other.carries_as(&step.work));
            step.lineage.filter(|lineage| lineage.betrays(secret) && !is_waiting())?;
            let mut covered = step.clone();
            let hidden =
                cover.as_ref().map_or(Hidden::Boards(Vec::new()), |cover| cover.work.hidden());
            covered.replace(|work| work.hold(hidden));
            covered.lineage = cover.as_ref().map_or(step.lineage, |cover| cover.lineage);
            (covered != *step).then(|| {
                self.betrayers.push(step.work.clone());
                covered
            })
        });
        let (betrayers, cover) = (&self.betrayers, cover.as_ref().map(|cover| &cover.work));
        self.history.rewrite(|step| {
            let mut covered = Some(step).filter(|step| !step.work.others.is_empty())?.clone();
            covered.work.cover_stages(betrayers, cover);
            (covered != *step).then_some(covered)
        });
    }
}

#[cfg(all(test, not(target_family = "wasm")))]
mod tests;
