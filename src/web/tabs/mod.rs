//! The tabs under the message box.

mod export;
mod position;
mod saved;
mod style;
mod survey;

use leptos::{prelude::*, task::spawn_local};
use wasm_bindgen::JsCast;
use web_sys::{DragEvent, File, HtmlElement, KeyboardEvent};

use super::{
    panels::{self, paste::Paste},
    persistence::Persistence,
    platform::{self, files},
    studio::Studio,
    themes::ThemeShelf,
    two_way::sentence,
    widgets::{element, when},
    worker::protocol::is_zip,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Tab {
    Notations,
    Position,
    Style,
    Export,
    Files,
}

const TABS: [(Tab, &str); 5] = [
    (Tab::Notations, "Notations"),
    (Tab::Position, "Position"),
    (Tab::Style, "Style"),
    (Tab::Export, "Export"),
    (Tab::Files, "Files"),
];

#[derive(Clone, Copy)]
pub(super) struct Tabs {
    studio: Studio,
    paste: Paste,
    themes: ThemeShelf,
    persistence: Persistence,
    survey: survey::Survey,
    active: RwSignal<Tab>,
}

impl Tabs {
    pub fn new(studio: Studio, paste: Paste, themes: ThemeShelf, persistence: Persistence) -> Tabs {
        let tabs = Tabs {
            studio,
            paste,
            themes,
            persistence,
            survey: survey::Survey::new(studio),
            active: RwSignal::new(Tab::Notations),
        };
        // A paste on any tab may raise a question that only the paste box can ask.
        Effect::new(move || {
            if paste.has_choices() {
                tabs.active.set(Tab::Notations);
            }
        });
        let carried = |event: &web_sys::Event| {
            event
                .unchecked_ref::<DragEvent>()
                .data_transfer()
                .filter(|data| data.types().includes(&"Files".into(), 0))
        };
        platform::listen(&window(), "dragover", move |event| {
            carried(event).iter().for_each(|_| event.prevent_default())
        });
        platform::listen(&window(), "drop", move |event| {
            if let Some(data) = carried(event) {
                event.prevent_default();
                tabs.take_dropped(files::listed(data.files()));
            }
        });
        tabs
    }

    /// Pictures and zips are a theme; anything else is a file of positions.
    fn take_dropped(self, dropped: Vec<File>) {
        let is_theme = |file: &File| is_zip(&file.name()) || file.name().ends_with(".svg");
        if !dropped.iter().any(is_theme) {
            self.active.set(Tab::Files);
            return self.survey.open(dropped);
        }
        self.active.set(Tab::Style);
        spawn_local(async move {
            let notes = self.themes.import(dropped).await.unwrap_or_else(|error| vec![error]);
            self.studio.notices.show(&sentence(&notes[..notes.len().min(6)].join("; ")));
        });
    }

    fn content(self, tab: Tab) -> Vec<AnyView> {
        match tab {
            Tab::Notations => vec![self.paste.view(), panels::view(self.studio)],
            Tab::Position => position::view(self.studio),
            Tab::Style => style::view(self.studio, self.themes),
            Tab::Export => export::view(self.studio),
            Tab::Files => vec![self.survey.view(), saved::view(self.studio, self.persistence)],
        }
    }
}

pub(super) fn view(tabs: Tabs) -> AnyView {
    let active = tabs.active;
    let step = move |event: KeyboardEvent| {
        let here = active.get_untracked() as usize;
        let place = match event.key().as_str() {
            "ArrowRight" => here + 1,
            "ArrowLeft" => here + TABS.len() - 1,
            "Home" => 0,
            "End" => TABS.len() - 1,
            _ => return,
        };
        event.prevent_default();
        let (tab, name) = TABS[place % TABS.len()];
        active.set(tab);
        document()
            .get_element_by_id(&format!("tab-{name}"))
            .into_iter()
            .for_each(|button| drop(button.unchecked_into::<HtmlElement>().focus()));
    };
    let button = move |(tab, name): (Tab, &'static str)| {
        view! {
            <button
                type="button"
                role="tab"
                id=format!("tab-{name}")
                aria-controls="tab-content"
                aria-selected=move || (active.get() == tab).to_string()
                tabindex=move || if active.get() == tab { "0" } else { "-1" }
                on:click=move |_| active.set(tab)
            >
                {name}
            </button>
        }
        .into_any()
    };
    let contents = Vec::from(
        TABS.map(|(tab, _)| when(move || active.get() == tab, move || tabs.content(tab))),
    );
    let list = view! { <div role="tablist" aria-label="Tools" on:keydown=step>{Vec::from(TABS.map(button))}</div> };
    let content = view! {
        <div id="tab-content" role="tabpanel" aria-labelledby=move || format!("tab-{}", TABS[active.get() as usize].1)>{contents}</div>
    };
    element("section", "card tabs", vec![list.into_any(), content.into_any()])
}
