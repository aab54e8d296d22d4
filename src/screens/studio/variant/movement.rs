//! Movement diagrams.

use chesscode::board::{Betza, Document, Movement, Square};
use leptos::prelude::*;

use crate::{
    components::widgets::{Announcement, Checkbox, Hint, Part, Select, ValueField},
    state::Work,
    stores::{Editor, Notices},
};

/// Shows the moves of the piece on a square by this string, or with none hides them.
fn show(
    editor: Editor,
    square: Square,
    betza: Option<String>,
    run: Option<&'static str>,
) -> Result<(), String> {
    let mut movements = editor.document.read_untracked().movements.clone();
    movements.retain(|movement| movement.square != square);
    movements.extend(betza.map(|betza| Movement { square, betza }));
    if movements.len() > Document::MOST_MOVEMENTS {
        return Err(format!("a diagram can show the moves of {} pieces", Document::MOST_MOVEMENTS));
    }
    editor.change(run, |work| work.boards.current_mut().movements = movements);
    Ok(())
}

#[component]
pub fn MovementDiagram() -> impl IntoView {
    let editor = expect_context::<Editor>();
    let notices = expect_context::<Notices>();
    let chosen = RwSignal::new(None::<Square>);
    let document = editor.document;
    // Failing a choice: a piece whose moves are shown, or else a fairy one, or else any.
    let square = Memo::new(move |_| {
        let Document { diagram, movements, .. } = &*document.read();
        let fairies = diagram.pieces().filter(|(_, piece)| piece.man().is_none());
        let wanted =
            chosen.get().into_iter().chain(movements.iter().map(|movement| movement.square));
        wanted
            .chain(fairies.chain(diagram.pieces()).map(|(square, _)| square))
            .find(|&square| diagram.get(square).piece().is_some())
    });
    let movement = Memo::new(move |_| {
        document
            .read()
            .movements
            .iter()
            .find(|movement| Some(movement.square) == square.get())
            .cloned()
    });
    let options = move || {
        document
            .read()
            .diagram
            .pieces()
            .map(|(square, piece)| (square.to_string(), format!("{square}, {piece}")))
            .collect::<Vec<_>>()
    };
    let set = move |betza: Option<String>, run| {
        chosen.set(square.get_untracked());
        square.get_untracked().map_or(Ok(()), |square| show(editor, square, betza, run))
    };
    let apply = move |text: String| {
        text.parse::<Betza>().map_err(|error| error.to_string())?;
        set(Some(text.trim().to_owned()), Some("betza"))
    };
    let toggle = move |()| {
        let earlier = |work: &Work| {
            let (board, square) = (work.boards.current(), square.get_untracked()?);
            let movement = board.movements.iter().find(|movement| movement.square == square)?;
            (board.diagram.get(square) == document.read_untracked().diagram.get(square))
                .then(|| movement.betza.clone())
        };
        set(
            movement.read_untracked().is_none().then(|| editor.last(earlier).unwrap_or_default()),
            None,
        )
        .unwrap_or_else(|why| notices.show(&why))
    };
    let state = move || {
        let (document, Some(square)) = (document.read(), square.get()) else {
            return String::new();
        };
        let own = document
            .own_moves(square)
            .map_or("Its moves are not known: type them.".to_owned(), |own| {
                format!("Its own moves are {own}.")
            });
        let lacks_hurdle = movement
            .get()
            .and_then(|movement| document.reach(&movement))
            .is_some_and(|reach| reach.lacks_hurdle);
        own + if lacks_hurdle { " Put a piece in its way to see it hop." } else { "" }
    };
    view! {
        <Part title="Movement diagram">
            <Show when=move || square.read().is_none()><Hint text="Place a piece on the board, and its moves can be drawn." /></Show>
            <Show when=move || square.read().is_some()>
                <div class="row fields">
                    <Select name="Moves of" options chosen=move || square.get().map(|square| square.to_string()).unwrap_or_default() on_choose=move |name: String| chosen.set(name.parse().ok()) />
                    <ValueField label="Betza string" value=move || movement.get().map(|movement| movement.betza).unwrap_or_default() apply attributes=[("class", "code"), ("placeholder", "BN, fmWfcF, mRcpR")] />
                </div>
                <Checkbox name="Show its moves" checked=move || movement.read().is_some() on_change=toggle />
                <Announcement class="hint" text=state />
                <Hint text="A dot is a move or a capture, a ring only a move, and a cross only a capture. Other pieces block the way." />
            </Show>
        </Part>
    }
}
