//! The boards, games and letter card of a stage.

use chesscode::{board::Document, game::Game, link::Link, puzzle::Grid, render::Themes};
use leptos::prelude::*;

use crate::{
    components::{
        board::Board,
        game::MoveList,
        widgets::{Button, Hint, icons},
    },
    state::Work,
};

/// What a screen reader is told of a board.
fn description(board: &Document) -> String {
    let pieces: Vec<String> =
        board.diagram.pieces().map(|(square, piece)| format!("{piece} on {square}")).collect();
    format!("Chess diagram: {}", pieces.join(", "))
}

#[component]
fn Figure(#[prop(into)] board: Signal<Document>, link: StoredValue<Link>) -> impl IntoView {
    let themes = expect_context::<RwSignal<Themes>>();
    let style = link.read_value().style.clone();
    view! { <div role="img" aria-label=move || description(&board.read())><Board document=board style=Signal::stored(style) themes=themes /></div> }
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

pub fn exhibits(link: Link) -> Vec<AnyView> {
    let (carriers, link) = (Work::from(link.clone()).carriers(), StoredValue::new(link));
    let figure = |board| view! { <Figure board=Signal::stored(board) link /> }.into_any();
    let replay = |game: &Game| view! { <Replay game=game.clone() link /> }.into_any();
    let (noun, views): (_, Vec<_>) = match &carriers.games[..] {
        [] => ("Board", link.get_value().boards.into_iter().map(figure).collect()),
        games => ("Game", games.iter().map(replay).collect()),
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

pub fn letter_card(grid: Grid) -> AnyView {
    let cell = |letter: &char| view! { <td>{letter.to_string()}</td> }.into_any();
    let row =
        |row: &[char]| view! { <tr>{row.iter().map(cell).collect::<Vec<_>>()}</tr> }.into_any();
    let rows: Vec<_> = grid.letters.chars().collect::<Vec<_>>().chunks(8).map(row).collect();
    view! {
        <table class="letter-card" aria-label="Letter card"><tbody>{rows}</tbody></table>
        <Hint text=grid.rule() />
    }
    .into_any()
}
