//! The screen on which message, board and notations move together.

use leptos::prelude::*;

use super::{
    dock::Dock, hand_out::Preview, kit::PrintedKit, message::MessageCard, palette::Palette,
    picker::Picker, set_up::SetUp, share::Share, tabs::Tabs,
};
use crate::{
    components::{
        board::{BoardStatus, BoardStrip, Drag, EditableBoard},
        file_card::FileCard,
        game::{GameCard, GameStepper},
        intake::Intake,
        picture::{Naming, PictureCard, SquareDialog},
        popup::PopupDialog,
        reader_link::ReaderCards,
        tools::{FlipButton, Promotion, UndoButtons},
        widgets::{Button, Group, Text, icons},
    },
    screens::open::OpenDialog,
    state::Pairing,
    stores::{Editor, Landmarks, Panels, Popup, Screen, WorksheetStore, sentence},
};

#[component]
fn Toolbar() -> impl IntoView {
    let (editor, panels) = (expect_context::<Editor>(), expect_context::<Panels>());
    let landmarks = expect_context::<Landmarks>();
    let new_diagram = move |()| {
        editor.change_step(None, |step| {
            step.open_boards(Vec::new());
            step.pairing = Pairing::Mirror;
        });
        editor.say("An empty board. Pieces are placed in mirrored pairs.");
    };
    view! {
        <Group class="toolbar" name="Board actions">
            <div class="row">
                <Button name="New diagram" on_press=new_diagram />
                <Button name="Open" node_ref=landmarks.open_button on_press=move |()| panels.popup.set(Some(Popup::Open)) />
                <Button name="Share" class="primary" on_press=move |()| panels.popup.set(Some(Popup::Share)) />
            </div>
            <div class="row"><UndoButtons /><FlipButton /></div>
        </Group>
    }
}

/// Says that the board is a worksheet's diagram, and takes it back there.
#[component]
fn Loan() -> impl IntoView {
    let (editor, worksheet) = (expect_context::<Editor>(), expect_context::<WorksheetStore>());
    let landmarks = expect_context::<Landmarks>();
    let words = move || {
        format!(
            "You are changing diagram {} of the worksheet.",
            worksheet.lent.read().as_ref().map_or(0, |lent| lent.0 + 1)
        )
    };
    let take = move |()| {
        worksheet.take_back();
        Screen::Worksheet.open();
    };
    view! {
        <Show when=move || worksheet.lent.read().is_some()>
            <div class="offer loan">
                <p><Text of=words /></p>
                <Button name="Take the board" class="primary" enabled=move || editor.withheld.read().is_none() on_press=take />
                <Button name="Leave the diagram as it was" icon=icons::CLOSE then_focus=landmarks.square on_press=move |()| worksheet.lent.set(None) />
            </div>
        </Show>
    }
}

#[component]
pub fn Studio() -> impl IntoView {
    let (editor, worksheet) = (expect_context::<Editor>(), expect_context::<WorksheetStore>());
    let (picker_open, more_button) = (RwSignal::new(false), NodeRef::new());
    provide_context(Drag::new(editor));
    let has_game = Signal::derive(move || editor.game.read().is_some());
    let may_leave = Signal::derive(move || editor.withheld.read().is_none());
    let why_not =
        move || editor.withheld.get().map_or(String::new(), |why| sentence(&why.to_string()));
    view! {
        <main class="studio">
            <div class="table">
                <Toolbar />
                <EditableBoard>
                    <Show when=move || !may_leave.get()><div class="stale"><p><Text of=why_not /></p></div></Show>
                </EditableBoard>
                <Show when=move || has_game.get()><GameStepper /></Show>
                <Palette picker_open more_button />
                <BoardStrip />
                <BoardStatus />
            </div>
            <div class="side">
                <Loan />
                <Show when=move || picker_open.get()><Picker open=picker_open more_button /></Show>
                <Naming />
                <MessageCard />
                <Show when=move || has_game.get()>
                    <GameCard>
                        <Button name="Add to the worksheet" enabled=may_leave on_press=move |()| worksheet.add_from_studio(|outgoing| vec![outgoing.task()]) />
                    </GameCard>
                </Show>
                <PictureCard /><FileCard />
                <Tabs />
            </div>
            <Intake /><OpenDialog /><Promotion /><SquareDialog /><ReaderCards /><Dock />
            <PopupDialog popup=Popup::Share class="share" title="Share"><Share /></PopupDialog>
            <PopupDialog popup=Popup::SetUp class="set-up" title="Set it up"><Show when=move || may_leave.get()><SetUp /></Show></PopupDialog>
            <PopupDialog popup=Popup::Player class="player" title="What the player sees"><Preview /></PopupDialog>
            <PopupDialog popup=Popup::Kit class="sheet" title="Printable sheet"><PrintedKit /></PopupDialog>
        </main>
    }
}
