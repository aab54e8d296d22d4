//! Colours, theme and extras.

use std::sync::Arc;

use leptos::{prelude::*, task::spawn_local};

use crate::{
    board::Document,
    editor::Edit,
    render::{PRESETS, Style},
    web::{
        studio::Studio,
        themes::ThemeShelf,
        two_way::{Field, sentence, value_field},
        widgets::{
            Accept, announcement, button, checkbox, div, file_button, group, hint, live, live_text,
            section, select, when,
        },
    },
};

pub(super) fn view(studio: Studio, shelf: ThemeShelf) -> Vec<AnyView> {
    spawn_local(shelf.refresh());
    vec![colors(studio), extras(studio), theme(studio, shelf)]
}

fn colors(studio: Studio) -> AnyView {
    let preset = |(name, colors): (&'static str, _)| {
        let apply = move || {
            studio.change(None, |work| {
                work.style.set_colors(colors);
                // White squares on white paper need the frame's line.
                work.style.coordinates |= name == "Print";
            });
        };
        button(name, apply).pressed(move || studio.style.read().colors() == colors).view()
    };
    let picker = |(place, label): (usize, &'static str)| {
        let shown =
            live(move || studio.themes.read().colors(&studio.style.read())[place].to_string());
        let pick = move |text: String| {
            studio.change(Some(label), |work| {
                let mut colors = work.style.colors();
                colors[place] = text.parse().ok();
                work.style.set_colors(colors);
            });
        };
        Field::new(label, shown, pick).kind("color").labelled()
    };
    let pickers = ["Light squares", "Dark squares", "White pieces", "Black pieces"]
        .into_iter()
        .enumerate()
        .map(picker)
        .collect();
    section(
        "Colours",
        vec![
            group("row", "Presets", PRESETS.into_iter().map(preset).collect()),
            div("row fields", pickers),
        ],
    )
}

fn extras(studio: Studio) -> AnyView {
    let switch = |name: &str, flag: fn(&mut Style) -> &mut bool| {
        checkbox(
            name,
            move || *flag(&mut studio.style.get()),
            move || studio.change(None, |work| *flag(&mut work.style) ^= true),
        )
    };
    let switches = vec![
        switch("Show coordinates", |style| &mut style.coordinates),
        switch("Turn marker", |style| &mut style.turn_marker),
        switch("a1 is light", |style| &mut style.light_corner),
    ];
    let set_caption = move |text: &str| {
        if text.chars().count() > Document::LONGEST_CAPTION {
            return Err(format!("a caption has room for {} characters", Document::LONGEST_CAPTION));
        }
        studio.change(Some("caption"), |work| {
            text.clone_into(&mut work.boards.current_mut().caption)
        });
        Ok(())
    };
    let caption = value_field(
        "Caption",
        live(move || studio.document.read().caption.clone()),
        Arc::new(set_caption),
        |field| field,
    );
    let clear = button("Clear arrows and marks", move || studio.edit(&Edit::ClearMarks))
        .enabled(move || !studio.document.read().marks.is_empty());
    let marks = div(
        "row",
        vec![clear.view(), hint("Draw them with the right button, or with the arrow tool.")],
    );
    section("Extras", vec![div("row", switches), caption, marks])
}

fn theme(studio: Studio, shelf: ThemeShelf) -> AnyView {
    let chosen = move || studio.style.read().theme.to_ascii_lowercase();
    let options = move || {
        let mut options = vec![(String::new(), "Studio (built in)".to_owned())];
        options.extend(shelf.packs.get());
        options.extend(shelf.imported.get().into_iter().map(|name| (name.clone(), name)));
        if options.iter().all(|(name, _)| *name != chosen()) {
            options.push((chosen(), chosen()));
        }
        options
    };
    let credit = move || {
        match studio.themes.read().get(&chosen()) {
        Some(theme) => theme.credit().to_owned(),
        None if studio.themes.read().lacks(&chosen()) => "Not installed here, so the built-in pieces stand in.".to_owned(),
        None => "Drawn for this project. Licence: GPL-3.0-or-later. It fills the gaps of every other theme.".to_owned(),
    }
    };
    let outcome = RwSignal::new(Ok(String::new()));
    let import = Arc::new(move |files| {
        spawn_local(async move {
            let notes = shelf.import(files).await;
            outcome.try_set(notes.map(|notes| {
                notes.iter().map(|note| sentence(note)).collect::<Vec<_>>().join("\n")
            }));
        });
    });
    let remove = move || {
        vec![button("Remove this theme", move || spawn_local(shelf.remove(untrack(chosen)))).view()]
    };
    let row = vec![
        select(
            "Theme",
            live(options),
            live(chosen),
            Arc::new(move |name| studio.change(None, |work| work.style.theme = name)),
        ),
        file_button("Import a zip", Accept::Files(".zip,.svg"), import.clone()),
        file_button("Import a folder", Accept::Folder, import),
        when(move || shelf.imported.read().contains(&chosen()), remove),
    ];
    let parts = vec![
        div("row fields", row),
        live_text("p", "hint", live(credit)),
        announcement(
            "error",
            live(move || {
                outcome.get().err().map_or(String::new(), |error: String| sentence(&error))
            }),
        ),
        announcement("hint lines", live(move || outcome.get().unwrap_or_default())),
        hint(
            "A theme is SVG files named like wknight.svg, WhiteKnight.svg or wN.svg. Imported ones stay in this browser.",
        ),
    ];
    section("Pieces", parts)
}
