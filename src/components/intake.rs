//! What a screen takes from anywhere on it: keys for Undo, pasted text, and files.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, DragEvent, Event, KeyboardEvent};

use super::widgets::FileButton;
use crate::{
    platform::{dom, files},
    stores::{Editor, Landmarks, Opener, Panels, Popup},
};

fn listen_for_shortcuts(editor: Editor, panels: Panels) {
    dom::listen(&window(), "keydown", move |event| {
        let is_free = || !dom::is_in_text_field(event) && dom::closest(event, "dialog").is_none();
        let Some(event) = event.dyn_ref::<KeyboardEvent>() else { return };
        match (event.key().to_ascii_lowercase().as_str(), event.ctrl_key() || event.meta_key()) {
            ("z", true) if !event.shift_key() && is_free() => editor.undo(),
            ("z" | "y", true) if is_free() => editor.redo(),
            ("?", false) if is_free() => panels.popup.set(Some(Popup::Help)),
            _ => return,
        }
        event.prevent_default();
    });
    // A run of typing is one step of undo, and ends when the user leaves the field.
    dom::listen(&window(), "focusout", move |_| editor.end_run());
}

fn listen_for_input(editor: Editor, opener: Opener) {
    dom::listen(&window(), "paste", move |event| {
        let Some(data) = event.unchecked_ref::<ClipboardEvent>().clipboard_data() else { return };
        editor.end_run();
        let (text, files) =
            (data.get_data("text").unwrap_or_default(), files::listed(data.files()));
        // Office programs add a picture of the text that was copied, and file managers the file's name.
        if files.first().is_some_and(|file| text.trim().is_empty() || text.contains(&file.name())) {
            event.prevent_default();
            opener.open_files(files);
        } else if let Some(field) = dom::closest(event, ".entry textarea") {
            // Each paste stands alone, and must not land inside the one before.
            field.unchecked_into::<web_sys::HtmlTextAreaElement>().select();
        } else if !dom::is_in_text_field(event) && !text.is_empty() {
            opener.paste(text);
        }
    });
    let take_files = move |event: &Event| {
        let data = event.unchecked_ref::<DragEvent>().data_transfer();
        let Some(data) = data.filter(|data| data.types().includes(&"Files".into(), 0)) else {
            return;
        };
        event.prevent_default();
        if event.type_() == "drop" {
            opener.open_files(files::listed(data.files()));
        }
    };
    dom::listen(&window(), "dragover", take_files);
    dom::listen(&window(), "drop", take_files);
}

#[component]
pub fn Intake() -> impl IntoView {
    let (editor, opener) = (expect_context::<Editor>(), expect_context::<Opener>());
    listen_for_shortcuts(editor, expect_context());
    listen_for_input(editor, opener);
    let node_ref = expect_context::<Landmarks>().files;
    view! { <FileButton name="Open a file" opens_anything=true node_ref on_choose=move |chosen| opener.open_files(chosen) /> }
}
