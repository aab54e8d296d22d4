//! A board on which the player finds a line of moves.

use chesscode::{
    board::Document,
    link::{Link, Parameters},
    puzzle::Exercise,
};
use gloo_timers::future::TimeoutFuture;
use leptos::{prelude::*, task::spawn_local};

use crate::{
    components::{
        board::{Drag, EditableBoard},
        tools::Promotion,
        widgets::Announcement,
    },
    state::{Boards, Desk, Pairing, Purpose, Step, Tool, Work},
    stores::Editor,
};

/// Milliseconds for which the player's move stands alone.
const PAUSE: u32 = 450;

#[component]
pub fn ExerciseBoard(
    scene: Link,
    moves: String,
    #[prop(into)] on_solved: Callback<()>,
) -> impl IntoView {
    let start = scene.boards[0].clone();
    let exercise = StoredValue::new(Exercise::new(&start, &moves));
    let step = Step::new(Work { games: None, ..scene.into() }, Pairing::Off);
    let editor = Editor::new(Desk::new(step, None, Purpose::Making, &Parameters::default(), ""));
    editor.tools.hand.write().tool = Tool::Play;
    editor.provide();
    provide_context(Drag::new(editor));
    let said = RwSignal::new(format!("{} to move. Play it on the board.", start.turn.player()));
    // The position after each right move, and the board as it should stand now.
    let (played, standing) = (StoredValue::new(Vec::<Document>::new()), StoredValue::new(start));
    let is_waiting = StoredValue::new(false);
    let restore = move || {
        editor.change(None, |work| {
            (work.games, work.boards) = (None, Boards::new(vec![standing.get_value()]))
        })
    };
    let judge = move |board: &Document, _: Option<&_>, _: Option<()>| {
        let work = editor.work();
        let last = work.games.as_ref().and_then(|games| games.current().plies().last().cloned());
        let is_a_move = last.is_some() && !is_waiting.get_value();
        if !is_a_move {
            // Keys can place pieces, and the player can move twice.
            if board.diagram != standing.get_value().diagram {
                restore();
            }
            return;
        }
        let line = [played.get_value(), vec![board.clone()]].concat();
        let right = exercise.read_value().as_ref().and_then(|exercise| exercise.judge(&line));
        said.set(if right.is_some() { "Right." } else { "That is not it. Try again." }.to_owned());
        if let Some(right) = &right {
            standing.set_value(right.reply.clone().unwrap_or(board.clone()));
            played.set_value(line.into_iter().chain(right.reply.clone()).collect());
        }
        is_waiting.set_value(true);
        spawn_local(async move {
            TimeoutFuture::new(PAUSE).await;
            if is_waiting.try_get_value().is_none() {
                return;
            }
            restore();
            let reply = right.as_ref().and_then(|right| right.reply.as_ref()?.last_move);
            reply
                .iter()
                .for_each(|[from, to]| said.set(format!("Right. The reply is {from} to {to}.")));
            let is_solved = right.is_some_and(|right| right.is_solved);
            is_waiting.set_value(is_solved);
            is_solved.then(|| on_solved.run(()));
        });
    };
    Effect::watch(move || editor.document.get(), judge, false);
    view! {
        <div class="exhibit">
            <EditableBoard />
            <Announcement class="advice" text=said />
            <Announcement class="hint" text=editor.remark />
            <Promotion />
        </div>
    }
}
