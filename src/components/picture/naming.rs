//! Asks which men stand on a real board, of which a photo gave only the colours.

use chesscode::{
    board::{Cell, Color, Piece, Role, Square},
    message::DecodeError,
    render::Themes,
    wording::counted,
};
use leptos::prelude::*;

use crate::{
    components::{
        board::piece_uri,
        widgets::{Announcement, Button, Group, Picture},
    },
    platform::dom,
    stores::{Editor, Landmarks},
};

#[component]
fn Choices(unnamed: Memo<Vec<(Square, Piece)>>) -> impl IntoView {
    let (editor, themes) = (expect_context::<Editor>(), expect_context::<RwSignal<Themes>>());
    let (landmarks, highlight) = (expect_context::<Landmarks>(), editor.tools.highlight);
    let next =
        Memo::new(move |_| unnamed.read().first().map(|(square, man)| (*square, man.home())));
    Effect::new(move || highlight.set(next.get().map(|(square, _)| square).into_iter().collect()));
    on_cleanup(move || _ = highlight.try_set(Vec::new()));
    let put = move |cell: Cell| {
        let (Some((square, _)), is_last) =
            (next.get_untracked(), unnamed.read_untracked().len() == 1)
        else {
            return;
        };
        editor.change(None, |work| _ = work.boards.current_mut().diagram.set(square, cell.clone()));
        editor.say(&format!("On {square}: {cell}."));
        if is_last {
            dom::focus_soon(landmarks.square);
        }
    };
    let color = move || next.get().map_or(Color::White, |(_, color)| color);
    let choice = move |role: Role| {
        let source =
            move || piece_uri(&role.of(color()).into(), editor.style.get(), &themes.read());
        view! { <Button name=format!("It is a {role}") class="piece" on_press=move |()| put(role.of(untrack(color)).into())><Picture source /></Button> }.into_any()
    };
    let question = move || {
        let left = counted(unnamed.read().len(), "piece");
        next.get().map_or(String::new(), |(square, _)| {
            format!("What stands on {square}? {left} to name.")
        })
    };
    view! {
        <section class="card part naming">
            <Announcement class="verdict" text=question />
            <Group class="likeliest" name="Pieces to name">{Vec::from(Role::DESCENDING.map(choice))}</Group>
            <div class="row">
                <Button name="Nothing" class="small" on_press=move |()| put(Cell::Empty) />
                <Button name="The other colour" class="small" on_press=move |()| put(Cell::Piece(Piece::unnamed(!untrack(color)))) />
            </div>
        </section>
    }
}

/// It stays away from a board whose colours are a message.
#[component]
pub fn Naming() -> impl IntoView {
    let editor = expect_context::<Editor>();
    let unnamed = Memo::new(move |_| {
        let diagram = &editor.document.read().diagram;
        let mut men: Vec<_> = diagram
            .pieces()
            .filter(|(_, piece)| piece.is_unnamed())
            .map(|(square, piece)| (square, piece.clone()))
            .collect();
        men.sort_by_key(|(square, _)| (u8::MAX - square.rank, square.file));
        men
    });
    // While the board is read again, it stays as it was.
    let is_wanted = Memo::new(move |last: Option<&bool>| {
        let state = editor.message.read();
        let is_open = matches!(
            state.verdict.problem,
            Some(DecodeError::Unnamed | DecodeError::NoMessage { .. })
        ) || state.is_being_read() && last == Some(&true);
        is_open && !unnamed.read().is_empty()
    });
    view! { <Show when=move || is_wanted.get()><Choices unnamed /></Show> }
}
