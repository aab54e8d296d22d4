//! The answer to a stage, its hints, and what comes of success.

use chesscode::trail::Stage;
use leptos::prelude::*;

use crate::{
    components::widgets::{Announcement, Button, Field, Text},
    platform::dom::{self, FieldRef, Target},
    stores::{Landmarks, Playing},
    worker::puzzles::Request,
};

#[component]
fn Hints(hints: Vec<String>, then: Target) -> impl IntoView {
    let (given, count, hints) = (RwSignal::new(0), hints.len(), StoredValue::new(hints));
    let hint = move |place: usize| view! { <p class="offer">{format!("Hint {}: {}", place + 1, hints.read_value()[place])}</p> };
    let (button, then) = (NodeRef::new(), StoredValue::new_local(then));
    let next = move |left: usize| {
        let (name, then_focus) =
            (format!("Show a hint ({left} left)"), Target::from(button).or(then.get_value()));
        view! { <Button name class="hint-button" node_ref=button then_focus on_press=move |()| *given.write() += 1 /> }
    };
    view! {
        <div class="hints" aria-live="polite"><For each=move || 0..given.get() key=|place| *place children=hint /></div>
        <For each=move || Some(count - given.get()).filter(|&left| left != 0) key=|left| *left children=next />
    }
}

#[component]
pub fn Answering(
    playing: Playing,
    stage: Stage,
    place: usize,
    heading: NodeRef<leptos::html::H1>,
) -> impl IntoView {
    let Playing { played, passphrase, said, .. } = playing;
    let (guess, guess_field, onward) =
        (RwSignal::new(String::new()), FieldRef::new(), NodeRef::new());
    let (square, is_exercise) = (expect_context::<Landmarks>().square, !stage.moves.is_empty());
    let is_solved = Memo::new(move |_| played.read().progress.len() > place);
    let (can_reveal, has_next, moves) =
        (stage.can_reveal(), place + 1 < stage.total, StoredValue::new(stage.moves));
    let (is_locked, can_skip, has_skipped) =
        (stage.needs_passphrase, stage.can_skip, RwSignal::new(false));
    let check = Callback::new(move |()| match guess.get_untracked() {
        guess if guess.trim().is_empty() => said.set("Type your answer first.".to_owned()),
        guess => playing.request(Request::Answer(guess)),
    });
    let retype = move |text| {
        guess.set(text);
        said.set(String::new());
    };
    let outcome = move || match (is_solved.get(), has_next) {
        (false, _) => said.get(),
        _ if has_skipped.get() => "You have passed over this one.".to_owned(),
        (true, true) => "Correct!".to_owned(),
        (true, false) => "Correct! You have solved it.".to_owned(),
    };
    let success = move || {
        played.read().stages.get(place).map_or(String::new(), |stage| stage.success.clone())
    };
    let revealed = Memo::new(move |last: Option<&String>| {
        Some(played.read().revealed.clone())
            .filter(|new| !new.is_empty() && !is_solved.get())
            .or(last.cloned())
            .unwrap_or_default()
    });
    let skip = move |()| {
        has_skipped.set(true);
        playing.request(Request::Answer(moves.get_value()));
    };
    Effect::watch(
        move || is_solved.get(),
        move |_, _, _| dom::focus_soon(Target::from(onward).or(heading)),
        false,
    );
    view! {
        <Show when=move || !is_solved.get() && is_exercise><p>"Play the moves on the board. The replies come by themselves."</p></Show>
        <Show when=move || !is_solved.get() && !is_exercise>
            <Show when=move || is_locked>
                <Field label="Passphrase" labelled=true value=passphrase on_input=move |text| passphrase.set(text) on_enter=check />
            </Show>
            <div class="row fields guess">
                <Field label="Your answer" node_ref=guess_field labelled=true value=guess on_input=retype on_enter=check />
                <Button name="Check" class="primary" on_press=check />
            </div>
        </Show>
        <div class=move || if is_solved.get() && !has_skipped.get() { "solved" } else { "" }.to_owned()><Announcement class="outcome" text=outcome /></div>
        <Show when=move || is_solved.get()>
            <Announcement class="story" text=success />
            <Show when=move || has_next>
                <Button name=format!("Go on to stage {}", place + 2) class="primary" node_ref=onward then_focus=heading on_press=move |()| playing.place.set(place + 1) />
            </Show>
        </Show>
        <Hints hints=stage.hints then=Target::from(guess_field).or(square) />
        <Show when=move || !is_solved.get() && can_reveal>
            <Button name="Reveal the answer" class="quiet reveal" on_press=move |()| playing.request(Request::Reveal) />
        </Show>
        <Show when=move || !is_solved.get() && can_skip><Button name="Skip this one" class="quiet reveal" on_press=skip /></Show>
        <div role="status">
            <Show when=move || !revealed.read().is_empty()><p class="hint">"The answer is"</p><p class="answer"><Text of=revealed /></p></Show>
        </div>
    }
}
