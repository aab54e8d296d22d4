//! The passphrase, and the ways to make a puzzle.

use leptos::prelude::*;

use crate::{
    components::widgets::{Announcement, Button, Checkbox, Field, Hint},
    state::{
        Work,
        message_box::{Event, Question},
    },
    stores::{MessageStore, Studio, address, sentence},
};

#[component]
pub fn Passphrase() -> impl IntoView {
    let (message, is_shown) = (expect_context::<MessageStore>(), RwSignal::new(false));
    let is_working = move || {
        let state = message.state.read();
        state.draft.is_some()
            && (state.typed_passphrase != state.passphrase
                || matches!(state.question, Some(Question::Encode(_))))
    };
    view! {
        <div class="row passphrase">
            <Field
                label="Passphrase"
                kind=move || if is_shown.get() { "text" } else { "password" }
                value=move || message.state.read().typed_passphrase.clone()
                on_input=move |text| message.type_passphrase(text)
                on_enter=move |()| message.send(Event::PassphraseEntered)
                attributes=[("placeholder", "Several unrelated words")]
            />
            <Checkbox name="Show" checked=is_shown on_change=move |()| is_shown.update(|shown| *shown ^= true) />
        </div>
        <Announcement class="hint" text=move || if is_working() { "Working…" } else { "" } />
        <Hint text="For Dense, Natural and Game; it is never stored. It hides the text but not its exact compressed length, and anyone \
            with the board can try guesses, so make it long. Without one, no scheme is encryption." />
    }
}

#[component]
pub fn PuzzleActions() -> impl IntoView {
    let (studio, message) = (expect_context::<Studio>(), expect_context::<MessageStore>());
    let enabled = Signal::derive(move || !message.is_stale.get());
    let copy = move |()| match address::link(&Work { puzzle: true, ..studio.work() }) {
        Ok(link) => studio.copy("the puzzle link", &link),
        Err(error) => studio.notices.show(&sentence(&error)),
    };
    view! {
        <div class="row">
            <Button name="Copy puzzle link" enabled on_press=copy />
            <Button name="Printable sheet" enabled on_press=move |()| message.sheet_open.set(true) />
        </div>
        <Hint text="The link shows the boards or the game, and the answer only on request. The sheet has the answer on a page of its own." />
    }
}
