//! How much room the message takes.

use chesscode::{
    message::{BOARD_LIMIT, Medium, Scheme, classic},
    wording::counted,
};
use leptos::prelude::*;

use crate::{
    components::widgets::{Bar, Text},
    state::{message_box::MessageBox, reading::Carrier},
    stores::MessageStore,
};

/// A percentage, and the same in words.
fn measure(state: &MessageBox) -> (usize, String) {
    let length = state.text().chars().count();
    let purpose = |words: &str| (0, words.to_owned());
    match (state.scheme, &state.sight.carrier, state.verdict.capacity.filter(|_| length > 0)) {
        (Scheme::Classic, ..) => (
            length * 100 / classic::LONGEST,
            format!("{length} of {} characters. No check; Dense catches slips", classic::LONGEST),
        ),
        (scheme, Carrier::Games(games), _) if scheme.medium() == Medium::Games && length > 0 => {
            let moves: usize = games.iter().map(|game| game.main_line().count() / 2).sum();
            (
                games.len() * 100 / BOARD_LIMIT,
                format!("{} in {}", counted(moves, "move"), counted(games.len(), "game")),
            )
        }
        (_, Carrier::Boards(boards), Some(capacity)) => match (capacity.used, capacity.room) {
            (used, room) if used <= room => {
                (used * 100 / room, format!("{used} of {room} bits on one board"))
            }
            (used, _) => (
                boards.len() * 100 / BOARD_LIMIT,
                format!(
                    "{used} bits on {}; the limit is {BOARD_LIMIT}",
                    counted(boards.len(), "board")
                ),
            ),
        },
        (Scheme::Dense, ..) => purpose("Any text, on as few boards as can be"),
        (Scheme::Natural, ..) => purpose("Any text, in positions that look like games"),
        (Scheme::Game, ..) => purpose("Any text, in a game that looks played"),
        _ => purpose("The same moves as that tool writes"),
    }
}

#[component]
pub fn Meter() -> impl IntoView {
    let message = expect_context::<MessageStore>();
    let measured = Memo::new(move |_| measure(&message.state.read()));
    view! {
        <div class="meter">
            <Bar percent=move || measured.read().0 />
            <span><Text of=move || measured.read().1.clone() /></span>
        </div>
    }
}
