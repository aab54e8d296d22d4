//! Puts the message box's questions to the worker, and brings it the answers.

use chesscode::{message::Repair, verdict::Carriers};
use gloo_timers::future::TimeoutFuture;
use leptos::{prelude::*, reactive::signal::MappedSignal, task::spawn_local};

use super::Editor;
use crate::{
    state::{
        Run, Work,
        message_box::{Event, MessageBox, Question},
    },
    worker::{
        client::{Ticket, ask},
        messages::{Joins, MakePassphrase, Read, Search},
    },
};

/// Milliseconds without a key after which a passphrase, or a text, counts as typed.
const PAUSE: u32 = 600;

#[derive(Clone, Copy)]
pub struct MessageStore {
    editor: Editor,
    pub state: MappedSignal<MessageBox>,
}

impl MessageStore {
    pub fn new(editor: Editor) -> MessageStore {
        let store = MessageStore { editor, state: editor.message };
        let asked = Memo::new(move |_| editor.desk.with(|desk| desk.asked));
        Effect::new(move |earlier: Option<Ticket>| {
            earlier.iter().for_each(Ticket::cancel);
            store.put(asked.get())
        });
        store
    }

    pub fn send(self, event: Event) {
        let may_write =
            !matches!(event, Event::Read(_) | Event::Searched(_) | Event::PassphraseTyped(_));
        if self.editor.desk.try_update(|desk| desk.send(event)).is_some() && may_write {
            self.editor.clear_traces();
        }
    }

    /// Shows a classic message as the first state, which undo cannot go behind. It needs no worker.
    pub fn show_sample(self, text: &str) {
        self.send(Event::Typed(text.to_owned()));
        self.editor.desk.write().forget_history();
    }

    /// The job that reads the work as it is.
    pub fn reading(self) -> Read {
        let state = self.state.read_untracked();
        Read { carriers: state.seen.carriers.clone(), passphrase: state.passphrase.clone() }
    }

    fn put(self, number: u32) -> Ticket {
        let (ticket, question) = (Ticket::default(), self.state.read_untracked().question.clone());
        let Some(question) = question else { return ticket };
        let (own, read) = (ticket.clone(), self.reading());
        spawn_local(async move {
            // Each writing under a passphrase derives a key, which takes too long for every key press.
            if question == Question::Proofread
                || matches!(&question, Question::Encode(_) if !read.passphrase.is_empty())
            {
                TimeoutFuture::new(PAUSE).await;
            }
            let answer = match question {
                _ if own.is_cancelled() => return,
                Question::Encode(writing) => {
                    Event::Encoded(ask(&writing, &own).await.and_then(|encoded| encoded))
                }
                Question::Read | Question::Proofread => Event::Read(ask(&read, &own).await),
                Question::Search => Event::Searched(search(read, &own).await),
            };
            if self.editor.desk.try_with_untracked(|desk| desk.asked) == Some(number) {
                self.send(answer);
            }
        });
        ticket
    }

    /// Whether what has just come is a further part of the message, to be added and not to replace it.
    pub async fn is_joined_by(self, new: Carriers, run: Run) -> bool {
        let carriers = untrack(|| self.editor.with_base(run, Work::carriers));
        let is_empty = carriers.games.is_empty()
            && carriers.boards.iter().all(|board| board.pieces().next().is_none());
        // While a field is typed in, the verdict is not about the work that it started from.
        let may_lack = self
            .state
            .with_untracked(|state| state.verdict.is_incomplete() || state.seen.is_reading);
        !is_empty
            && may_lack
            && ask(&Joins(Read { carriers, ..self.reading() }, new), &Ticket::default()).await
                == Ok(true)
    }

    pub fn type_passphrase(self, text: String) {
        self.send(Event::PassphraseTyped(text.clone()));
        spawn_local(async move {
            TimeoutFuture::new(PAUSE).await;
            if self.state.try_with_untracked(|state| {
                state.typed_passphrase == text && state.passphrase != text
            }) == Some(true)
            {
                self.send(Event::PassphraseEntered);
            }
        });
    }

    pub async fn make_passphrase(self) -> Result<(), String> {
        self.send(Event::PassphraseTyped(ask(&MakePassphrase, &Ticket::default()).await??));
        self.send(Event::PassphraseEntered);
        Ok(())
    }

    pub fn accept(self, repair: &Repair) {
        self.editor.desk.write().accept(repair);
        self.editor.say(&format!("Done: {}.", repair.advice));
    }
}

async fn search(
    Read { carriers, passphrase }: Read,
    ticket: &Ticket,
) -> Result<Vec<Repair>, String> {
    let mut job = Search { boards: Some(carriers), passphrase };
    loop {
        match ask(&job, ticket).await? {
            Some(offers) => return Ok(offers),
            None => job.boards = None,
        }
    }
}
