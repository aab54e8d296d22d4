//! How much room the message takes.

use chesscode::{
    message::{BOARD_LIMIT, Medium, Scheme, classic},
    verdict::Carriers,
    wording::counted,
};
use leptos::prelude::*;

use crate::{
    components::widgets::{Bar, Text},
    state::message_box::MessageBox,
    stores::MessageStore,
};

/// About what a dense board holds of English.
const USUAL_LENGTH: usize = 54;

/// A percentage, and the same in words.
fn measure(state: &MessageBox) -> (usize, String) {
    let length = state.text().chars().count();
    let Carriers { boards, games } = &state.seen.carriers;
    match (state.scheme, state.capacity.filter(|_| games.is_empty())) {
        _ if length == 0 => (0, String::new()),
        // Auto has no limit at 23.
        (Scheme::Classic, _) if state.choice.is_none() => {
            (length * 100 / USUAL_LENGTH, counted(length, "character"))
        }
        (Scheme::Classic, ..) => (
            length * 100 / classic::LONGEST,
            format!("{length} of {} characters", classic::LONGEST),
        ),
        (scheme, _) if scheme.medium() == Medium::Games && !games.is_empty() => {
            let moves: usize = games.iter().map(|game| game.main_line().count() / 2).sum();
            (
                games.len() * 100 / BOARD_LIMIT,
                format!("{} in {}", counted(moves, "move"), counted(games.len(), "game")),
            )
        }
        (_, Some(capacity)) if capacity.used <= capacity.room && boards.len() == 1 => {
            // More of the same text would cost about what this did, and English at least 2½ bits a character.
            let left =
                (capacity.room - capacity.used) * 10 / (capacity.used * 10 / length).clamp(25, 120);
            (
                capacity.used * 100 / capacity.room,
                format!("About {} left on this board", counted(left, "character")),
            )
        }
        (_, Some(_)) => (
            boards.len() * 100 / BOARD_LIMIT,
            format!("{}; the limit is {BOARD_LIMIT}", counted(boards.len(), "board")),
        ),
        _ => (0, String::new()),
    }
}

#[component]
pub fn Meter() -> impl IntoView {
    let message = expect_context::<MessageStore>();
    let measured = Memo::new(move |_| measure(&message.state.read()));
    view! {
        <Show when=move || !measured.read().1.is_empty()>
            <div class="meter">
                <Bar percent=move || measured.read().0 />
                <span><Text of=move || measured.read().1.clone() /></span>
            </div>
        </Show>
    }
}
