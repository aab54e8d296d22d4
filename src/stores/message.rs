//! Puts the message box's questions to the worker, and brings it the answers.

use chesscode::{message::Repair, verdict::Carriers};
use gloo_timers::future::TimeoutFuture;
use leptos::{prelude::*, reactive::signal::MappedSignal, task::spawn_local};

use super::Editor;
use crate::{
    state::{
        Desk, Run, Settings, Work,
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
    settings: RwSignal<Settings>,
    pub state: MappedSignal<MessageBox>,
    /// The number of the last question that was put, and its ticket.
    last: StoredValue<(u32, Ticket), LocalStorage>,
}

impl MessageStore {
    pub fn new(editor: Editor) -> MessageStore {
        let last = StoredValue::new_local(Default::default());
        let store =
            MessageStore { editor, settings: expect_context(), state: editor.message, last };
        let asked = Memo::new(move |_| editor.desk.with(|desk| desk.asked));
        Effect::new(move || {
            asked.get();
            spawn_local(async move { _ = store.put_question().await });
        });
        store
    }

    pub fn send(self, event: Event) {
        match event {
            Event::Chose(choice) => self.settings.write().scheme = choice,
            // Ahead of the effects, so that with a quick answer they run once.
            Event::Typed(_) => spawn_local(async move { _ = self.put_question().await }),
            _ => {}
        }
        let may_write =
            !matches!(event, Event::Read(_) | Event::Searched(_) | Event::PassphraseTyped(_));
        if self.editor.update(|desk| desk.send(event)).is_some() && may_write {
            self.editor.clear_traces();
        }
    }

    /// Shows a classic message as the first state, which undo cannot go behind. It needs no worker.
    pub fn show_sample(self, text: &str) {
        self.send(Event::Typed(text.to_owned()));
        self.editor.update(Desk::forget_history);
    }

    /// The job that reads the work as it is.
    pub fn reading(self) -> Read {
        let state = self.state.read_untracked();
        Read { carriers: state.seen.carriers.clone(), passphrase: state.passphrase.clone() }
    }

    /// Withdraws the last question and puts the new one, if there is one.
    async fn put_question(self) -> Option<()> {
        let asked = || self.editor.desk.try_with_untracked(|desk| desk.asked);
        let number = asked().filter(|&number| number != self.last.read_value().0)?;
        let ticket = Ticket::default();
        std::mem::replace(&mut *self.last.write_value(), (number, ticket.clone())).1.cancel();
        let question = self.state.read_untracked().question.clone()?;
        let read = self.reading();
        // Each writing under a passphrase derives a key, which takes too long for every key press.
        if question == Question::Proofread
            || matches!(&question, Question::Encode(_) if !read.passphrase.is_empty())
        {
            TimeoutFuture::new(PAUSE).await;
        }
        let answer = match question {
            _ if ticket.is_cancelled() => return None,
            Question::Encode(writing) => {
                Event::Encoded(ask(&writing, &ticket).await.and_then(|encoded| encoded))
            }
            Question::Read | Question::Proofread => Event::Read(ask(&read, &ticket).await),
            Question::Search => Event::Searched(search(read, &ticket).await),
        };
        (asked() == Some(number)).then(|| self.send(answer))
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
        self.editor.update(|desk| desk.accept(repair));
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
