//! The buttons that start new work, and those above the board.

use chesscode::board::Document;
use leptos::prelude::*;

use super::widgets::{Button, FileButton, Group, icons};
use crate::{
    state::Pairing,
    stores::{Input, Opener, Popup, Studio},
};

#[component]
pub fn Starters() -> impl IntoView {
    let studio = expect_context::<Studio>();
    let begin = move |document, remark| studio.open(studio.work_of(vec![document]), remark);
    let new_diagram = move |()| {
        begin(Document::default(), "An empty board. Pieces are placed in mirrored pairs.");
        studio.set_pairing(Pairing::Mirror);
    };
    let read = move |()| {
        begin(
            Document::default(),
            "Set up the pieces as you see them, or open a picture of the board. The message will follow.",
        );
        studio.is_reading.set(true);
    };
    view! {
        <Group class="row starters" name="Start anew">
            <Button name="New diagram" on_press=new_diagram />
            <Button name="Read a board" on_press=read />
            <Button name="Start position" on_press=move |()| begin(Document::start(), "The start position.") />
        </Group>
    }
}

#[component]
pub fn Toolbar() -> impl IntoView {
    let (studio, opener) = (expect_context::<Studio>(), expect_context::<Opener>());
    let flip = move |()| {
        studio.change(None, |work| {
            (work.style.view, work.style.mover_below) =
                (!work.style.view_of(work.boards.current()), false)
        })
    };
    view! {
        <Group class="toolbar" name="Board actions">
            <div class="row">
                <Button name="Open" class="primary" on_press=move |()| studio.popup.set(Some(Popup::Open)) />
                <Button name="Share" class="primary" on_press=move |()| studio.popup.set(Some(Popup::Share)) />
                <FileButton name="Open a file" opens_anything=true on_choose=move |chosen| opener.open(Input::Files(chosen)) />
            </div>
            <div class="row">
                <Button name="Undo" icon=icons::UNDO enabled=move || studio.can_undo() on_press=move |()| studio.undo() />
                <Button name="Redo" icon=icons::REDO enabled=move || studio.can_redo() on_press=move |()| studio.redo() />
                <Button name="Flip view" icon=icons::FLIP on_press=flip />
                <Button
                    name="Coordinates"
                    icon=icons::COORDINATES
                    pressed=move || studio.style.read().coordinates
                    on_press=move |()| studio.change(None, |work| work.style.coordinates ^= true)
                />
            </div>
        </Group>
    }
}
