//! The pieces and the tools, right under the board.

use chesscode::board::{Color, Piece, Role};
use leptos::prelude::*;

use super::{
    board::{Drag, piece_uri},
    later::{Later, Part},
    widgets::{Button, Choice, Each, Group, Picture, When, icons},
};
use crate::{
    state::{Pairing, Tool},
    stores::Studio,
};

/// One more row of the palette.
const MOST_FAVORITES: usize = 12;

fn take(studio: Studio, tool: &Tool) {
    if let Tool::Place(piece) = tool {
        add_favorite(studio, piece);
    }
    studio.hand.update(|hand| (hand.tool, hand.picked, hand.held) = (tool.clone(), None, None));
    studio.say(&match tool {
        Tool::Move => "Drag a piece, or pick it and then its new square.".to_owned(),
        Tool::Place(piece) => format!("Pick squares to place a {piece}."),
        Tool::Erase => "Pick pieces to remove them.".to_owned(),
        Tool::Hole => "Pick squares to cut them out of the board, or to put them back.".to_owned(),
        Tool::Mark => {
            "Choose a mark, and tap or drag on the board. The same again removes it.".to_owned()
        }
    });
}

/// Adds a fairy piece to the palette, in both colours unless it is neutral. The oldest make way.
fn add_favorite(studio: Studio, piece: &Piece) {
    let piece = &piece.with_attributes([]);
    if piece.man().is_none() && !studio.favorites.read_untracked().contains(piece) {
        let mut pair = [piece.clone(), piece.with_colors_swapped()];
        pair.rotate_left(piece.color() as usize);
        studio.favorites.update(|favorites| {
            favorites.drain(..favorites.len().saturating_sub(MOST_FAVORITES - 2));
            favorites.extend(pair);
            favorites.dedup();
        });
    }
}

/// The fairy pieces of the board join the palette while it has room.
fn remember_fairies(studio: Studio) {
    for (_, piece) in studio.document.read().diagram.pieces() {
        if studio.favorites.read_untracked().len() < MOST_FAVORITES {
            add_favorite(studio, piece);
        }
    }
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
    Effect::new(move || remember_fairies(studio));
    let favorite = move |piece: Piece| {
        // While the list of all pieces is open, that has the `data-piece`, so that there is one of each.
        let data_piece = (!picker_open.get()).then(|| piece.name());
        view! { <div data-drags=piece.name()><PieceButton piece=piece.clone() data_piece /></div> }
            .into_any()
    };
    view! {
        <div class="palette" on:pointerdown=move |event| drag.start_in_palette(&event)>
            <Group class="pieces" name="Pieces">
                {men.map(piece).collect::<Vec<_>>()}
                <Each of={move |()| studio.favorites.get().into_iter().map(favorite).collect::<Vec<_>>()} />
            </Group>
            <Group class="row tools" name="Tools">{Vec::from(tools.map(tool))}</Group>
            <div class="row options">
                <When is=is_marking><Later part=Part::MarkOptions /></When>
                <When is=move || !is_marking()>
                    <Button name="More pieces" class="more" pressed=picker_open on_press=move |()| picker_open.update(|open| *open ^= true) />
                    <div class="row">
                        <span class="hint">"Pairs"</span>
                        <Choice
                            name="Pairs"
                            options=["Off", "Mirrored", "180°"]
                            chosen=move || studio.settings.read().pairing as usize
                            on_choose=move |place: usize| studio.set_pairing([Pairing::Off, Pairing::Mirror, Pairing::Rotate][place])
                        />
                    </div>
                </When>
            </div>
        </div>
    }
}
