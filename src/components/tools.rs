//! The buttons around a board: pieces, tools and Undo.

use chesscode::{
    board::{Document, Piece, Role},
    render::Themes,
};
use leptos::prelude::*;

use super::{
    board::piece_uri,
    widgets::{Button, Dialog, Group, Picture, icons},
};
use crate::{
    state::{Tool, Work},
    stores::{Editor, Landmarks},
};

fn start_a_game(editor: Editor) {
    editor
        .open_board(Document::start(), "Play a move: drag a piece, or tap it and then its square.");
}

fn take(editor: Editor, tool: &Tool) {
    editor.tools.release();
    editor.tools.hand.write().tool = tool.clone();
    editor.say(&match tool {
        Tool::Move => "Drag a piece, or tap it and then its new square.".to_owned(),
        Tool::Place(piece) => format!("Tap squares to place a {piece}."),
        Tool::Play
            if editor.work().count() == 1
                && editor.document.read_untracked().diagram.pieces().next().is_none() =>
        {
            return start_a_game(editor);
        }
        Tool::Play => "Play legal moves: drag a piece, or tap it and then its square.".to_owned(),
        Tool::Erase => "Tap pieces to remove them.".to_owned(),
        Tool::Hole => "Tap squares to cut them out of the board, or to put them back.".to_owned(),
        Tool::Mark => {
            "Choose a mark, and tap or drag on the board. The same again removes it.".to_owned()
        }
    });
}

/// What a tool's button shows, and does.
pub fn tool_props(tool: Tool) -> (Signal<bool>, Callback<()>) {
    let (editor, own) = (expect_context::<Editor>(), tool.clone());
    (
        Signal::derive(move || editor.tools.hand.read().tool == own),
        Callback::new(move |()| take(editor, &tool)),
    )
}

#[component]
pub fn PieceButton(
    piece: Piece,
    #[prop(into)] data_piece: Signal<Option<String>>,
) -> impl IntoView {
    let editor = expect_context::<Editor>();
    let themes = expect_context::<RwSignal<Themes>>();
    let (pressed, on_press) = tool_props(Tool::Place(piece.clone()));
    view! {
        <Button name=piece.to_string() class="piece" data_piece pressed on_press>
            <Picture source=move || piece_uri(&piece, editor.style.get(), &themes.read()) />
        </Button>
    }
}

/// The first so many of the tools.
#[component]
pub fn ToolButtons(count: usize) -> impl IntoView {
    let buttons = [
        ("Move pieces", icons::MOVE, Tool::Move),
        ("Play moves", icons::PLAY, Tool::Play),
        ("Eraser", icons::ERASE, Tool::Erase),
        ("Arrows and marks", icons::ARROW, Tool::Mark),
    ];
    let button = move |(name, icon, tool): (&str, _, _)| {
        let (pressed, on_press) = tool_props(tool);
        view! { <Button name icon pressed on_press /> }.into_any()
    };
    view! { <Group class="row tools" name="Tools">{buttons.into_iter().take(count).map(button).collect::<Vec<_>>()}</Group> }
}

#[component]
pub fn TakeBack() -> impl IntoView {
    let editor = expect_context::<Editor>();
    let has_move = move || editor.games.read().as_ref().is_some_and(|games| games.node() > 0);
    let take_back = move |()| {
        let plies = || editor.game.read_untracked().as_ref().map_or(0, |game| game.plies().len());
        let before = plies();
        editor.change(None, Work::take_back);
        editor.say(&match before - plies() {
            1 => "Took the move back.".to_owned(),
            count => format!("Took back {count} half-moves. Undo brings them back."),
        });
    };
    view! { <Button name="Take back" enabled=has_move on_press=take_back /> }
}

/// What goes with the tool that plays.
#[component]
pub fn PlayOptions() -> impl IntoView {
    let editor = expect_context::<Editor>();
    view! { <TakeBack /><Button name="New game" on_press=move |()| start_a_game(editor) /> }
}

/// Asks what a pawn becomes.
#[component]
pub fn Promotion() -> impl IntoView {
    let editor = expect_context::<Editor>();
    let (themes, landmarks) = (expect_context::<RwSignal<Themes>>(), expect_context::<Landmarks>());
    let hand = editor.tools.hand;
    let choice = move |role: Role| {
        let piece = Piece::from(role.of(editor.document.read_untracked().turn));
        let source = piece_uri(&piece, editor.style.get_untracked(), &themes.read_untracked());
        let on_press = move |()| {
            _ = hand.get_untracked().promoting.map(|[from, to]| editor.play(from, to, Some(role)))
        };
        view! { <Button name=format!("Promote to a {role}") class="piece" then_focus=landmarks.square on_press><Picture source /></Button> }.into_any()
    };
    view! {
        <Dialog class="promotion" title="The pawn becomes" is_open=move || hand.read().promoting.is_some() on_close=move |()| editor.tools.release()>
            <Group class="likeliest" name="Pieces to promote to">{Role::DESCENDING[1..5].iter().copied().map(choice).collect::<Vec<_>>()}</Group>
        </Dialog>
    }
}

#[component]
pub fn UndoButtons() -> impl IntoView {
    let editor = expect_context::<Editor>();
    let [can_undo, can_redo] =
        [Editor::can_undo, Editor::can_redo].map(|can| Memo::new(move |_| can(editor)));
    view! {
        <Button name="Undo" icon=icons::UNDO enabled=can_undo on_press=move |()| editor.undo() />
        <Button name="Redo" icon=icons::REDO enabled=can_redo on_press=move |()| editor.redo() />
    }
}

#[component]
pub fn FlipButton() -> impl IntoView {
    let editor = expect_context::<Editor>();
    let flip = move |()| {
        editor.change(None, |work| {
            work.style.view = (!work.style.view_of(work.boards.current())).into()
        })
    };
    view! { <Button name="Flip the board" icon=icons::FLIP on_press=flip /> }
}
