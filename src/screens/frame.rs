//! The bar above the studio, the reader and the worksheet.

use leptos::prelude::*;

use super::help::Help;
use crate::{
    components::{
        popup::PopupDialog,
        widgets::{Announcement, Button, Text, icons},
    },
    stores::{Landmarks, Panels, Popup, Screen, WorksheetStore},
};

const SCREENS: [(Screen, &str); 3] = [
    (Screen::Studio, "Studio"),
    (Screen::Reader, "Read a board"),
    (Screen::Worksheet, "Worksheet"),
];

#[component]
pub fn Header(#[prop(into)] is_ready_offline: Signal<bool>) -> impl IntoView {
    let panels = expect_context::<Panels>();
    let landmarks = expect_context::<Landmarks>();
    let sheet = expect_context::<WorksheetStore>().sheet;
    let link = move |(screen, name): (Screen, &'static str)| {
        let count = move || match sheet.read().tasks.len() {
            count @ 1.. if screen == Screen::Worksheet => count.to_string(),
            _ => String::new(),
        };
        view! {
            <a href=screen.fragment() aria-current=move || (panels.screen.get() == screen).then_some("page")>
                {name}<span class="count" aria-hidden="true"><Text of=count /></span>
            </a>
        }
        .into_any()
    };
    Effect::new(move || {
        let name = SCREENS.iter().skip(1).find(|(screen, _)| *screen == panels.screen.get());
        document().set_title(&name.map_or("Chesscode Studio".to_owned(), |(_, name)| {
            format!("{name} · Chesscode Studio")
        }));
    });
    view! {
        <header>
            <h1 node_ref=landmarks.heading><img src="icons/icon.svg" alt="" /><span>"Chesscode Studio"</span></h1>
            <nav aria-label="Screens">{Vec::from(SCREENS.map(link))}</nav>
            <Announcement class="offline" text=move || if is_ready_offline.get() { "Ready to work offline" } else { "" } />
            <Button name="Help" icon=icons::HELP on_press=move |()| panels.popup.set(Some(Popup::Help)) />
        </header>
        <PopupDialog popup=Popup::Help class="help" title="Help"><Help /></PopupDialog>
    }
}
