//! The three ways in, and the board. It has a desk of its own, apart from the visitor's work.

use leptos::{prelude::*, task::spawn_local};

use super::{camera::Scanner, outcome::Outcome, piece_box::PieceBox};
use crate::{
    components::{
        board::{BoardStatus, BoardStrip, Drag, EditableBoard},
        game::{GameCard, GameStepper},
        intake::Intake,
        picture::{Naming, PictureCard, SquareDialog},
        popup::PopupDialog,
        reader_link::{ReaderCards, ReaderLink},
        text_entry::TextEntry,
        tools::{FlipButton, Promotion, UndoButtons},
        widgets::{Announcement, Button, Group},
    },
    platform::dom::Target,
    state::{Work, continues},
    stores::{Editor, Landmarks, Panels, Popup, Screen, Workspace},
};

#[component]
fn WaysIn(workspace: Workspace) -> impl IntoView {
    let Workspace { editor, opener, .. } = workspace;
    let (landmarks, panels) = (expect_context::<Landmarks>(), expect_context::<Panels>());
    let read = move || spawn_local(async move { drop(opener.open_text(Some("text")).await) });
    let on_input = move |before: String| {
        // Another text may be the next board of a long message.
        if !continues(&before, &opener.text.read_untracked()) {
            editor.end_typing();
        }
        read();
    };
    view! {
        <section class="card ways">
            <h2>"Were you handed a board?"</h2>
            <p class="hint lead">"Point the camera at it, paste it, or set it up. Nothing leaves this browser."</p>
            <div class="row">
                <Button name="Use the camera" class="primary" on_press=move |()| panels.popup.set(Some(Popup::Camera)) />
                <Button name="Choose a picture" node_ref=landmarks.open_button on_press=move |()| Target::from(landmarks.files).click() />
            </div>
            <TextEntry label="Board or game" placeholder="Or paste a FEN, a game or a link" rows="1" on_input on_name=move |()| read() />
        </section>
    }
}

#[component]
pub fn Reader(workspace: Workspace, studio: Editor) -> impl IntoView {
    workspace.provide();
    let Workspace { editor, opener, .. } = workspace;
    let panels = expect_context::<Panels>();
    provide_context(Drag::new(editor));
    let clear = move |()| {
        opener.text.set(String::new());
        opener.outcome.set(None);
        let mut blank = Work::default();
        blank.style.coordinates = true;
        editor.open(blank, "");
    };
    let keep = move |()| {
        studio.open(
            editor.work(),
            "This is the board from the reader. Undo brings back what you had.",
        );
        Screen::Studio.open();
    };
    let has_game = Signal::derive(move || editor.game.read().is_some());
    view! {
        <main class="reader">
            <div class="table">
                <Group class="toolbar" name="Board actions">
                    <div class="row">
                        <Button name="Start again" on_press=clear />
                        <Button name="Share" on_press=move |()| panels.popup.set(Some(Popup::Share)) />
                    </div>
                    <div class="row"><UndoButtons /><FlipButton /></div>
                </Group>
                <EditableBoard />
                <Show when=move || has_game.get()><GameStepper /></Show>
                <PieceBox />
                <BoardStrip />
                <BoardStatus />
            </div>
            <div class="side">
                <WaysIn workspace />
                <Naming />
                <Outcome />
                <Show when=move || has_game.get()><GameCard /></Show>
                <PictureCard />
            </div>
            <Intake /><Promotion /><SquareDialog /><ReaderCards />
            <PopupDialog popup=Popup::Camera class="camera" title="Point it at the board"><Scanner /></PopupDialog>
            <PopupDialog popup=Popup::Share class="share" title="Share">
                <ReaderLink />
                <Announcement class="hint" text=editor.remark />
                <Button name="Take this board to the studio" on_press=keep />
            </PopupDialog>
        </main>
    }
}
