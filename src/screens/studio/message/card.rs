//! The card that holds the message box.

use chesscode::{
    message::{DecodeError, Medium, Scheme},
    wording::excerpt,
};
use leptos::prelude::*;

use super::{
    meter::Meter,
    options::{Options, Passphrase},
};
use crate::{
    components::{
        offers::{Findings, Offer, Remedy},
        widgets::{Announcement, Button, Choice, Disclosure, Field},
    },
    screens::studio::maker::PuzzleMaker,
    state::message_box::{Event, MessageBox},
    stores::{Editor, Landmarks, MessageStore, Panels, Popup, sentence},
};

/// How a message may look, and the scheme that follows from it. None is auto.
const LOOKS: [(&str, Option<Scheme>); 4] = [
    ("Scattered pieces", None),
    ("A real position", Some(Scheme::Natural)),
    ("A game", Some(Scheme::Game)),
    ("On a real board", Some(Scheme::Tabletop)),
];

#[component]
fn Look() -> impl IntoView {
    let message = expect_context::<MessageStore>();
    let chosen = Memo::new(move |_| match message.state.read().choice {
        Some(Scheme::Natural) => 1,
        Some(scheme) if scheme.medium() == Medium::Games => 2,
        Some(Scheme::Tabletop) => 3,
        _ => 0,
    });
    view! {
        <div class="row look">
            <span class="hint" aria-hidden="true">"How it looks"</span>
            <Choice
                name="How the message should look"
                options=LOOKS.map(|(name, _)| name)
                chosen
                on_choose=move |place: usize| message.send(Event::Chose(LOOKS[place].1))
            />
        </div>
    }
}

/// The error, the findings, and what can be done about them.
#[component]
fn MessageState() -> impl IntoView {
    let (message, editor) = (expect_context::<MessageStore>(), expect_context::<Editor>());
    let (landmarks, panels) = (expect_context::<Landmarks>(), expect_context::<Panels>());
    let set_aside = Memo::new(move |_| message.state.read().set_aside.clone());
    let aside = move |text: String| {
        view! {
            <Offer text=format!("Your text “{}” never reached the board.", excerpt(&text))>
                <Remedy name="Put it back" event=Event::TakeBack applies=|_| true />
                <Remedy name="Forget it" event=Event::Discard applies=|state| state.error().is_none() />
            </Offer>
        }
    };
    let lacks_a_board = move || {
        message
            .state
            .with(|state| state.verdict.is_incomplete() && state.seen.carriers.boards.len() == 1)
    };
    let another = move |name, scheme| {
        view! {
            <Show when=move || message.state.with(|state| state.scheme == scheme && !state.text().is_empty())>
                <Button name class="small" on_press=move |()| message.send(Event::Another) />
            </Show>
        }
    };
    view! {
        <div id="message-state" class="message-state">
            <Announcement class="error" text=Memo::new(move |_| sentence(message.state.read().error().unwrap_or_default())) />
            <Findings>
                <Meter />
                <Remedy name="Switch to dense" event=Event::Chose(Some(Scheme::Dense)) applies=|state| state.choice == Some(Scheme::Classic) && state.error().is_some() />
                <Remedy name="Try again" event=Event::Rewrite applies=MessageBox::may_succeed_now />
                <Remedy name="Discard this text" event=Event::Discard applies=|state| state.error().is_some() />
                <Remedy name="Write it with the passphrase" event=Event::Rewrite applies=|state| state.verdict.is_plain />
                <Remedy name="Look for a misplaced piece" event=Event::Search applies=|state| state.verdict.can_search && state.question.is_none() />
                {another("Another position", Scheme::Natural)}
                {another("Another game", Scheme::Game)}
                <Show when=move || message.state.with(|state| state.scheme == Scheme::Tabletop && !state.text().is_empty() && state.error().is_none())>
                    <Button name="Set it up" class="small" on_press=move |()| panels.popup.set(Some(Popup::SetUp)) />
                </Show>
                <Show when=lacks_a_board>
                    <Button name="Add a board" class="small" then_focus=landmarks.message_box on_press=move |()| editor.change(None, |work| work.boards.add()) />
                </Show>
            </Findings>
            {move || set_aside.get().map(aside)}
        </div>
    }
}

#[component]
pub fn MessageCard() -> impl IntoView {
    let (message, editor) = (expect_context::<MessageStore>(), expect_context::<Editor>());
    let (panels, landmarks) = (expect_context::<Panels>(), expect_context::<Landmarks>());
    let is_hidden = Memo::new(move |_| editor.with_work(|work| work.puzzle));
    let passphrase_title = Memo::new(move |_| {
        if message.state.read().typed_passphrase.is_empty() {
            "Passphrase"
        } else {
            "Passphrase: on"
        }
        .to_owned()
    });
    let maker_title =
        Memo::new(move |_| match editor.with_work(|work| (work.stage, work.others.len())) {
            (_, 0) => "Make a puzzle".to_owned(),
            (stage, others) => format!("Make a puzzle: stage {} of {}", stage + 1, others + 1),
        });
    let is_locked = Memo::new(move |_| {
        message.state.read().verdict.problem == Some(DecodeError::NeedsPassphrase)
    });
    let passphrase_open = RwSignal::new(false);
    Effect::new(move || _ = is_locked.get().then(|| passphrase_open.set(true)));
    view! {
        <section class="card message">
            <h2>"Your message"</h2>
            <Show when=move || is_hidden.get()>
                <div class="puzzle">
                    <p>"This is a puzzle: a message is hidden here."</p>
                    <Button name="Reveal the answer" class="primary" then_focus=landmarks.message_box on_press=move |()| editor.change(None, |work| work.puzzle = false) />
                </div>
            </Show>
            <Show when=move || !is_hidden.get()>
                <Field
                    label="Message"
                    node_ref=landmarks.message_box
                    value=Memo::new(move |_| message.state.read().text().to_owned())
                    on_input=move |text| message.send(Event::Typed(text))
                    invalid=move || message.state.read().error().is_some()
                    attributes=[("rows", "1"), ("placeholder", "Type a message to hide in the board"), ("aria-describedby", "message-state")]
                />
                <Look />
                <MessageState />
                <div class="extras">
                    <Disclosure title=passphrase_title open=passphrase_open><Passphrase /></Disclosure>
                    <Disclosure title=maker_title open=panels.puzzle_maker node_ref=landmarks.puzzle_maker><PuzzleMaker /></Disclosure>
                    <Disclosure title="Schemes"><Options /></Disclosure>
                </div>
            </Show>
        </section>
    }
}
