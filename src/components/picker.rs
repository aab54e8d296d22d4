//! Every piece, with a search.

use chesscode::board::{Color, Figure, Kind, Piece};
use leptos::prelude::*;

use super::{
    board::Drag,
    palette::PieceButton,
    widgets::{Button, Each, Field, Group, Hint, icons},
    workshop::{Workshop, kinds},
};
use crate::{platform::dom, stores::Studio};

fn upright(color: Color, kind: &Kind) -> Piece {
    Piece::new(Figure::upright(color, kind.clone()), None)
}

fn matches(kind: &Kind, search: &str) -> bool {
    format!("{kind} {} {}", kind.root(), kind.aliases().join(" ")).contains(search)
        || upright(Color::Black, kind).id() == search
}

fn tile(kind: Kind) -> AnyView {
    let button = |color| {
        let piece = upright(color, &kind);
        // An orthodox man's `data-piece` stays with its button in the palette, so that there is one of each.
        let data_piece = piece.man().is_none().then(|| piece.name());
        view! { <div data-drags=piece.name()><PieceButton piece=piece.clone() data_piece /></div> }
            .into_any()
    };
    view! { <div class="tile">{Vec::from(Color::ALL.map(button))}<span>{kind.to_string()}</span></div> }.into_any()
}

#[component]
pub fn Picker(open: RwSignal<bool>) -> impl IntoView {
    let (studio, drag, search) =
        (expect_context::<Studio>(), expect_context::<Drag>(), RwSignal::new(String::new()));
    // Not the search field: on a phone that would raise the keyboard over the pieces.
    dom::focus_soon(".picker .icon");
    let tiles = move |()| {
        let search = search.get().trim().to_ascii_lowercase();
        let tiles: Vec<_> =
            kinds(studio).into_iter().filter(|kind| matches(kind, &search)).map(tile).collect();
        if tiles.is_empty() {
            vec![
                view! { <Hint text="No piece has that name. A theme under Style may add it." /> }
                    .into_any(),
            ]
        } else {
            tiles
        }
    };
    view! {
        <section class="card picker" on:pointerdown=move |event| drag.start_in_palette(&event)>
            <div class="card-head">
                <h2>"All pieces"</h2>
                <Field label="Search pieces" kind="search" value=search on_input=move |text| search.set(text) attributes=[("placeholder", "Search by name or ID")] />
                <Button name="Close the list of pieces" icon=icons::CLOSE then_focus=".palette .more" on_press=move |()| open.set(false) />
            </div>
            <Group class="tiles" name="All pieces"><Each of=tiles /></Group>
            <Workshop />
        </section>
    }
}
