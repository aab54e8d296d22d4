//! Every piece, with a search.

use chesscode::{
    board::{Color, Figure, Kind, Language, Piece},
    render::Themes,
};
use leptos::{html, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;

use super::workshop::{Workshop, kinds};
use crate::{
    components::{
        board::Drag,
        tools::{PieceButton, tool_props},
        widgets::{Button, Field, Group, Hint, icons},
    },
    platform::dom,
    state::Tool,
    stores::Landmarks,
};

/// For the search alone: as names of pieces, these belong to themes that draw them their own way.
const OTHER_NAMES: [(&str, &str); 9] = [
    ("archbishop", "princess paladin janus"),
    ("chancellor", "marshall empress"),
    ("amazon", "maharajah superqueen"),
    ("ferz", "fers counsellor advisor"),
    ("wazir", "vizier"),
    ("man", "guard mann prince"),
    ("cannon", "pao"),
    ("nightrider", "knightrider"),
    ("dabbaba", "war machine"),
];

fn upright(color: Color, kind: &Kind) -> Piece {
    Piece::new(Figure::upright(color, kind.clone()), None)
}

fn matches(kind: &Kind, search: &str) -> bool {
    let others =
        OTHER_NAMES.iter().find(|(root, _)| *root == kind.root()).map_or("", |(_, names)| names);
    format!("{kind} {} {} {others}", kind.root(), kind.aliases().join(" ")).contains(search)
        || kind
            .code(Language::English)
            .is_some_and(|code| code.len() == 2 && code.eq_ignore_ascii_case(search))
        || upright(Color::Black, kind).id() == search
}

fn tile(kind: Kind) -> AnyView {
    let [white, black] = Color::ALL.map(|color| upright(color, &kind));
    let pieces = [white.clone(), black, white.neutral()];
    let button = |piece: Piece| {
        // An orthodox man's `data-piece` stays with its button in the palette, so that there is one of each.
        let data_piece = piece.man().is_none().then(|| piece.name());
        view! { <div data-drags=piece.name()><PieceButton piece=piece.clone() data_piece /></div> }
            .into_any()
    };
    view! { <div class="tile">{Vec::from(pieces.map(button))}<span>{kind.to_string()}</span></div> }
        .into_any()
}

#[component]
pub fn Picker(open: RwSignal<bool>, more_button: NodeRef<html::Button>) -> impl IntoView {
    let drag = expect_context::<Drag>();
    let landmarks = expect_context::<Landmarks>();
    let themes = expect_context::<RwSignal<Themes>>();
    let search = RwSignal::new(String::new());
    // Not the search field: on a phone that would raise the keyboard over the pieces.
    let close = NodeRef::new();
    dom::focus_soon(close);
    dom::listen(&window(), "keydown", move |event| {
        let is_escape = event.dyn_ref::<KeyboardEvent>().is_some_and(|key| key.key() == "Escape");
        if is_escape && dom::closest(event, "dialog").is_none() {
            open.set(false);
            dom::focus_soon(landmarks.square);
        }
    });
    let found = Memo::new(move |_| {
        let search = search.get().trim().to_ascii_lowercase();
        let mut all = kinds(&themes.read());
        // The rarer pieces of problems show only when they are asked for.
        let rare: Vec<_> =
            Kind::of_problems().filter(|kind| search.len() > 1 && !all.contains(kind)).collect();
        all.extend(rare);
        all.retain(|kind| matches(kind, &search));
        all
    });
    let (pressed, on_press) = tool_props(Tool::Hole);
    view! {
        <section class="card picker" on:pointerdown=move |event| drag.start_in_palette(&event)>
            <div class="card-head">
                <h2>"All pieces"</h2>
                <Field label="Search pieces" kind="search" value=search on_input=move |text| search.set(text) attributes=[("placeholder", "Search by name or ID")] />
                <Button name="Close the list of pieces" icon=icons::CLOSE node_ref=close then_focus=more_button on_press=move |()| open.set(false) />
            </div>
            <Group class="tiles" name="All pieces">
                <For each=move || found.get() key=|kind| upright(Color::White, kind).name() children=tile />
                <Show when=move || found.read().is_empty()><Hint text="No piece has that name. A theme under Style may add it." /></Show>
            </Group>
            <Workshop />
            <div class="row"><Button name="Cut holes in the board" pressed on_press /></div>
        </section>
    }
}
