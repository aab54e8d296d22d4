//! Every piece, with a search, and a workshop for marks, rotations and compounds.

use std::sync::Arc;

use leptos::prelude::*;

use super::{
    palette::{picture, piece_button},
    platform,
    studio::Studio,
    two_way::{Field, value_field},
    widgets::{
        button, choice, div, dynamic, element, group, hint, icons, image, live, select, text, when,
    },
};
use crate::{
    board::{Color, Figure, Join, Kind, Piece, Role, Rotation, Suffix, catalog},
    editor::Tool,
    notation::fairy,
};

/// The catalogue, orthodox pieces first, then the spare letters and what the loaded themes add.
fn kinds(studio: Studio) -> Vec<Kind> {
    let mut kinds: Vec<Kind> =
        catalog::ENTRIES.iter().filter_map(|entry| Kind::known(entry.id)).collect();
    kinds.extend(catalog::SPARE_LETTERS.chars().map(|letter| Kind::id(letter, None)));
    for kind in studio.themes.read().iter().flat_map(|theme| theme.extra_kinds()) {
        if !kinds.contains(kind) {
            kinds.push(kind.clone());
        }
    }
    kinds
}

fn upright(color: Color, kind: &Kind) -> Piece {
    Piece::new(Figure::upright(color, kind.clone()), None)
}

/// An orthodox man's `data-piece` stays with its button in the palette, so that there is one of each.
fn tile_button(studio: Studio, piece: Piece) -> AnyView {
    let button = piece_button(studio, piece.clone());
    if piece.man().is_some() { button } else { button.piece(piece.name()) }.view()
}

fn matches(kind: &Kind, search: &str) -> bool {
    let aliases = catalog::by_kind(kind).map_or(String::new(), |entry| entry.aliases.join(" "));
    format!("{kind} {} {aliases}", kind.root()).contains(search)
        || fairy::write_piece(&upright(Color::Black, kind)) == search
}

pub(super) fn view(studio: Studio, open: RwSignal<bool>) -> AnyView {
    when(move || open.get(), move || vec![card(studio, open)])
}

fn card(studio: Studio, open: RwSignal<bool>) -> AnyView {
    let search = RwSignal::new(String::new());
    // Not the search field: on a phone that would raise the keyboard over the pieces.
    platform::focus_soon(".picker .icon");
    let tiles = move || {
        let search = search.get().trim().to_ascii_lowercase();
        let tile = |kind: Kind| {
            let mut parts =
                Vec::from(Color::ALL.map(|color| tile_button(studio, upright(color, &kind))));
            parts.push(text("span", "", &kind.to_string()));
            div("tile", parts)
        };
        let tiles: Vec<_> =
            kinds(studio).into_iter().filter(|kind| matches(kind, &search)).map(tile).collect();
        if tiles.is_empty() {
            vec![hint("No piece has that name. A theme under Style may add it.")]
        } else {
            tiles
        }
    };
    let head = vec![
        text("h2", "", "All pieces"),
        Field::bound("Search pieces", search)
            .kind("search")
            .with("placeholder", "Search by name or ID")
            .view(),
        button("Close the list of pieces", move || open.set(false))
            .icon(icons::CLOSE)
            .then_focus(".palette .more")
            .view(),
    ];
    element(
        "section",
        "card picker",
        vec![
            div("card-head", head),
            group("tiles", "All pieces", vec![dynamic(tiles)]),
            workshop(studio),
        ],
    )
}

/// The piece in hand, or a white knight to start from.
fn held(studio: Studio) -> Piece {
    match &studio.hand.read().tool {
        Tool::Place(piece) => piece.clone(),
        _ => Role::Knight.of(Color::White).into(),
    }
}

type Parts = (Figure, Option<(Join, Figure)>);

fn workshop(studio: Studio) -> AnyView {
    let hold = move |piece: Piece| studio.hand.write().tool = Tool::Place(piece);
    let parts = move || held(studio).parts();
    let rework = move |change: &dyn Fn(&mut Parts)| {
        let mut parts = untrack(parts);
        change(&mut parts);
        hold(Piece::new(parts.0, parts.1));
    };
    let angles = || (0..8).map(|steps| (steps.to_string(), format!("{}°", steps * 45))).collect();
    let steps = |figure: &Figure| (figure.rotation.degrees() / 45).to_string();
    let rotation = |steps: &str| Rotation::steps(steps.parse().unwrap_or(0));

    let suffixes = || {
        let marks = Suffix::ALL.map(|suffix| {
            (suffix.symbol().to_string(), format!("{}  {}", suffix.symbol(), suffix.title()))
        });
        [(String::new(), "none".to_owned())].into_iter().chain(marks).collect()
    };
    let suffix = move || match parts().0.kind {
        Kind::Id(_, Some(suffix)) => suffix.symbol().to_string(),
        _ => String::new(),
    };
    let set_suffix = move |symbol: String| {
        rework(&|(front, _)| {
            if let Kind::Id(letter, _) = front.kind {
                front.kind = Kind::id(letter, symbol.chars().next().and_then(Suffix::from_symbol));
            }
        });
    };
    let set_join = move |place: usize| {
        rework(&|(front, partner)| {
            let second =
                partner.take().map_or(Role::Queen.of(front.color).into(), |(_, figure)| figure);
            *partner =
                [None, Some(Join::Behind), Some(Join::Stacked)][place].map(|join| (join, second));
        });
    };
    let second = move |read: fn(&Figure) -> String| {
        live(move || parts().1.map(|(_, figure)| read(&figure)).unwrap_or_default())
    };
    let set_second = move |change: fn(&mut Figure, &str)| {
        Arc::new(move |value: String| {
            rework(&|(_, partner)| {
                partner.iter_mut().for_each(|(_, figure)| change(figure, &value))
            })
        })
    };
    let second_row = move || {
        let names = live(move || {
            kinds(studio).iter().map(|kind| (kind.root(), kind.to_string())).collect()
        });
        let colors =
            live(|| Color::ALL.map(|color| (color.to_string(), color.to_string())).to_vec());
        let fields = vec![
            select(
                "Second piece",
                names,
                second(|figure| figure.kind.root()),
                set_second(|figure, root| {
                    figure.kind = Kind::parse(root).unwrap_or(figure.kind.clone())
                }),
            ),
            select(
                "Its colour",
                colors,
                second(|figure| figure.color.to_string()),
                set_second(|figure, name| figure.color = Color::from_bit(name == "black")),
            ),
            select(
                "Its rotation",
                live(angles),
                second(steps),
                set_second(|figure, steps| {
                    figure.rotation = Rotation::steps(steps.parse().unwrap_or(0))
                }),
            ),
        ];
        vec![div("row fields", fields)]
    };
    let read_name =
        move |name: &str| name.trim().parse().map(hold).map_err(|error| error.to_string());
    let first_row = vec![
        image("held", "", live(move || picture(studio, &held(studio)))),
        value_field(
            "Piece in hand",
            live(move || held(studio).name()),
            Arc::new(read_name),
            |field| field.with("class", "code"),
        ),
        select("Suffix", live(suffixes), live(suffix), Arc::new(set_suffix)),
        select(
            "Rotation",
            live(angles),
            live(move || steps(&parts().0)),
            Arc::new(move |steps| rework(&|(front, _)| front.rotation = rotation(&steps))),
        ),
    ];
    let joined = live(move || parts().1.map_or(0, |(join, _)| join as usize + 1));
    let join = choice(
        "Compound",
        &["Single", "Another behind", "Another below"],
        joined,
        Arc::new(set_join),
    );
    div(
        "workshop",
        vec![div("row fields", first_row), join, when(move || parts().1.is_some(), second_row)],
    )
}
