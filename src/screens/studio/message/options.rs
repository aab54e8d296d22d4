//! What few need: a passphrase, a scheme by name, and a spread over boards.

use chesscode::message::{BOARD_LIMIT, Scheme};
use leptos::{prelude::*, task::spawn_local};

use super::explanation::Explanation;
use crate::{
    components::{
        passphrase::PassphraseField,
        widgets::{Announcement, Button, Disclosure, Hint, Select},
    },
    state::message_box::{Event, Question},
    stores::{MessageStore, Notices, sentence},
};

#[component]
pub fn Passphrase() -> impl IntoView {
    let (message, notices) = (expect_context::<MessageStore>(), expect_context::<Notices>());
    let is_shown = RwSignal::new(false);
    let make = move |()| {
        spawn_local(async move {
            match message.make_passphrase().await {
                Ok(()) => drop(is_shown.try_set(true)),
                Err(why) => notices.show(&sentence(&why)),
            }
        })
    };
    // A passphrase that is in use may be written down nowhere else.
    let can_make = move || {
        message.state.with(|state| state.typed_passphrase.is_empty() && !state.verdict.is_locked())
    };
    let is_working = move || {
        let state = message.state.read();
        state.draft.is_some()
            && (state.typed_passphrase != state.passphrase
                || matches!(state.question, Some(Question::Encode(_))))
    };
    view! {
        <PassphraseField placeholder="Several unrelated words" is_shown />
        <Announcement class="hint" text=move || if is_working() { "Working…" } else { "" } />
        <Show when=can_make><div class="row"><Button name="Make one of five random words" class="small" on_press=make /></div></Show>
        <Hint text="Without a passphrase, anyone with this app can read the message. It is never stored, so write it down. \
            Anyone with the board can try guesses, so make it long." />
    }
}

#[component]
pub fn Options() -> impl IntoView {
    let message = expect_context::<MessageStore>();
    let schemes = Scheme::all().map(|scheme| (scheme.id().to_owned(), scheme.name().to_owned()));
    let schemes = [(String::new(), "Auto".to_owned())].into_iter().chain(schemes);
    let counts = (2..=BOARD_LIMIT).map(|count| (count.to_string(), count.to_string()));
    let counts = Signal::stored(
        [(String::new(), "As few as can be".to_owned())]
            .into_iter()
            .chain(counts)
            .collect::<Vec<_>>(),
    );
    let can_spread = move || message.state.read().can_spread();
    view! {
        <div class="row fields">
            <Select
                name="Scheme"
                options=Signal::stored(schemes.collect::<Vec<_>>())
                chosen=move || message.state.read().choice.map_or("", Scheme::id).to_owned()
                on_choose=move |id: String| message.send(Event::Chose(id.parse().ok()))
            />
            <Show when=can_spread>
                <Select
                    name="Number of boards"
                    options=counts
                    chosen=move || message.state.read().spread.map_or(String::new(), |count| count.to_string())
                    on_choose=move |count: String| message.send(Event::Spread(count.parse().ok()))
                />
            </Show>
        </div>
        <Show when=move || can_spread() && message.state.read().spread.is_some()>
            <Hint text="The message can be read only when all its boards have been found." />
        </Show>
        <Disclosure title="How it works"><Explanation /></Disclosure>
    }
}
