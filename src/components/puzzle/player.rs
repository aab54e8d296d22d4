//! A puzzle as its player sees it. Nothing here can change the boards or touch the visitor's work.

use chesscode::{
    board::Document,
    game::Game,
    link::Link,
    puzzle::{self, Card},
};
use leptos::{prelude::*, task::spawn_local};

use super::letter_card::{LetterCard, letters};
use crate::{
    components::{
        board::Board,
        game::MoveList,
        widgets::{Announcement, Button, Each, Field, Text, When, icons},
    },
    state::{
        Work,
        reading::{Carrier, Verdict},
    },
    stores::{Studio, sentence},
    worker::{
        client::{Ticket, ask},
        messages,
    },
};

const NEEDS_PASSPHRASE: &str = "this puzzle needs its passphrase first";

/// What a screen reader is told of a board.
fn description(board: &Document) -> String {
    let pieces: Vec<String> =
        board.diagram.pieces().map(|(square, piece)| format!("{piece} on {square}")).collect();
    format!("Chess diagram: {}", pieces.join(", "))
}

#[component]
fn Figure(#[prop(into)] board: Signal<Document>, link: StoredValue<Link>) -> impl IntoView {
    let (studio, style) = (expect_context::<Studio>(), link.read_value().style.clone());
    view! { <div role="img" aria-label=move || description(&board.read())><Board document=board style=Signal::stored(style) themes=studio.themes /></div> }
}

#[component]
fn Replay(game: Game, link: StoredValue<Link>) -> impl IntoView {
    let (node, game) = (RwSignal::new(game.end()), Signal::stored(game));
    let step = move |name: &str, icon, go: fn(&Game, usize) -> Option<usize>| {
        let on_press = move |()| {
            go(&game.read_untracked(), node.get_untracked())
                .into_iter()
                .for_each(|next| node.set(next))
        };
        view! { <Button name icon on_press /> }.into_any()
    };
    view! {
        <Figure board=move || game.read().position(node.get()) link />
        <div class="row stepper">
            {step("Start of the game", icons::FIRST, |_, _| Some(0))}
            {step("Previous move", icons::BACK, Game::previous)}
            {step("Next move", icons::FORWARD, Game::next)}
            {step("End of the game", icons::LAST, |game, _| Some(game.end()))}
        </div>
        <MoveList game=move || Some(game.get()) node on_choose=move |chosen| node.set(chosen) />
    }
}

fn exhibits(link: StoredValue<Link>, carrier: &Carrier) -> Vec<AnyView> {
    let (noun, views): (_, Vec<_>) = match carrier {
        Carrier::Games(games) => (
            "Game",
            games
                .iter()
                .map(|game| view! { <Replay game=game.clone() link /> }.into_any())
                .collect(),
        ),
        Carrier::Boards(_) => {
            let figure = |board| view! { <Figure board=Signal::stored(board) link /> }.into_any();
            ("Board", link.get_value().boards.into_iter().map(figure).collect())
        }
    };
    let count = views.len();
    let exhibit = |(view, number): (AnyView, usize)| {
        let label = (count > 1).then(|| {
            view! { <p class="hint">{format!("{noun} {number} of {count}")}</p> }.into_any()
        });
        view! { <div class="exhibit">{Vec::from_iter(label)}{view}</div> }.into_any()
    };
    views.into_iter().zip(1..).map(exhibit).collect()
}

/// The texts that count as the answer, the likeliest first. There is at least one.
async fn answers(link: &Link, carrier: Carrier, passphrase: String) -> Result<Vec<String>, String> {
    let (brief, has_passphrase) = (&link.brief, !passphrase.is_empty());
    if let Some(card) = &brief.card {
        return Ok(vec![card.text.clone()]);
    } else if brief.is_locked && !has_passphrase {
        return Err(NEEDS_PASSPHRASE.to_owned());
    }
    let (classic, _) = Verdict::at_a_glance(&carrier);
    let verdict = match ask(
        &messages::Read { carrier, scheme: Default::default(), passphrase },
        &Ticket::default(),
    )
    .await
    {
        Err(_) if brief.scheme == Some(Default::default()) => classic,
        verdict => verdict?,
    };
    let guesses = verdict.guesses.iter().filter(|_| brief.scheme.is_some());
    let meant = verdict
        .readings
        .iter()
        .chain(guesses)
        .filter(|reading| brief.scheme.is_none_or(|scheme| scheme == reading.scheme));
    let texts: Vec<String> = meant.filter_map(|reading| reading.content.clone().ok()).collect();
    match texts.is_empty() || verdict.is_plain && brief.is_locked {
        false => Ok(texts),
        true if has_passphrase => Err("that passphrase does not open this puzzle".to_owned()),
        true => Err(NEEDS_PASSPHRASE.to_owned()),
    }
}

fn is_right(guess: &str, answer: &str, card: Option<&Card>) -> bool {
    // Keyboards differ in how they compose accents.
    let [guess, answer] =
        [guess, answer].map(|text| String::from(js_sys::JsString::from(text).normalize("NFC")));
    if card.is_some() {
        Card::new(&answer).is_answer(&guess)
    } else {
        puzzle::is_answer(&guess, &answer)
    }
}

#[component]
fn Answering(link: StoredValue<Link>, carrier: Carrier) -> impl IntoView {
    let [guess, passphrase, outcome, revealed] = [(); 4].map(|()| RwSignal::new(String::new()));
    let (is_solved, is_locked) =
        (RwSignal::new(false), RwSignal::new(link.read_value().brief.is_locked));
    let (carrier, attempt) = (StoredValue::new(carrier), StoredValue::new(0));
    let with_answers = move |take: Box<dyn FnOnce(Result<Vec<String>, String>)>| {
        *attempt.write_value() += 1;
        let (own, link, carrier, passphrase) = (
            attempt.get_value(),
            link.get_value(),
            carrier.get_value(),
            passphrase.get_untracked(),
        );
        spawn_local(async move {
            let answers = answers(&link, carrier, passphrase).await;
            if attempt.try_get_value() == Some(own) {
                is_locked.update(|locked| {
                    *locked |= answers.as_ref().is_err_and(|why| why == NEEDS_PASSPHRASE)
                });
                take(answers);
            }
        });
    };
    // A link that does not say so may still need a passphrase.
    with_answers(Box::new(drop));
    let answer = move |say: Box<dyn FnOnce(Vec<String>) -> String>| {
        is_solved.set(false);
        outcome.set("Checking…".to_owned());
        with_answers(Box::new(move |answers| {
            outcome.set(answers.map_or_else(|why| sentence(&why), say))
        }));
    };
    let check = Callback::new(move |()| {
        let guess = guess.get_untracked();
        if guess.trim().is_empty() {
            return outcome.set("Type your answer first.".to_owned());
        }
        answer(Box::new(move |answers| {
            let right = answers
                .iter()
                .any(|answer| is_right(&guess, answer, link.read_value().brief.card.as_ref()));
            is_solved.set(right);
            if right { "Correct! You have solved it." } else { "That is not it. Try again." }
                .to_owned()
        }));
    });
    let reveal = move |()| {
        answer(Box::new(move |mut answers| {
            revealed.set(answers.swap_remove(0));
            String::new()
        }))
    };
    let retype = move |text| {
        guess.set(text);
        is_solved.set(false);
        outcome.set(String::new());
    };
    view! {
        <When is=is_locked>
            <Field label="Passphrase" labelled=true value=passphrase on_input=move |text| passphrase.set(text) on_enter=check />
        </When>
        <div class="row fields guess">
            <Field label="Your answer" labelled=true value=guess on_input=retype on_enter=check />
            <Button name="Check" class="primary" on_press=check />
        </div>
        <div class=move || if is_solved.get() { "solved" } else { "" }.to_owned()><Announcement class="outcome" text=outcome /></div>
        <Hints link />
        <When is=move || !link.read_value().brief.forbids_reveal>
            <Button name="Reveal the answer" class="quiet reveal" on_press=reveal />
        </When>
        <div role="status">
            <When is=move || !revealed.read().is_empty()><p class="hint">"The answer is"</p><p class="answer"><Text of=revealed /></p></When>
        </div>
    }
}

#[component]
fn Hints(link: StoredValue<Link>) -> impl IntoView {
    let (given, count) = (RwSignal::new(0), link.read_value().brief.given_hints().count());
    let hints = move |()| {
        let hint = |(hint, number): (&str, usize)| {
            view! { <p class="offer">{format!("Hint {number}: {hint}")}</p> }.into_any()
        };
        link.read_value()
            .brief
            .given_hints()
            .zip(1..)
            .take(given.get())
            .map(hint)
            .collect::<Vec<_>>()
    };
    let next = move |()| {
        let name = format!("Show a hint ({} left)", count - given.get());
        let button = view! { <Button name class="hint-button" then_focus=".hint-button, .guess input" on_press=move |()| *given.write() += 1 /> };
        Vec::from_iter((given.get() < count).then(|| button.into_any()))
    };
    view! { <div class="hints" aria-live="polite"><Each of=hints /></div><Each of=next /> }
}

#[component]
pub fn Puzzle(link: Link) -> impl IntoView {
    let carrier = Carrier::of(&Work::from(link.clone()));
    let (title, story) = (
        link.brief.heading(matches!(carrier, Carrier::Games(_))).to_owned(),
        link.brief.story.clone(),
    );
    let card = link.brief.card.clone().filter(|card| card.is_shown).and_then(|card| {
        let letters = letters(&card, &link).ok()?;
        Some(view! { <LetterCard card letters /> }.into_any())
    });
    let link = StoredValue::new(link);
    view! {
        <div class="puzzle-page">
            <div class="intro"><h1>{title}</h1><p class="story">{story}</p></div>
            <div class="exhibits">{exhibits(link, &carrier)}</div>
            <div class="card answering">{Vec::from_iter(card)}<Answering link carrier /></div>
        </div>
    }
}
