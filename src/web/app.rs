//! The page as a whole.

use gloo_timers::future::TimeoutFuture;
use leptos::{prelude::*, task::spawn_local};

use super::{
    address, board, help,
    message::{self, Messenger},
    notices::Notices,
    palette,
    panels::paste::Paste,
    persistence::Persistence,
    picker,
    platform::{self, offline},
    studio::Studio,
    tabs::{self, Tabs},
    themes::ThemeShelf,
    toolbar,
    widgets::{button, div, element, text},
};
use crate::{
    editor::History,
    model::positions::Table,
    share::{Settings, Work},
};

const SAMPLE: &str = "MEET ME AT THE TOWER";

fn first_work() -> Work {
    let mut work = Work::default();
    work.style.coordinates = true;
    work
}

pub(super) fn page() -> AnyView {
    let notices = Notices::new();
    let (persistence, stored) = Persistence::open(notices);
    let is_first_visit = stored.work.is_none();
    let studio = Studio::new(
        stored.work.unwrap_or_else(first_work),
        stored.settings.unwrap_or_default(),
        notices,
    );
    let messenger = Messenger::new(studio);
    if is_first_visit {
        messenger.start_with(SAMPLE);
    }
    persistence.follow(studio);
    address::follow(studio, persistence);
    spawn_local(async move {
        load_model(studio).await;
        // The offline copy is large, and must not compete with the first things that the user does.
        TimeoutFuture::new(1500).await;
        offline::install(notices).await;
    });
    editor(studio, messenger, persistence)
}

pub(super) fn bare_editor() -> AnyView {
    let studio = Studio::new(first_work(), Settings::default(), Notices::new());
    editor(studio, Messenger::new(studio), Persistence::detached(studio.notices))
}

async fn load_model(studio: Studio) {
    match platform::fetch(&platform::asset("positions-1.bin")).await.and_then(Table::fetched) {
        Some(table) => {
            table.install();
            studio.model_loaded.set(true);
        }
        None => studio.notices.show(
            "The model for the Predicted notation could not be fetched. Reload to try again.",
        ),
    }
}

fn editor(studio: Studio, messenger: Messenger, persistence: Persistence) -> AnyView {
    let (help_open, picker_open) = (RwSignal::new(false), RwSignal::new(false));
    let tabs = Tabs::new(studio, Paste::new(studio), ThemeShelf::new(studio), persistence);
    help::listen_for_shortcuts(studio, help_open);
    // A run of typing is one step of undo, and ends when the user leaves the field.
    platform::listen(&window(), "focusout", move |_| {
        _ = studio.history.try_update_untracked(History::end_run)
    });
    let drag = board::Drag::new(studio);
    let header = vec![
        text("h1", "", "Chesscode Studio"),
        text("p", "", "Hide a message, draw a diagram, compare notations."),
        button("Help", move || help_open.set(true)).class("quiet").view(),
    ];
    let left = vec![
        toolbar::view(studio),
        board::view(studio, drag),
        palette::view(studio, drag, picker_open),
        board::status(studio),
    ];
    let right = vec![picker::view(studio, picker_open), message::view(messenger), tabs::view(tabs)];
    let main = vec![
        div("table", left),
        div("side", right),
        studio.notices.view(),
        message::sheet(messenger),
        help::view(help_open),
    ];
    div("studio", vec![element("header", "", header), element("main", "", main)])
}
