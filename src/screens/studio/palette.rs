//! The pieces and the tools, right under the board.

use chesscode::board::{Color, Figure, Kind, Letters, Piece, Role};
use leptos::{html, prelude::*};

use super::mark_options::MarkOptions;
use crate::{
    components::{
        board::Drag,
        tools::{PieceButton, PlayOptions, ToolButtons},
        widgets::{Button, Choice, Group},
    },
    platform::dom,
    state::{Pairing, Tool},
    stores::{Editor, Tools},
};

/// One more row of the palette.
const MOST_FAVORITES: usize = 12;

fn upright(color: Color, kind: Kind) -> Piece {
    Piece::new(Figure::upright(color, kind), None)
}

/// The usual twelve, but where a variant's letter means a fairy piece, that takes the place.
fn men(letters: &Letters) -> Vec<Piece> {
    let man = |color, role: Role| {
        let meant = letters.kind(role.letter()).map(|kind| upright(color, kind));
        meant.filter(|piece| piece.man().is_none()).unwrap_or(role.of(color).into())
    };
    Color::ALL.into_iter().flat_map(|color| Role::DESCENDING.map(|role| man(color, role))).collect()
}

/// Adds a fairy piece to the palette, in both colours unless it is neutral. The oldest make way.
fn add_favorite(tools: Tools, piece: &Piece) {
    let piece = &piece.with_attributes([]);
    if piece.man().is_none() && !tools.favorites.read_untracked().contains(piece) {
        let mut pair = [piece.clone(), piece.with_colors_swapped()];
        pair.rotate_left(piece.home() as usize);
        tools.favorites.update(|favorites| {
            favorites.drain(..favorites.len().saturating_sub(MOST_FAVORITES - 2));
            favorites.extend(pair);
            favorites.dedup();
        });
    }
}

/// The fairy pieces of the board and of its letters join the palette while it has room, and one in hand always does.
fn remember_fairies(editor: Editor) {
    let (tools, letters) =
        (editor.tools, Memo::new(move |_| editor.document.read().letters.clone()));
    Effect::new(move |last: Option<Letters>| {
        if last.is_some_and(|last| last != *letters.read()) {
            tools.favorites.set(Vec::new());
        }
        let board = editor.document.read();
        let lettered = board.letters.kinds().map(|kind| upright(Color::White, kind.clone()));
        for piece in lettered.chain(board.diagram.pieces().map(|(_, piece)| piece.clone())) {
            if tools.favorites.read_untracked().len() < MOST_FAVORITES {
                add_favorite(tools, &piece);
            }
        }
        letters.get()
    });
}

#[component]
pub fn Palette(picker_open: RwSignal<bool>, more_button: NodeRef<html::Button>) -> impl IntoView {
    let drag = expect_context::<Drag>();
    let editor = expect_context::<Editor>();
    let tools = editor.tools;
    let tool = Memo::new(move |_| tools.hand.read().tool.clone());
    remember_fairies(editor);
    // The workshop changes the piece in hand at every key, so only a pressed button counts.
    let remember = move |_| {
        if let Tool::Place(piece) = tool.get_untracked() {
            add_favorite(tools, &piece);
        }
    };
    dom::listen(&window(), "click", move |event| {
        dom::closest(event, ".tile button").into_iter().for_each(remember)
    });
    let pieces = Memo::new(move |_| {
        let mut pieces = men(&editor.document.read().letters);
        for favorite in tools.favorites.get() {
            pieces.extend((!pieces.contains(&favorite)).then_some(favorite));
        }
        pieces.into_iter().enumerate().collect::<Vec<_>>()
    });
    let button = move |(_, piece): (usize, Piece)| {
        // While the list of all pieces is open, that has a fairy's `data-piece`, so that there is one of each.
        let (name, is_fairy) = (piece.name(), piece.man().is_none());
        let data_piece =
            Signal::derive(move || (!is_fairy || !picker_open.get()).then(|| name.clone()));
        view! { <div data-drags=piece.name()><PieceButton piece=piece.clone() data_piece /></div> }
            .into_any()
    };
    let has_options = move || matches!(*tool.read(), Tool::Mark | Tool::Play);
    view! {
        <div class="palette" on:pointerdown=move |event| drag.start_in_palette(&event)>
            <Group class="pieces" name="Pieces">
                <For each=move || pieces.get() key=|(place, piece)| format!("{place} {}", piece.name()) children=button />
            </Group>
            <ToolButtons count=4 />
            <div class=move || if has_options() { "row options of-tool" } else { "row options" }>
                <Show when=move || tool.get() == Tool::Mark><MarkOptions /></Show>
                <Show when=move || tool.get() == Tool::Play><PlayOptions /></Show>
                <Show when=move || !has_options()>
                    <Button name="More pieces" class="more" node_ref=more_button pressed=picker_open on_press=move |()| picker_open.update(|open| *open ^= true) />
                    <div class="row">
                        <span class="hint">"Pairs"</span>
                        <Choice
                            name="Pairs"
                            options=["Off", "Mirrored", "180°"]
                            chosen=move || editor.pairing.get() as usize
                            on_choose=move |place: usize| editor.set_pairing(Pairing::ALL[place])
                        />
                    </div>
                </Show>
            </div>
        </div>
    }
}
