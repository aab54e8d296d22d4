//! The printable puzzle: diagrams and set-up lists or moves, a key for classic, and the answer on its own page.

use chesscode::{
    board::{Color, Document, Square},
    game::Game,
    message::{Scheme, classic},
    render::{self, Preset},
};
use leptos::prelude::*;

use crate::{
    components::widgets::{Button, Each, Picture},
    state::{message_box::MessageBox, reading::Carrier, snippets},
    stores::{MessageStore, Studio},
};

/// A diagram in black and white, with lines of text under it.
#[component]
fn Figure(board: Document, heading: Option<String>, lines: Vec<String>) -> impl IntoView {
    let studio = expect_context::<Studio>();
    let mut style = studio.style.get();
    style.set_colors(Preset::PRINT.colors);
    (style.coordinates, style.square) = (true, 100);
    view! {
        <div class="figure">
            <Picture alt="Chess diagram" source=snippets::data_uri(&render::draft_board(&board, &style, &studio.themes.read())) />
            {Vec::from_iter(heading.map(|heading| view! { <h4>{heading}</h4> }.into_any()))}
            {lines.into_iter().map(|line| view! { <p>{line}</p> }.into_any()).collect::<Vec<_>>()}
        </div>
    }
}

#[component]
fn ClassicKey() -> impl IntoView {
    let cell = |(&character, number): (&u8, u8)| {
        let character =
            if character == b' ' { "space".to_owned() } else { char::from(character).to_string() };
        view! { <li><b>{character}</b><small>{Square::new(number % 8, number / 8).to_string()}</small></li> }.into_any()
    };
    view! {
        <div class="key">
            <h4>"Key to the first four characters"</h4>
            <p>
                "The white king’s square is the first character in this table. The black king, the white queen and the black queen \
                give the next three. For each of these, first step back one place in the table for every earlier one of the four \
                that stands before it in the order a1, b1 … h1, a2 and so on. After f5 come g5, h5 and a6."
            </p>
            <ol>{classic::ALPHABET.iter().zip(0..).map(cell).collect::<Vec<_>>()}</ol>
        </div>
    }
}

/// The answer, and how it was hidden.
fn answer(state: &MessageBox) -> (String, String) {
    let passphrase = if state.passphrase.is_empty() { "" } else { ", with a passphrase" };
    match (state.text(), state.scheme) {
        ("", _) => (
            "No message could be read here. If it has a passphrase, enter that first.".to_owned(),
            String::new(),
        ),
        (text, Scheme::Classic) => (text.to_ascii_uppercase(), "Classic Chesscode.".to_owned()),
        (text, scheme) => (
            text.to_owned(),
            format!("The {scheme} scheme, which Chesscode Studio reads{passphrase}."),
        ),
    }
}

fn pages(studio: Studio, state: &MessageBox) -> Vec<AnyView> {
    let of_board = |board: &Document| {
        (
            board.clone(),
            Color::ALL.map(|color| snippets::set_up_list(&board.diagram, color)).to_vec(),
        )
    };
    let of_game = |game: &Game| (game.position(game.end()), vec![game.movetext()]);
    let (noun, subjects): (_, Vec<_>) = match &state.sight.carrier {
        Carrier::Games(games) => ("Game", games.iter().map(of_game).collect()),
        Carrier::Boards(_) => ("Board", studio.work().boards.all().iter().map(of_board).collect()),
    };
    let has_several = subjects.len() > 1;
    let figure = |((board, lines), number): (_, usize)| {
        view! { <Figure board lines heading=has_several.then(|| format!("{noun} {number}")) /> }
            .into_any()
    };
    let key = (state.scheme == Scheme::Classic && !state.text().is_empty())
        .then(|| view! { <ClassicKey /> }.into_any());
    let (answer, method) = answer(state);
    let figures: Vec<_> = subjects.into_iter().zip(1..).map(figure).collect();
    let question = format!("What does the {} say?", noun.to_ascii_lowercase());
    vec![
        view! { <div class="page"><h3>{question}</h3><div class="figures">{figures}</div>{Vec::from_iter(key)}</div> }.into_any(),
        view! { <div class="page"><h3>"Answer"</h3><p class="answer">{answer}</p><p>{method}</p></div> }.into_any(),
    ]
}

#[component]
pub fn Sheet() -> impl IntoView {
    let (studio, message) = (expect_context::<Studio>(), expect_context::<MessageStore>());
    view! {
        <Button name="Print" class="primary" on_press=|()| drop(window().print()) />
        <Each of=move |()| pages(studio, &message.state.read()) />
    }
}
