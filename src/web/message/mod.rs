//! The message box.

mod explanation;
mod finding;
mod messenger;
mod reading;
mod sheet;
mod writing;

use std::sync::Arc;

use leptos::prelude::*;
pub(super) use messenger::Messenger;
pub(super) use sheet::view as sheet;

use super::{
    address,
    platform::clipboard,
    two_way::{Field, sentence},
    widgets::{
        announcement, bar, button, choice, disclosure, div, dynamic, element, hint, live,
        live_text, text, when,
    },
    worker::protocol::Offer,
};
use crate::{
    message::{BOARD_LIMIT, Scheme, classic},
    phrase::counted,
    share::Work,
};

const BOX: &str = ".message textarea";

pub(super) fn view(messenger: Messenger) -> AnyView {
    let reveal = move || messenger.studio.change(None, |work| work.puzzle = false);
    let hidden = move || {
        let reveal = button("Reveal the answer", reveal).class("primary").then_focus(BOX).view();
        vec![div(
            "puzzle",
            vec![text("p", "", "This is a puzzle: the position hides a message."), reveal],
        )]
    };
    let parts = vec![
        div(
            "card-head",
            vec![
                text("h2", "", "Message"),
                when(move || !messenger.is_hidden(), move || vec![schemes(messenger)]),
            ],
        ),
        when(move || messenger.is_hidden(), hidden),
        when(move || !messenger.is_hidden(), move || open_box(messenger)),
    ];
    element("section", "card message", parts)
}

fn schemes(messenger: Messenger) -> AnyView {
    let choose = move |place: usize| messenger.choose(Scheme::ALL[place]);
    choice(
        "Scheme",
        &["Classic", "Dense", "Natural"],
        live(move || messenger.scheme() as usize),
        Arc::new(choose),
    )
}

fn open_box(messenger: Messenger) -> Vec<AnyView> {
    let field =
        Field::new("Message", live(move || messenger.text()), move |text| messenger.write(text))
            .kind("textarea")
            .with("rows", "2")
            .with("placeholder", "Type a message, and the board follows")
            .with("aria-describedby", "message-state")
            .invalid(live(move || messenger.typed.error().is_some()));
    let remark = move || {
        if messenger.typed.draft().is_some() {
            String::new()
        } else {
            messenger.finding.read().remark.clone()
        }
    };
    let state = vec![
        messenger.typed.error_line(),
        announcement("hint", live(remark)),
        actions(messenger),
        dynamic(move || offers(messenger)),
    ];
    let extras = vec![
        disclosure("How it works", live(move || vec![explanation::view(messenger)])),
        disclosure("Passphrase", live(move || passphrase(messenger))),
        disclosure("Make a puzzle", live(move || puzzle(messenger))),
    ];
    vec![
        field.view(),
        meter(messenger),
        view! { <div id="message-state" class="message-state">{state}</div> }.into_any(),
        div("extras", extras),
    ]
}

fn meter(messenger: Messenger) -> AnyView {
    let reading = Memo::new(move |_| {
        let boards = messenger.diagrams.read().len();
        let length = messenger.text().chars().count();
        match (messenger.scheme(), messenger.capacity.get().filter(|_| length > 0)) {
            (Scheme::Classic, _) => (
                length * 100 / classic::LONGEST,
                format!("{length} of {} characters", classic::LONGEST),
            ),
            (Scheme::Dense, None) => (0, "Any text; about 50 characters a board".to_owned()),
            (_, None) => (0, "Looks like a game; about 20 characters a board".to_owned()),
            (_, Some((used, room))) if used <= room && boards == 1 => {
                (used * 100 / room, format!("{used} of {room} bits on one board"))
            }
            (_, Some((used, _))) => (
                boards * 100 / BOARD_LIMIT,
                format!("{used} bits on {}; the limit is {BOARD_LIMIT}", counted(boards, "board")),
            ),
        }
    });
    div(
        "meter",
        vec![
            bar(live(move || reading.read().0)),
            live_text("span", "", live(move || reading.read().1.clone())),
        ],
    )
}

fn actions(messenger: Messenger) -> AnyView {
    let offer = |name: &'static str, applies: fn(Messenger) -> bool, act: fn(Messenger)| {
        when(
            move || applies(messenger),
            move || {
                vec![button(name, move || act(messenger)).class("small").then_focus(BOX).view()]
            },
        )
    };
    let buttons = vec![
        offer(
            "Switch to dense",
            |m| m.scheme() == Scheme::Classic && m.typed.error().is_some(),
            |m| m.choose(Scheme::Dense),
        ),
        when(
            move || messenger.scheme() == Scheme::Natural && !messenger.text().is_empty(),
            move || {
                vec![button("Another position", move || messenger.another()).class("small").view()]
            },
        ),
        offer(
            "Look for a misplaced piece",
            |m| m.typed.draft().is_none() && m.finding.read().can_search,
            Messenger::search,
        ),
        offer(
            "Add a board",
            |m| {
                m.typed.draft().is_none()
                    && m.finding.read().is_incomplete
                    && m.diagrams.read().len() == 1
                    && !m.studio.is_reading.get()
            },
            |m| m.studio.change(None, |work| work.boards.add()),
        ),
    ];
    div("row", buttons)
}

fn offers(messenger: Messenger) -> Vec<AnyView> {
    let offer = move |offer: Offer| {
        let words = format!("A guess: {}, and it reads “{}”.", offer.advice, offer.text);
        div(
            "offer",
            vec![
                text("p", "", &words),
                button("Apply", move || messenger.accept(&offer))
                    .class("small")
                    .then_focus(BOX)
                    .view(),
            ],
        )
    };
    messenger.offers.get().into_iter().map(offer).collect()
}

fn passphrase(messenger: Messenger) -> Vec<AnyView> {
    let field =
        Field::new("Passphrase", live(move || messenger.passphrase_draft.get()), move |text| {
            messenger.type_passphrase(text)
        });
    vec![
        field
            .kind("password")
            .with("placeholder", "Several unrelated words")
            .on_enter(move || messenger.use_passphrase())
            .view(),
        announcement(
            "hint",
            live(move || {
                if messenger.studio.is_busy.get() { "Working…".to_owned() } else { String::new() }
            }),
        ),
        hint(
            "For dense and natural; it is never stored. It hides the text, but not its length, and anyone with the board can try \
             guesses, so make it long. Without one, no scheme is encryption.",
        ),
    ]
}

fn puzzle(messenger: Messenger) -> Vec<AnyView> {
    let studio = messenger.studio;
    let is_ready = move || !studio.is_busy.get();
    let copy = move || match address::link(&Work { puzzle: true, ..studio.work() }) {
        Ok(link) => clipboard::copy_text(studio, "the puzzle link", &link),
        Err(error) => studio.notices.show(&sentence(&error)),
    };
    vec![
        div(
            "row",
            vec![
                button("Copy puzzle link", copy).enabled(is_ready).view(),
                button("Printable sheet", move || messenger.sheet_open.set(true))
                    .enabled(is_ready)
                    .view(),
            ],
        ),
        hint(
            "The link shows the boards, and the answer only on request. The sheet has the answer on a page of its own.",
        ),
    ]
}
