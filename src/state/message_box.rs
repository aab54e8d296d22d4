//! The message box as a state machine: events in, commands out.
//!
//! It has one question open at most. A new one replaces it, and the page then drops the old answer.

use chesscode::{
    Models,
    board::Document,
    game::Game,
    message::{self, Capacity, EncodeError, Key, Medium, Repair, Scheme, classic},
};
use serde::{Deserialize, Serialize};

use super::reading::{Carrier, Reading, Verdict};

/// Boards or games that hold a text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Written {
    Boards(Vec<Document>),
    Games(Vec<Game>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Writing {
    pub text: String,
    pub scheme: Scheme,
    pub passphrase: String,
    /// How many positions or games to pass over.
    pub skip: usize,
}

pub type Encoded = Result<(Written, Option<Capacity>), String>;

impl Writing {
    pub fn encode(&self, key: Option<&Key>, models: Models) -> Encoded {
        let written = match self.scheme.medium() {
            Medium::Boards => message::encode_alternative(&self.text, self.scheme, key, self.skip)
                .map(Written::Boards),
            Medium::Games => message::encode_games(&self.text, self.scheme, key, self.skip, models)
                .map(Written::Games),
        };
        Ok((
            written.map_err(|error| error.to_string())?,
            message::capacity(&self.text, self.scheme),
        ))
    }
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
    Show(Written),
    /// In place of any open question. `None` only withdraws that.
    Ask(Option<Question>),
}

/// How the work stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sight {
    pub carrier: Carrier,
    /// Whether it is a puzzle whose answer has not been asked for.
    pub is_hidden: bool,
    /// Whether it was read from a picture, and some squares are in doubt.
    pub is_doubtful: bool,
    /// Whether the user is entering boards to read them.
    pub is_reading: bool,
    /// Counts the times that the work was replaced as a whole.
    pub start: usize,
}

#[derive(Clone, Debug)]
pub enum Event {
    Seen(Sight),
    Typed(String),
    /// Text that the board did not hold before a reload.
    Restored(String),
    Chose(Scheme),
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
    Encoded(Encoded),
    Read(Result<Verdict, String>),
    Searched(Result<Vec<Repair>, String>),
}

/// Whether the board holds the text that was typed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Progress {
    Pending,
    Written,
    Refused(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MessageBox {
    pub scheme: Scheme,
    pub sight: Sight,
    /// What the user typed, for as long as it is theirs to see.
    pub draft: Option<(String, Progress)>,
    /// Text that the board never held, from before the work was replaced.
    pub set_aside: Option<String>,
    pub typed_passphrase: String,
    pub passphrase: String,
    /// Once there has been a passphrase, no text is stored.
    pub has_had_passphrase: bool,
    pub verdict: Verdict,
    pub has_failed_to_read: bool,
    /// The question that is open.
    pub question: Option<Question>,
    /// The other reading that a reader of the draft's board would be shown first.
    pub rival: Option<(Scheme, String)>,
    skip: usize,
}

const NOT_WRITTEN: &str = "this text is not on the board";

impl MessageBox {
    /// A box that has not seen the work yet.
    pub fn new(scheme: Scheme) -> MessageBox {
        MessageBox {
            scheme,
            sight: Sight {
                carrier: Carrier::Boards(Vec::new()),
                is_hidden: false,
                is_doubtful: false,
                is_reading: false,
                start: 0,
            },
            draft: None,
            set_aside: None,
            typed_passphrase: String::new(),
            passphrase: String::new(),
            has_had_passphrase: false,
            verdict: Verdict::default(),
            has_failed_to_read: false,
            question: None,
            rival: None,
            skip: 0,
        }
    }

    pub fn text(&self) -> &str {
        self.draft.as_ref().map_or(self.verdict.text(), |(text, _)| text)
    }

    /// Whether the boards hold a text, or part of one, or may.
    pub fn has_message(&self) -> bool {
        let is_doubtful_text = self.sight.is_doubtful && !self.verdict.guesses.is_empty();
        !self.text().is_empty() || self.verdict.is_incomplete || is_doubtful_text
    }

    pub fn error(&self) -> Option<&str> {
        if let Some((_, Progress::Refused(why))) = &self.draft { Some(why) } else { None }
    }

    /// Whether text that was not written might be if it is tried again as it is.
    pub fn may_succeed_now(&self) -> bool {
        self.error().is_some_and(|why| why == NOT_WRITTEN || self.scheme != Scheme::Classic)
    }

    /// Whether the board is not the message that the box shows, and so must not be passed on.
    pub fn is_stale(&self) -> bool {
        let is_plain = self.verdict.is_plain
            || !self.passphrase.is_empty() && self.question == Some(Question::Read);
        self.typed_passphrase != self.passphrase
            || self.draft.as_ref().map_or(is_plain, |(_, progress)| *progress != Progress::Written)
    }

    /// Text that would be lost with the page.
    pub fn unwritten(&self) -> Option<&str> {
        self.error().map(|_| self.text()).or(self.set_aside.as_deref())
    }

    pub fn handle(&mut self, event: Event) -> Vec<Command> {
        match event {
            Event::Seen(sight) => return self.see(sight),
            Event::Typed(text) => {
                self.skip = 0;
                return self.write(text);
            }
            Event::Restored(text) => {
                let why = classic::encode(&text)
                    .err()
                    .filter(|_| self.scheme == Scheme::Classic)
                    .map(|error| error.to_string());
                self.draft =
                    Some((text, Progress::Refused(why.unwrap_or_else(|| NOT_WRITTEN.to_owned()))));
                return self.ask(None);
            }
            Event::Chose(scheme) => return self.choose(scheme),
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
                return if self.draft.is_some() { self.rewrite() } else { self.read() };
            }
            Event::Search => return self.ask(Some(Question::Search)),
            Event::Encoded(encoded) => return self.take_encoded(encoded),
            Event::Read(verdict) => return self.take_verdict(verdict),
            Event::Searched(offers) => self.take_offers(offers),
        }
        Vec::new()
    }

    fn ask(&mut self, question: Option<Question>) -> Vec<Command> {
        (self.question, self.has_failed_to_read) = (question.clone(), false);
        vec![Command::Ask(question)]
    }

    fn see(&mut self, sight: Sight) -> Vec<Command> {
        let old = std::mem::replace(&mut self.sight, sight);
        let is_fresh = old.start != self.sight.start;
        if !is_fresh
            && (&old.carrier, old.is_hidden, old.is_doubtful)
                == (&self.sight.carrier, self.sight.is_hidden, self.sight.is_doubtful)
        {
            return Vec::new();
        }
        match self.draft.take() {
            Some((text, Progress::Pending | Progress::Refused(_))) if is_fresh => {
                self.set_aside = Some(text)
            }
            Some((text, Progress::Pending)) => {
                self.draft = Some((text, Progress::Refused(NOT_WRITTEN.to_owned())))
            }
            draft => self.draft = draft.filter(|(_, progress)| *progress != Progress::Written),
        }
        self.read()
    }

    fn read(&mut self) -> Vec<Command> {
        let is_wanted = self.draft.is_none() && !self.sight.is_hidden;
        let (verdict, may_hold_more) =
            if is_wanted { Verdict::at_a_glance(&self.sight.carrier) } else { Default::default() };
        (self.verdict, self.rival) = (self.trusted(verdict), None);
        self.ask(may_hold_more.then_some(Question::Read))
    }

    /// Classic has no check, so what it makes of a doubtful picture is only a guess.
    fn trusted(&self, mut verdict: Verdict) -> Verdict {
        let is_guess =
            |reading: &mut Reading| self.sight.is_doubtful && reading.scheme == Scheme::Classic;
        let guesses: Vec<Reading> = verdict.readings.extract_if(.., is_guess).collect();
        verdict.guesses.extend(guesses.into_iter().filter(|_| verdict.readings.is_empty()));
        verdict
    }

    /// Shows another reading of the same boards if there is one, and otherwise writes the text anew.
    fn choose(&mut self, scheme: Scheme) -> Vec<Command> {
        self.scheme = scheme;
        match self.verdict.readings.iter().position(|reading| reading.scheme == scheme) {
            _ if self.draft.is_some() => self.rewrite(),
            Some(place) => {
                self.verdict.readings[..=place].rotate_right(1);
                self.verdict.capacity = None;
                Vec::new()
            }
            None if self.sight.is_reading => Vec::new(),
            None => self.rewrite(),
        }
    }

    fn rewrite(&mut self) -> Vec<Command> {
        if self.text().is_empty() { Vec::new() } else { self.write(self.text().to_owned()) }
    }

    fn write(&mut self, text: String) -> Vec<Command> {
        let board = match self.scheme {
            _ if text.is_empty() => Some(Ok(Document::default())),
            Scheme::Classic if self.passphrase.is_empty() => Some(classic::encode(&text)),
            Scheme::Classic => Some(Err(EncodeError::NoPassphrase)),
            _ => None,
        };
        let writing = Writing {
            text: text.clone(),
            scheme: self.scheme,
            passphrase: self.passphrase.clone(),
            skip: self.skip,
        };
        (self.draft, self.rival) = (Some((text, Progress::Pending)), None);
        self.verdict = Verdict { capacity: self.verdict.capacity, ..Verdict::default() };
        match board {
            Some(board) => self.take_encoded(
                board
                    .map(|board| (Written::Boards(vec![board]), None))
                    .map_err(|error| error.to_string()),
            ),
            None => self.ask(Some(Question::Encode(writing))),
        }
    }

    /// Bad text leaves the boards alone.
    fn take_encoded(&mut self, encoded: Encoded) -> Vec<Command> {
        let Some((text, progress)) = &mut self.draft else { return self.ask(None) };
        let (written, capacity) = match encoded {
            Ok(encoded) => encoded,
            Err(why) => {
                *progress = Progress::Refused(why);
                return self.ask(None);
            }
        };
        *progress = Progress::Written;
        // Only a board of few pieces passes for one of another scheme.
        let is_sparse = matches!(&written, Written::Boards(boards) if boards.len() == 1 && boards[0].diagram.pieces().count() <= 12);
        let question = (is_sparse && !text.is_empty()).then_some(Question::Proofread);
        self.verdict.capacity = capacity;
        self.sight.carrier = match &written {
            Written::Boards(boards) => {
                Carrier::Boards(boards.iter().map(|board| board.diagram.clone()).collect())
            }
            Written::Games(games) => Carrier::Games(games[..].into()),
        };
        [vec![Command::Show(written)], self.ask(question)].concat()
    }

    fn take_verdict(&mut self, verdict: Result<Verdict, String>) -> Vec<Command> {
        match (self.question.take(), verdict) {
            (Some(Question::Proofread), verdict) => {
                let first = verdict.ok().and_then(|verdict| verdict.readings.into_iter().next());
                self.rival = first
                    .filter(|first| first.scheme != self.scheme)
                    .map(|first| (first.scheme, first.content.unwrap_or_default()));
            }
            (_, Err(why)) => {
                self.has_failed_to_read = true;
                self.verdict.problem = format!("only classic could be tried: {why}");
                self.verdict.is_plain =
                    !self.passphrase.is_empty() && !self.verdict.readings.is_empty();
            }
            (_, Ok(verdict)) => {
                let verdict = self.trusted(verdict);
                self.scheme = verdict.readings.first().map_or(self.scheme, |first| first.scheme);
                self.verdict = verdict;
            }
        }
        if self.verdict.can_search && self.sight.is_reading {
            self.ask(Some(Question::Search))
        } else {
            Vec::new()
        }
    }

    fn take_offers(&mut self, offers: Result<Vec<Repair>, String>) {
        self.question = None;
        match offers {
            Ok(offers) if offers.is_empty() => {
                self.verdict.problem += ". No single slip explains it"
            }
            Ok(offers) => self.verdict.offers = offers,
            Err(why) => return self.verdict.problem = why,
        }
        self.verdict.can_search = false;
    }
}

#[cfg(test)]
mod tests;
