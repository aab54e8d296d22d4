//! The card that holds the message box.

use chesscode::{
    Status,
    message::{Medium, Scheme},
};
use leptos::prelude::*;

use super::{
    meter::Meter,
    outcome::{BOX, MessageOutcome},
};
use crate::{
    components::{
        later::{Later, Part},
        widgets::{Button, Choice, Disclosure, Each, Field, Text, When},
    },
    state::{message_box::Event, reading::Carrier},
    stores::{MessageStore, Studio},
};

const MEDIA: [Medium; 2] = [Medium::Boards, Medium::Games];

fn schemes_in(medium: Medium) -> Vec<Scheme> {
    Scheme::all().filter(|scheme| scheme.medium() == medium).collect()
}

/// Asks for the medium first, and then offers only its schemes.
#[component]
fn SchemeChoice() -> impl IntoView {
    let message = expect_context::<MessageStore>();
    let scheme = move || message.state.read().scheme;
    let medium = Memo::new(move |_| scheme().medium() as usize);
    let schemes = move |()| {
        let medium = MEDIA[medium.get()];
        let choice = view! {
            <Choice
                name="Scheme"
                options={schemes_in(medium).into_iter().map(Scheme::name).collect::<Vec<_>>()}
                chosen=move || schemes_in(medium).iter().position(|&other| other == scheme()).unwrap_or(0)
                on_choose=move |place: usize| message.send(Event::Chose(schemes_in(medium)[place]))
            />
        };
        vec![choice.into_any()]
    };
    // Classic would refuse most of what a game held.
    let enter =
        move |place: usize| message.send(Event::Chose([Scheme::Dense, Scheme::Game][place]));
    view! {
        <div class="row schemes">
            <Choice name="Hide it" options=["In a position", "In a game"] chosen=medium on_choose=enter />
            <Each of=schemes />
        </div>
    }
}

#[component]
pub fn MessageCard() -> impl IntoView {
    let (studio, message) = (expect_context::<Studio>(), expect_context::<MessageStore>());
    let is_hidden = Memo::new(move |_| studio.with_work(|work| work.puzzle));
    let is_open = Signal::derive(move || !is_hidden.get());
    let puzzle = move || {
        if studio.games.read().is_some() {
            "This is a puzzle: the moves hide a message."
        } else {
            "This is a puzzle: the position hides a message."
        }
    };
    let passphrase_title = move || {
        if message.state.read().typed_passphrase.is_empty() {
            "Passphrase"
        } else {
            "Passphrase: on"
        }
    };
    let has_brief = Memo::new(move |_| studio.with_work(|work| work.brief != Default::default()));
    let is_quiet = Memo::new(move |_| {
        let state = message.state.read();
        let has_news = state.has_message()
            || state.unwritten().is_some()
            || !state.typed_passphrase.is_empty();
        !(has_news
            || is_hidden.get()
            || has_brief.get()
            || studio.is_reading.get()
            || studio.wants_message.get())
    });
    let is_full = Signal::derive(move || is_open.get() && !is_quiet.get());
    let lead = Memo::new(move |_| match &message.state.read().sight.carrier {
        _ if message.state.read().text().is_empty() => "",
        Carrier::Games(_) => "These moves are this message:",
        Carrier::Boards(boards) if boards.len() > 1 => "These boards are this message:",
        Carrier::Boards(_) => "This board is this message. Change either one:",
    });
    let placeholder = Memo::new(move |_| {
        match is_quiet.get() && matches!(studio.document.read().status(), Status::Fairy(_)) {
            true => "Messages need an 8×8 board of ordinary pieces",
            false => "Type a message to hide in the board",
        }
    });
    Effect::new(move || {
        let (words, described) =
            (placeholder.get(), if is_full.get() { "message-state" } else { "" });
        let Ok(Some(field)) = document().query_selector(BOX) else { return };
        drop(field.set_attribute("placeholder", words));
        drop(field.set_attribute("aria-describedby", described));
    });
    view! {
        <section class=move || if is_quiet.get() { "card message quiet" } else { "card message" }.to_owned()>
            <div class="card-head">
                <h2>"Message"</h2>
                <When is=is_full><p class="lead"><Text of=move || lead.get().to_owned() /></p></When>
            </div>
            <When is=is_hidden>
                <div class="puzzle">
                    <p>{puzzle()}</p>
                    <Button name="Reveal the answer" class="primary" then_focus=BOX on_press=move |()| studio.change(None, |work| work.puzzle = false) />
                </div>
            </When>
            <When is=is_open>
                <Field
                    label="Message"
                    value=move || message.state.read().text().to_owned()
                    on_input=move |text| message.send(Event::Typed(text))
                    invalid=move || message.state.read().error().is_some()
                    attributes=[("rows", "1")]
                />
            </When>
            <When is=is_quiet>
                <Button name="Options" class="quiet" then_focus=BOX on_press=move |()| studio.wants_message.set(true) />
            </When>
            <When is=is_full>
                <SchemeChoice />
                <Meter />
                <MessageOutcome />
                <div class="extras">
                    <Disclosure title="How it works"><Later part=Part::Explanation /></Disclosure>
                    <Disclosure title=passphrase_title><Later part=Part::Passphrase /></Disclosure>
                    <Disclosure title="Make a puzzle"><Later part=Part::PuzzleMaker /></Disclosure>
                </div>
            </When>
        </section>
    }
}
