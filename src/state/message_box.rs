//! The message box as a state machine: events in, commands out.
//!
//! It has one question open at most. A new one replaces it, and the page then drops the old answer.

use chesscode::{
    board::Document,
    message::{
        Capacity, DecodeError, EncodeError, Encoded, Hidden, Message, Reader, Repair, Scheme,
        Writer, classic,
    },
    verdict::{Carriers, Verdict},
};
use serde::{Deserialize, Serialize};

use super::{Withheld, work::have_same_moves};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Writing {
    pub text: String,
    pub scheme: Option<Scheme>,
    pub passphrase: String,
    pub boards: Option<usize>,
    /// How many positions or games to pass over.
    pub skip: usize,
}

pub type Outcome = Result<Encoded, String>;

impl Writing {
    pub fn encode(&self, Reader { key, models }: Reader) -> Outcome {
        let writer =
            Writer { scheme: self.scheme, key, boards: self.boards, skip: self.skip, models };
        writer.write(&self.text).map_err(|error| error.to_string())
    }

    /// What needs no table, and so no worker.
    fn encode_at_once(&self) -> Option<Outcome> {
        let is_plain = self.passphrase.is_empty() && self.boards.is_none();
        let board = match self.scheme {
            _ if self.text.is_empty() => {
                let scheme = self.scheme.unwrap_or(Scheme::Classic);
                return Some(Ok(Encoded { scheme, ..Encoded::classic(Document::default()) }));
            }
            None if is_plain => Ok(classic::encode_exactly(&self.text)?),
            Some(Scheme::Classic) if is_plain => classic::encode(&self.text),
            Some(Scheme::Classic) => Err(EncodeError::NoPassphrase(Scheme::Classic)),
            _ => return None,
        };
        Some(board.map(Encoded::classic).map_err(|error| error.to_string()))
    }
}

/// Whether a choice, of which none is auto, can lead to a scheme.
fn allows(choice: Option<Scheme>, scheme: Scheme) -> bool {
    choice.map_or(matches!(scheme, Scheme::Classic | Scheme::Dense), |chosen| chosen == scheme)
}

/// What the worker is asked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Question {
    Encode(Writing),
    Read,
    /// What a reader would see first. It is asked after a pause, so that typing does not wait for it.
    Proofread,
    Search,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    Show(Hidden),
    /// The open question has been replaced or withdrawn.
    Ask,
}

/// How the work stands.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Snapshot {
    pub carriers: Carriers,
    /// Whether it is a puzzle whose answer has not been asked for.
    pub is_hidden: bool,
    /// Whether it was read from a picture, and some squares are in doubt.
    pub is_doubtful: bool,
    /// Whether the user is entering boards to read them.
    pub is_reading: bool,
    /// Whether it is known to hold a text, under whichever passphrase.
    pub holds_text: bool,
    /// Whether that text was written in this tab.
    pub is_own: bool,
    /// Counts the times that the work was replaced as a whole.
    pub start: usize,
}

#[derive(Clone, Debug)]
pub enum Event {
    Seen(Snapshot),
    Typed(String),
    /// Text that the board did not hold before a reload.
    Restored(String),
    /// A scheme, or none for auto.
    Chose(Option<Scheme>),
    /// A number of boards, or none for as few as can be.
    Spread(Option<usize>),
    /// Writes the text that is shown again.
    Rewrite,
    Another,
    /// Reads again after the worker has failed.
    Reread,
    /// Gives up text that the board does not hold.
    Discard,
    /// Takes back the text that was set aside.
    TakeBack,
    PassphraseTyped(String),
    PassphraseEntered,
    Search,
    Encoded(Outcome),
    Read(Result<Verdict, String>),
    Searched(Result<Vec<Repair>, String>),
}

/// Why the box has less to say than it might. A failure has the worker's words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Setback {
    ReadFailed(String),
    SearchFailed(String),
    NoSlipFound,
}

/// Whether the board holds the text that was typed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Progress {
    Pending,
    Written,
    Refused(String),
    /// Nothing is wrong with the text, but the board has changed under it.
    Overtaken,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MessageBox {
    /// The scheme for the next text, or none for auto.
    pub choice: Option<Scheme>,
    /// The scheme of the text that is shown.
    pub scheme: Scheme,
    /// The boards to spread a text over.
    pub spread: Option<usize>,
    pub seen: Snapshot,
    /// What the user typed, for as long as it is theirs to see.
    pub draft: Option<(String, Progress)>,
    /// Text that the board never held, from before the work was replaced.
    pub set_aside: Option<String>,
    pub typed_passphrase: String,
    pub passphrase: String,
    /// Once there has been a passphrase, no text is stored.
    pub has_had_passphrase: bool,
    pub verdict: Verdict,
    /// How much of a board the text takes.
    pub capacity: Option<Capacity>,
    /// What the verdict lacks.
    pub setback: Option<Setback>,
    /// The question that is open.
    pub question: Option<Question>,
    /// The other reading that a reader of the draft's board would be shown first.
    pub rival: Option<(Scheme, String)>,
    skip: usize,
}

impl MessageBox {
    /// A box that has not seen the work yet.
    pub fn new(choice: Option<Scheme>) -> MessageBox {
        MessageBox { choice, scheme: choice.unwrap_or_default(), ..MessageBox::default() }
    }

    pub fn text(&self) -> &str {
        let read = self.verdict.messages.first().map_or("", |first| &first.text);
        self.draft.as_ref().map_or(read, |(text, _)| text)
    }

    /// Whether the boards hold a text, or part of one, or may.
    pub fn has_message(&self) -> bool {
        let is_doubtful_text = self.seen.is_doubtful && !self.verdict.guesses.is_empty();
        !self.text().is_empty()
            || self.verdict.is_incomplete()
            || self.verdict.is_locked()
            || is_doubtful_text
    }

    pub fn error(&self) -> Option<&str> {
        match &self.draft.as_ref()?.1 {
            Progress::Refused(why) => Some(why),
            Progress::Overtaken => Some("this text is not on the board"),
            Progress::Pending | Progress::Written => None,
        }
    }

    /// Whether text that was not written might be if it is tried again as it is.
    pub fn may_succeed_now(&self) -> bool {
        matches!(self.draft, Some((_, Progress::Overtaken)))
            || self.error().is_some() && self.choice != Some(Scheme::Classic)
    }

    /// Why the board must not be passed on, if it is not the message that the box shows.
    pub fn withheld(&self) -> Option<Withheld> {
        let has_passphrase = !self.passphrase.is_empty();
        let is_unopened = self.verdict.problem == Some(DecodeError::WrongPassphrase)
            || has_passphrase
                && self.seen.holds_text
                && self.text().is_empty()
                && !self.seen.is_hidden;
        match &self.draft {
            _ if self.typed_passphrase != self.passphrase => Some(Withheld::Unwritten),
            Some((_, progress)) => (*progress != Progress::Written).then_some(Withheld::Unwritten),
            None if has_passphrase && self.is_being_read() => Some(Withheld::Unwritten),
            None => (self.verdict.is_plain || is_unopened).then_some(Withheld::OtherPassphrase),
        }
    }

    pub fn is_being_read(&self) -> bool {
        self.question == Some(Question::Read)
    }

    /// Whether the box has text that the board does not hold, or not yet.
    pub fn is_unwritten(&self) -> bool {
        self.draft.as_ref().is_some_and(|(_, progress)| *progress != Progress::Written)
    }

    /// Text that would be lost with the page.
    pub fn unwritten(&self) -> Option<&str> {
        self.is_unwritten().then(|| self.text()).or(self.set_aside.as_deref())
    }

    /// Whether what is there may be a message that has a passphrase.
    pub fn may_need_passphrase(&self) -> bool {
        use DecodeError::{CheckFails, Further, NeedsPassphrase, NoMessage, WrongPassphrase};
        match &self.verdict.problem {
            Some(Further(problem)) => matches!(**problem, NeedsPassphrase | WrongPassphrase),
            problem => matches!(
                problem,
                Some(NeedsPassphrase | WrongPassphrase | NoMessage { .. } | CheckFails { .. })
            ),
        }
    }

    pub fn handle(&mut self, event: Event) -> Vec<Command> {
        match event {
            Event::Seen(seen) => return self.see(seen),
            Event::Typed(text) => {
                self.skip = 0;
                return self.write(text);
            }
            Event::Restored(text) => {
                let why = classic::encode(&text)
                    .err()
                    .filter(|_| self.choice == Some(Scheme::Classic))
                    .map(|error| error.to_string());
                self.draft = Some((text, why.map_or(Progress::Overtaken, Progress::Refused)));
                return self.ask(None);
            }
            Event::Chose(choice) => return self.choose(choice),
            Event::Spread(boards) => {
                self.spread = boards;
                return self.rewrite();
            }
            Event::Rewrite => return self.rewrite(),
            Event::Reread => return self.read(),
            Event::Another => {
                self.skip += 1;
                return self.rewrite();
            }
            Event::Discard if self.error().is_none() => self.set_aside = None,
            Event::Discard => {
                self.draft = None;
                return self.read();
            }
            Event::TakeBack => {
                return self.set_aside.take().map_or(Vec::new(), |text| self.write(text));
            }
            Event::PassphraseTyped(text) => {
                (self.typed_passphrase, self.has_had_passphrase) = (text, true)
            }
            Event::PassphraseEntered if self.passphrase == self.typed_passphrase => {}
            Event::PassphraseEntered => {
                self.passphrase.clone_from(&self.typed_passphrase);
                // Only a writer's board is enciphered anew. A reader's is read anew.
                let is_writer = self.draft.is_some() || self.seen.is_own && !self.text().is_empty();
                return if is_writer { self.rewrite() } else { self.read() };
            }
            Event::Search => return self.ask(Some(Question::Search)),
            Event::Encoded(encoded) => return self.take_encoded(encoded),
            Event::Read(verdict) => return self.take_verdict(verdict),
            Event::Searched(offers) => self.take_offers(offers),
        }
        Vec::new()
    }

    fn ask(&mut self, question: Option<Question>) -> Vec<Command> {
        (self.question, self.setback) = (question, None);
        vec![Command::Ask]
    }

    fn see(&mut self, seen: Snapshot) -> Vec<Command> {
        let old = std::mem::replace(&mut self.seen, seen);
        let is_fresh = old.start != self.seen.start;
        if !is_fresh
            && old.carriers.boards == self.seen.carriers.boards
            && have_same_moves(&old.carriers.games, &self.seen.carriers.games)
            && (old.is_hidden, old.is_doubtful) == (self.seen.is_hidden, self.seen.is_doubtful)
        {
            return Vec::new();
        }
        match self.draft.take() {
            Some((text, progress)) if is_fresh && progress != Progress::Written => {
                self.set_aside = Some(text)
            }
            Some((text, Progress::Pending)) => self.draft = Some((text, Progress::Overtaken)),
            draft => self.draft = draft.filter(|(_, progress)| *progress != Progress::Written),
        }
        self.read()
    }

    fn read(&mut self) -> Vec<Command> {
        let is_wanted = self.draft.is_none() && !self.seen.is_hidden;
        let (verdict, may_hold_more) =
            if is_wanted { Verdict::at_a_glance(&self.seen.carriers) } else { Default::default() };
        (self.verdict, self.capacity, self.rival) = (self.trusted(verdict), None, None);
        self.scheme = self.verdict.messages.first().map_or(self.scheme, |first| first.scheme);
        self.ask(may_hold_more.then_some(Question::Read))
    }

    /// Classic has no check, so what it makes of a doubtful picture is only a guess.
    fn trusted(&self, mut verdict: Verdict) -> Verdict {
        let is_guess =
            |reading: &mut Message| self.seen.is_doubtful && reading.scheme == Scheme::Classic;
        let guesses: Vec<Message> = verdict.messages.extract_if(.., is_guess).collect();
        verdict.guesses.extend(guesses.into_iter().filter(|_| verdict.messages.is_empty()));
        verdict
    }

    /// Shows another reading of the same boards if there is one, and otherwise writes the text anew.
    fn choose(&mut self, choice: Option<Scheme>) -> Vec<Command> {
        (self.choice, self.scheme) = (choice, choice.unwrap_or_default());
        match self.verdict.messages.iter().position(|reading| allows(choice, reading.scheme)) {
            _ if self.draft.is_some() => self.rewrite(),
            Some(place) => {
                self.verdict.messages[..=place].rotate_right(1);
                self.follow_reading();
                Vec::new()
            }
            None if self.seen.is_reading => Vec::new(),
            None => self.rewrite(),
        }
    }

    fn rewrite(&mut self) -> Vec<Command> {
        if self.text().is_empty() { Vec::new() } else { self.write(self.text().to_owned()) }
    }

    /// Whether the choice can spread a text over boards.
    pub fn can_spread(&self) -> bool {
        self.choice.is_none_or(Scheme::spreads)
    }

    fn writing(&self, text: String) -> Writing {
        let (scheme, passphrase) = (self.choice, self.passphrase.clone());
        Writing {
            text,
            scheme,
            passphrase,
            boards: self.spread.filter(|_| self.can_spread()),
            skip: self.skip,
        }
    }

    fn write(&mut self, text: String) -> Vec<Command> {
        let writing = self.writing(text.clone());
        (self.draft, self.rival) = (Some((text, Progress::Pending)), None);
        self.verdict = Verdict::default();
        match writing.encode_at_once() {
            Some(outcome) => self.take_encoded(outcome),
            None => self.ask(Some(Question::Encode(writing))),
        }
    }

    /// Bad text leaves the boards alone.
    fn take_encoded(&mut self, encoded: Outcome) -> Vec<Command> {
        let Some((text, progress)) = &mut self.draft else { return self.ask(None) };
        let Encoded { scheme, hidden: written, capacity } = match encoded {
            Ok(encoded) => encoded,
            Err(why) => {
                *progress = Progress::Refused(why);
                return self.ask(None);
            }
        };
        *progress = Progress::Written;
        // Only a board of few pieces passes for one of another scheme.
        let is_sparse = matches!(&written, Hidden::Boards(boards) if boards.len() == 1 && boards[0].diagram.pieces().count() <= 12);
        let question = (is_sparse && !text.is_empty()).then_some(Question::Proofread);
        (self.scheme, self.capacity) = (scheme, capacity);
        (self.seen.carriers, self.seen.is_doubtful) = (written.clone().into(), false);
        [vec![Command::Show(written)], self.ask(question)].concat()
    }

    /// An edit of a text that was read keeps its scheme and its boards. A classic board leaves auto
    /// on, so that nobody is held to classic without having asked for it.
    fn follow_reading(&mut self) {
        let Some(first) = self.verdict.messages.first() else { return };
        if !allows(self.choice, first.scheme) {
            self.choice = Some(first.scheme).filter(|&scheme| !allows(None, scheme));
        }
        (self.scheme, self.capacity) = (first.scheme, first.capacity);
        let fits_one = first.capacity.is_some_and(|capacity| capacity.used <= capacity.room);
        self.spread = Some(first.places.len()).filter(|&boards| boards > 1 && fits_one);
    }

    fn take_verdict(&mut self, verdict: Result<Verdict, String>) -> Vec<Command> {
        match (self.question.take(), verdict) {
            (Some(Question::Proofread), verdict) => {
                let rival = verdict.ok().and_then(|verdict| verdict.rival(self.scheme).cloned());
                let text = self.text().to_owned();
                // The worker's auto finds a board that has no rival.
                if self.choice.is_none() && rival.as_ref().is_some_and(|rival| rival.text != text) {
                    self.draft = Some((text.clone(), Progress::Pending));
                    return self.ask(Some(Question::Encode(self.writing(text))));
                }
                self.rival = rival.map(|rival| (rival.scheme, rival.text));
            }
            (_, Err(why)) => {
                self.setback = Some(Setback::ReadFailed(why));
                self.verdict.is_plain =
                    !self.passphrase.is_empty() && !self.verdict.messages.is_empty();
            }
            (_, Ok(verdict)) => {
                self.verdict = self.trusted(verdict);
                self.follow_reading();
            }
        }
        if self.verdict.can_search && self.seen.is_reading {
            self.ask(Some(Question::Search))
        } else {
            Vec::new()
        }
    }

    fn take_offers(&mut self, offers: Result<Vec<Repair>, String>) {
        self.question = None;
        match offers {
            Ok(offers) if offers.is_empty() => self.setback = Some(Setback::NoSlipFound),
            Ok(offers) => self.verdict.offers = offers,
            Err(why) => return self.setback = Some(Setback::SearchFailed(why)),
        }
        self.verdict.can_search = false;
    }
}

#[cfg(test)]
mod tests;
