//! The one screen on which message, board and notations move together.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, DragEvent, Event, HtmlTextAreaElement, KeyboardEvent};

use crate::{
    components::{
        board::{BoardStatus, Drag, EditableBoard},
        later::{Later, Part},
        message::MessageCard,
        notices::NoticeList,
        palette::Palette,
        tabs::Tabs,
        toolbar::{Starters, Toolbar},
        widgets::{Announcement, Button, When},
    },
    platform::{dom, files},
    stores::{Input, Opener, Popup, Studio},
};

fn listen_for_shortcuts(studio: Studio) {
    dom::listen(&window(), "keydown", move |event| {
        let is_free = !dom::is_in_text_field(event) && dom::closest(event, "dialog").is_none();
        let Some(event) = event.dyn_ref::<KeyboardEvent>().filter(|_| is_free) else { return };
        match (event.key().to_ascii_lowercase().as_str(), event.ctrl_key() || event.meta_key()) {
            ("z", true) if !event.shift_key() => studio.undo(),
            ("z" | "y", true) => studio.redo(),
            ("?", false) => studio.popup.set(Some(Popup::Help)),
            _ => return,
        }
        event.prevent_default();
    });
    // A run of typing is one step of undo, and ends when the user leaves the field.
    dom::listen(&window(), "focusout", move |_| studio.end_run());
}

fn listen_for_input(studio: Studio, opener: Opener) {
    dom::listen(&window(), "paste", move |event| {
        let Some(data) = event.unchecked_ref::<ClipboardEvent>().clipboard_data() else { return };
        studio.end_run();
        let (text, files) =
            (data.get_data("text").unwrap_or_default(), files::listed(data.files()));
        // Office programs add a picture of the text that was copied, and file managers the file's name.
        if files.first().is_some_and(|file| text.trim().is_empty() || text.contains(&file.name())) {
            event.prevent_default();
            return opener.open(Input::Files(files));
        }
        match (dom::closest(event, ".paste textarea"), text) {
            // Each paste stands alone, and must not land inside the one before.
            (Some(field), _) => field.unchecked_into::<HtmlTextAreaElement>().select(),
            _ if dom::is_in_text_field(event) => {}
            (_, text) if text.is_empty() => {}
            (_, text) => opener.open(Input::Text(text)),
        }
    });
    let take_files = move |event: &Event| {
        let Some(data) = event
            .unchecked_ref::<DragEvent>()
            .data_transfer()
            .filter(|data| data.types().includes(&"Files".into(), 0))
        else {
            return;
        };
        event.prevent_default();
        if event.type_() == "drop" {
            opener.open(Input::Files(files::listed(data.files())));
        }
    };
    dom::listen(&window(), "dragover", take_files);
    dom::listen(&window(), "drop", take_files);
}

#[component]
pub fn Editor(#[prop(into)] is_ready_offline: Signal<bool>, is_first_visit: bool) -> impl IntoView {
    let (studio, picker_open) = (expect_context::<Studio>(), RwSignal::new(false));
    provide_context(Drag::new(studio));
    listen_for_shortcuts(studio);
    listen_for_input(studio, expect_context());
    let has_game = Signal::derive(move || studio.game.read().is_some());
    view! {
        <div class="studio">
            <header>
                <h1>"Chesscode Studio"</h1>
                <Starters />
                <Announcement class="offline" text=move || if is_ready_offline.get() { "Ready to work offline" } else { "" } />
                <Button name="Help" class="quiet help-button" on_press=move |()| studio.popup.set(Some(Popup::Help)) />
            </header>
            <main>
                <div class="table">
                    <Toolbar />
                    <EditableBoard />
                    <When is=has_game><Later part=Part::GameStepper /></When>
                    <Palette picker_open />
                    <BoardStatus />
                </div>
                <div class="side">
                    <When is=picker_open><Later part=Part::Picker { open: picker_open } /></When>
                    <MessageCard />
                    <Later part=Part::Sources quiet=true />
                    <When is=is_first_visit><div class="first-steps"><Later part=Part::Examples quiet=true /></div></When>
                    <When is=has_game><Later part=Part::GameCard /></When>
                    <Tabs />
                </div>
                <NoticeList />
                <Later part=Part::Overlays quiet=true />
            </main>
        </div>
    }
}
