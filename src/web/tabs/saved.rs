//! The named list of saved diagrams.

use std::sync::Arc;

use leptos::{prelude::*, task::spawn_local};
use web_sys::File;

use crate::{
    phrase::counted,
    render,
    share::{Saved, Stored, snippets},
    web::{
        persistence::{Persistence, Shelf},
        platform::files,
        studio::Studio,
        two_way::{Field, sentence},
        widgets::{
            Accept, announcement, button, div, dynamic, element, file_button, hint, icons, image,
            live, section, text,
        },
    },
};

/// More than a browser's local storage could hold.
const LARGEST_FILE: f64 = 10e6;

/// Adds a diagram, unless it is there already. A name that is taken gets a number: nothing is replaced.
fn add(list: &mut Vec<Saved>, saved: &Saved) {
    if !list.contains(saved) {
        let names = std::iter::once(saved.name.clone())
            .chain((2..).map(|number| format!("{} ({number})", saved.name)));
        let name = names
            .into_iter()
            .find(|name| list.iter().all(|other| other.name != *name))
            .unwrap_or_default();
        list.push(Saved { name, work: saved.work.clone() });
    }
}

async fn import(persistence: Persistence, file: &File) -> Result<String, String> {
    if file.size() > LARGEST_FILE {
        return Err("the file is over the limit of 10 MB".to_owned());
    }
    let stored = Stored::parse(&String::from_utf8_lossy(&files::read(file).await?.to_vec()));
    let stored =
        stored.map_err(|error| format!("this is no list of diagrams that can be read: {error}"))?;
    let mut diagrams = stored.diagrams;
    diagrams.extend(stored.work.map(|work| Saved { name: "Work in hand".to_owned(), work }));
    let is_kept = persistence
        .change(Shelf::Saved, &|list| diagrams.iter().for_each(|saved| add(list, saved)));
    Ok(if is_kept {
        format!("Imported {}.", counted(diagrams.len(), "diagram"))
    } else {
        String::new()
    })
}

pub(super) fn view(studio: Studio, persistence: Persistence) -> AnyView {
    let (name, error) = (RwSignal::new(String::new()), RwSignal::new(String::new()));
    let save = move || {
        let given = Some(name.get_untracked().trim().to_owned()).filter(|name| !name.is_empty());
        let saved =
            Saved { name: given.unwrap_or_else(|| "Diagram".to_owned()), work: studio.work() };
        if persistence.change(Shelf::Saved, &|list| add(list, &saved)) {
            name.set(String::new());
            studio.say("Saved the diagram.");
        }
    };
    let export = move || {
        let stored =
            Stored { diagrams: untrack(|| persistence.list(Shelf::Saved)), ..Stored::default() };
        files::download(
            "chesscode-diagrams.txt",
            &files::blob(stored.to_string().as_bytes(), "text/plain"),
        );
    };
    let take = move |chosen: Vec<File>| {
        error.set(String::new());
        spawn_local(async move {
            for file in &chosen {
                match import(persistence, file).await {
                    Ok(remark) => studio.say(&remark),
                    Err(cause) => {
                        drop(error.try_set(format!("{}: {}", file.name(), sentence(&cause))))
                    }
                }
            }
        });
    };
    let exchange = vec![
        button("Export the list", export)
            .enabled(move || !persistence.list(Shelf::Saved).is_empty())
            .view(),
        file_button("Import a list", Accept::Files(".txt"), Arc::new(take)),
    ];
    let recovered = move || match entries(studio, persistence, Shelf::Recovered) {
        entries if entries.is_empty() => entries,
        entries => {
            vec![
                hint("Work that another tab or a link replaced (the last ten):"),
                element("ul", "saved", entries),
            ]
        }
    };
    let parts = vec![
        div(
            "row fields",
            vec![
                Field::bound("Name", name).on_enter(save).labelled(),
                button("Save this diagram", save).enabled(move || !studio.is_busy.get()).view(),
            ],
        ),
        element("ul", "saved", vec![dynamic(move || entries(studio, persistence, Shelf::Saved))]),
        div("row", exchange),
        announcement("error", live(move || error.get())),
        dynamic(recovered),
    ];
    section("Saved diagrams", parts)
}

fn entries(studio: Studio, persistence: Persistence, shelf: Shelf) -> Vec<AnyView> {
    let entry = move |saved: Saved| {
        let (opened, label) = (saved.clone(), saved.name.clone());
        let picture = snippets::data_uri(&render::draft_board(
            saved.work.boards.current(),
            &saved.work.style,
            &studio.themes.read_untracked(),
        ));
        let face = div(
            "row",
            vec![image("", "", live(move || picture.clone())), text("span", "", &label)],
        );
        let open = move || {
            studio.open(opened.work.clone(), "Opened the diagram. Undo brings back what you had.")
        };
        let delete = move || {
            if persistence.change(shelf, &|list| list.retain(|other| *other != saved)) {
                let deleted = saved.clone();
                let restore = move || {
                    persistence.change(shelf, &|list| add(list, &deleted));
                };
                studio.notices.offer(
                    &format!("Deleted “{}”.", saved.name),
                    Some(("Restore", Arc::new(restore))),
                );
            }
        };
        let buttons = vec![
            button(&format!("Open {label}"), open).class("quiet").face(face).view(),
            button(&format!("Delete {label}"), delete)
                .icon(icons::CLOSE)
                .then_focus("#tab-Files")
                .view(),
        ];
        element("li", "", buttons)
    };
    persistence.list(shelf).into_iter().map(entry).collect()
}
