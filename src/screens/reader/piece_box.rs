//! The pieces of one chess set, with how many of each are still in the box.

use chesscode::board::{Color, Piece, Role};
use leptos::prelude::*;

use crate::{
    components::{
        board::Drag,
        tools::{PieceButton, PlayOptions, ToolButtons},
        widgets::{Group, Text},
    },
    state::Tool,
    stores::Editor,
};

#[component]
pub fn PieceBox() -> impl IntoView {
    let (editor, drag) = (expect_context::<Editor>(), expect_context::<Drag>());
    let men = Color::ALL.into_iter().flat_map(|color| Role::DESCENDING.map(|role| role.of(color)));
    let button = move |man| {
        let piece = Piece::from(man);
        let left = Memo::new(move |_| {
            let board = editor.document.read();
            let placed =
                board.diagram.pieces().filter(|(_, piece)| piece.man() == Some(man)).count();
            man.role.in_a_set() as isize - placed as isize
        });
        let class = move || ["left over", "left none", "left"][(left.get().signum() + 1) as usize];
        view! {
            <div class="boxed">
                <PieceButton data_piece=Some(piece.name()) piece />
                <span class=class><Text of=move || left.get().to_string() /><span class="unseen">" left in the box"</span></span>
            </div>
        }
        .into_any()
    };
    view! {
        <div class="palette" on:pointerdown=move |event| drag.start_in_palette(&event)>
            <Group class="pieces" name="Pieces">{men.map(button).collect::<Vec<_>>()}</Group>
            <ToolButtons count=3 />
            <Show when=move || editor.tools.hand.read().tool == Tool::Play><div class="row options"><PlayOptions /></div></Show>
        </div>
    }
}
