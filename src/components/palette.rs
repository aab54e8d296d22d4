//! The orthodox pieces and the tools, right under the board.

use chesscode::board::{Color, MarkColor, Piece, Role};
use leptos::prelude::*;

use super::{
    board::{Drag, piece_uri},
    widgets::{Button, Choice, Group, Picture, When, icons},
};
use crate::{
    state::{Pairing, Tool},
    stores::Studio,
};

fn take(studio: Studio, tool: &Tool) {
    studio.hand.update(|hand| (hand.tool, hand.picked) = (tool.clone(), None));
    studio.say(&match tool {
        Tool::Move => "Drag a piece, or pick it and then its new square.".to_owned(),
        Tool::Place(piece) => format!("Pick squares to place a {piece}."),
        Tool::Erase => "Pick pieces to remove them.".to_owned(),
        Tool::Hole => "Pick squares to cut them out of the board, or to put them back.".to_owned(),
        Tool::Mark => "Drag for an arrow, or tap for a ring. The same again removes it.".to_owned(),
    });
}

/// What a tool's button shows, and does.
fn tool_props(studio: Studio, tool: Tool) -> (Signal<bool>, Callback<()>) {
    let own = tool.clone();
    (
        Signal::derive(move || studio.hand.read().tool == own),
        Callback::new(move |()| take(studio, &tool)),
    )
}

#[component]
pub fn PieceButton(
    piece: Piece,
    #[prop(optional_no_strip)] data_piece: Option<String>,
) -> impl IntoView {
    let studio = expect_context::<Studio>();
    let (pressed, on_press) = tool_props(studio, Tool::Place(piece.clone()));
    view! {
        <Button name=piece.to_string() class="piece" data_piece pressed on_press>
            <Picture source=move || piece_uri(&piece, studio.style.get(), &studio.themes.read()) />
        </Button>
    }
}

#[component]
pub fn Palette(picker_open: RwSignal<bool>) -> impl IntoView {
    let (studio, drag) = (expect_context::<Studio>(), expect_context::<Drag>());
    let men = Color::ALL
        .into_iter()
        .flat_map(|color| Role::DESCENDING.map(|role| Piece::from(role.of(color))));
    let piece =
        |piece: Piece| view! { <PieceButton data_piece=Some(piece.name()) piece /> }.into_any();
    let tool = move |(name, icon, tool): (&str, _, _)| {
        let (pressed, on_press) = tool_props(studio, tool);
        view! { <Button name icon pressed on_press /> }.into_any()
    };
    let tools = [
        ("Move pieces", icons::MOVE, Tool::Move),
        ("Eraser", icons::ERASE, Tool::Erase),
        ("Arrows and marks", icons::ARROW, Tool::Mark),
        ("Holes", icons::HOLE, Tool::Hole),
    ];
    let is_marking = move || studio.hand.read().tool == Tool::Mark;
    view! {
        <div class="palette" on:pointerdown=move |event| drag.start_in_palette(&event)>
            <Group class="pieces" name="Pieces">{men.map(piece).collect::<Vec<_>>()}</Group>
            <div class="tools">
                <Group class="row" name="Tools">
                    {Vec::from(tools.map(tool))}
                    <Button name="More pieces" class="more" pressed=picker_open on_press=move |()| picker_open.update(|open| *open ^= true) />
                </Group>
                <When is=is_marking>
                    <Choice
                        name="Colour of marks"
                        options=["Green", "Red", "Blue", "Yellow", "Black"]
                        chosen=move || studio.hand.read().ink as usize
                        on_choose=move |place: usize| studio.hand.write().ink = MarkColor::ALL[place]
                    />
                </When>
                <When is=move || !is_marking()>
                    <div class="row">
                        <span class="hint">"Pairs"</span>
                        <Choice
                            name="Pairs"
                            options=["Asymmetric", "Mirrored", "180°"]
                            chosen=move || studio.settings.read().pairing as usize
                            on_choose=move |place: usize| studio.set_pairing([Pairing::Off, Pairing::Mirror, Pairing::Rotate][place])
                        />
                    </div>
                </When>
            </div>
        </div>
    }
}
