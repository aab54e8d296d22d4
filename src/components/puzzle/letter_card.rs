//! A letter card on the screen.

use chesscode::{link::Link, puzzle::Card};
use leptos::prelude::*;

use crate::components::widgets::Hint;

pub fn letters(card: &Card, link: &Link) -> Result<Vec<char>, String> {
    let board = link.boards.first().ok_or("there is no board")?;
    card.letters(&board.diagram, link.style.view_of(board)).map_err(|error| error.to_string())
}

#[component]
pub fn LetterCard(card: Card, letters: Vec<char>) -> impl IntoView {
    let cell = |&letter: &char| {
        view! { <td>{if letter == ' ' { '·' } else { letter }.to_string()}</td> }.into_any()
    };
    let row =
        |row: &[char]| view! { <tr>{row.iter().map(cell).collect::<Vec<_>>()}</tr> }.into_any();
    view! {
        <table class="letter-card" aria-label="Letter card"><tbody>{letters.chunks(8).map(row).collect::<Vec<_>>()}</tbody></table>
        <Hint text=card.rule() />
    }
}
