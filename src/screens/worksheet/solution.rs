//! A board on which a diagram's solution is played.

use chesscode::{Models, game::Game, link::Parameters, notation::Notation, sheet::Task};
use leptos::prelude::*;

use crate::{
    components::{
        board::{BoardStatus, Drag, EditableBoard},
        game::{GameCard, GameStepper},
        tools::{Promotion, TakeBack},
        widgets::Hint,
    },
    state::{Boards, Desk, Games, Pairing, Purpose, Step, Tool, Work},
    stores::{Editor, WorksheetStore},
};

/// The solution as a game, if it is moves and nothing else.
fn played(task: &Task) -> Option<Game> {
    let fen = Notation::FEN.write_with(&task.board, Models::NONE).ok()?.text;
    format!("[FEN \"{fen}\"]\n\n{} *", task.solution).parse().ok()
}

#[component]
pub fn SolutionBoard() -> impl IntoView {
    let store = expect_context::<WorksheetStore>();
    let task = untrack(|| store.task());
    let mut work = Work { boards: Boards::new(vec![task.board.clone()]), ..Work::default() };
    (work.style.coordinates, work.style.view) = (true, task.board.turn.into());
    let games = played(&task).and_then(|game| Games::new(vec![game]));
    let warning = if games.is_none() && !task.solution.is_empty() {
        "Your first move replaces the solution that is written. Undo brings that back."
    } else {
        "Each move goes into the answer key. Go back a move and play another to add a variation."
    };
    games.into_iter().for_each(|games| work.show(games.at(0)));
    let editor = Editor::new(Desk::new(
        Step::new(work, Pairing::Off),
        None,
        Purpose::Making,
        &Parameters::default(),
        "",
    ));
    editor.tools.hand.write().tool = Tool::Play;
    editor.provide();
    provide_context(Drag::new(editor));
    let solution = Memo::new(move |_| editor.game.read().as_ref().map(Task::solution_of));
    let keep = move |solution: &Option<String>, _: Option<&_>, _| {
        solution.iter().for_each(|text| {
            store.change_task(Some("task solution"), &|task| task.solution.clone_from(text))
        })
    };
    Effect::watch(move || solution.get(), keep, false);
    view! {
        <Hint text=warning />
        <EditableBoard />
        <div class="row"><GameStepper /><TakeBack /></div>
        <BoardStatus />
        <Show when=move || editor.game.read().is_some()><GameCard /></Show>
        <Promotion />
    }
}
