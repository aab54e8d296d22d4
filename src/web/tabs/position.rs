//! The state of play, the size of the board, and changes to all of it at once.

use std::sync::Arc;

use leptos::prelude::*;

use crate::{
    board::{Color, Document, Size, Square, Wing, symmetry::Transform},
    editor::Edit,
    notation::epd,
    web::{
        studio::Studio,
        two_way::{Field, number, numeric, sentence, value_field},
        widgets::{
            announcement, button, checkbox, choice, div, dynamic, group, hint, live, section,
            select,
        },
    },
};

pub(super) fn view(studio: Studio) -> Vec<AnyView> {
    vec![state_of_play(studio), size(studio), transforms(studio), operations(studio)]
}

fn state_of_play(studio: Studio) -> AnyView {
    let document = studio.document;
    let set_turn = move |place: usize| studio.edit(&Edit::SetTurn(Color::ALL[place]));
    let turn = choice(
        "Turn",
        &["White to move", "Black to move"],
        live(move || document.read().turn as usize),
        Arc::new(set_turn),
    );
    let passed = move || {
        let Document { diagram, turn, .. } = &*document.read();
        let squares =
            diagram.size().squares().filter(|&square| diagram.allows_en_passant(*turn, square));
        [(String::new(), "none".to_owned())]
            .into_iter()
            .chain(squares.map(|square| (square.to_string(), square.to_string())))
            .collect()
    };
    let en_passant =
        live(move || document.read().en_passant.map_or(String::new(), |square| square.to_string()));
    let counter = |label: &'static str, least: u32, counter: fn(&mut Document) -> &mut u32| {
        let set = move |text: &str| {
            number(text, least, u32::MAX).map(|value| {
                studio.change(Some(label), |work| *counter(work.boards.current_mut()) = value)
            })
        };
        value_field(
            label,
            live(move || counter(&mut document.get()).to_string()),
            Arc::new(set),
            numeric,
        )
    };
    let fields = vec![
        select(
            "En passant",
            live(passed),
            en_passant,
            Arc::new(move |name| studio.edit(&Edit::SetEnPassant(name.parse().ok()))),
        ),
        counter("Halfmove clock", 0, |document| &mut document.halfmove),
        counter("Move number", 1, |document| &mut document.fullmove),
    ];
    section("State of play", vec![turn, castling(studio), div("row fields", fields)])
}

/// A box for each rook that could castle, which covers Chess960.
fn castling(studio: Studio) -> AnyView {
    let rooks = Memo::new(move |_| {
        let diagram = &studio.document.read().diagram;
        diagram
            .pieces()
            .filter_map(|(square, _)| Some((square, diagram.castling_right(square)?)))
            .collect::<Vec<_>>()
    });
    let right = move |(rook, (color, wing)): (Square, (Color, Wing))| {
        let name = format!(
            "{} {} ({rook})",
            color.player(),
            if wing == Wing::King { "O-O" } else { "O-O-O" }
        );
        checkbox(
            &name,
            move || studio.document.read().castling.contains(&rook),
            move || studio.edit(&Edit::ToggleCastling(rook)),
        )
    };
    let boxes = move || match rooks.get() {
        rooks if rooks.is_empty() => {
            vec![hint("No castling: that needs a king and a rook on their back rank.")]
        }
        rooks => rooks.into_iter().map(right).collect(),
    };
    group("row", "Castling", vec![dynamic(boxes)])
}

/// The size changes only on request: on the way to 10, a field passes through 1.
fn size(studio: Studio) -> AnyView {
    let [files, ranks, error] = [(); 3].map(|()| RwSignal::new(String::new()));
    let present = Memo::new(move |_| studio.document.read().diagram.size());
    Effect::new(move || {
        files.set(present.get().files().to_string());
        ranks.set(present.get().ranks().to_string());
    });
    let resize = move || {
        let [files, ranks] =
            [files, ranks].map(|side| number(&side.get_untracked(), 1, Size::LIMIT.into()));
        let size = files.and_then(|files| {
            Size::new(files as usize, ranks? as usize).map_err(|error| error.to_string())
        });
        error.set(
            size.map(|size| studio.edit(&Edit::Transform(Transform::Resize(size))))
                .err()
                .map_or(String::new(), |error| sentence(&error)),
        );
    };
    let field = |label, text| numeric(Field::bound(label, text)).on_enter(resize).labelled();
    let fields =
        vec![field("Files", files), field("Ranks", ranks), button("Resize", resize).view()];
    section(
        "Board size",
        vec![div("row fields", fields), announcement("error", live(move || error.get()))],
    )
}

fn transforms(studio: Studio) -> AnyView {
    let row = |edits: &[(&str, Transform)]| {
        let button = |&(name, transform): &(&str, Transform)| {
            button(name, move || studio.edit(&Edit::Transform(transform))).view()
        };
        edits.iter().map(button).collect::<Vec<_>>()
    };
    let mut mirrors =
        row(&[("Mirror files", Transform::MirrorFiles), ("Mirror ranks", Transform::MirrorRanks)]);
    mirrors.push(button("Swap colours", move || studio.edit(&Edit::SwapColors)).view());
    let turns = row(&[
        ("Rotate left", Transform::TurnLeft),
        ("Rotate right", Transform::TurnRight),
        ("Rotate 180°", Transform::TurnAround),
    ]);
    let shifts = row(&[
        ("Shift left", Transform::Shift(-1, 0)),
        ("Shift right", Transform::Shift(1, 0)),
        ("Shift up", Transform::Shift(0, 1)),
        ("Shift down", Transform::Shift(0, -1)),
    ]);
    let note = hint(
        "Directions are as White sees them. What is shifted off one edge comes back at the other.",
    );
    section("Whole board", vec![div("row", mirrors), div("row", turns), div("row", shifts), note])
}

pub(super) fn operations(studio: Studio) -> AnyView {
    let set = move |text: &str| {
        let mut document = studio.document.get_untracked();
        epd::set_operations(text, &mut document).map_err(|error| error.to_string())?;
        studio.change(Some("operations"), |work| *work.boards.current_mut() = document);
        Ok(())
    };
    let shown = live(move || epd::write_operations(&studio.document.read()));
    let field = value_field("EPD operations", shown, Arc::new(set), |field| {
        field.with("class", "code").with("placeholder", "bm Nf3; id \"study 1\";")
    });
    div(
        "part",
        vec![
            field,
            hint("A best move (bm) shows as a green arrow, and one to avoid (am) as a red one."),
        ],
    )
}
