//! The one way in: a file, a photo, pasted text, or an example.

use leptos::{prelude::*, task::spawn_local};

use super::examples::Examples;
use crate::{
    components::{
        popup::PopupDialog,
        text_entry::TextEntry,
        widgets::{Button, FileButton, Hint, Part},
    },
    platform::dom::Target,
    stores::{Landmarks, Opened, Opener, Panels, Popup},
};

#[component]
pub fn OpenDialog() -> impl IntoView {
    let opener = expect_context::<Opener>();
    let panels = expect_context::<Panels>();
    let landmarks = expect_context::<Landmarks>();
    let open = Callback::new(move |()| {
        spawn_local(async move {
            if let Some(Opened::Whole(_) | Opened::Partly(_)) = opener.open_text(None).await {
                panels.popup.update(|popup| _ = popup.take_if(|popup| *popup == Popup::Open));
            }
        })
    });
    view! {
        <PopupDialog popup=Popup::Open class="open" title="Open">
            <div class="row">
                <Button name="Choose files" class="primary" on_press=move |()| Target::from(landmarks.files).click() />
                <FileButton name="Take a photo" accept="image/*" camera=true on_choose=move |files| opener.open_files(files) />
            </div>
            <Hint text="A picture of a board, a game, a file of positions or puzzles, saved diagrams, or a set of pieces. \
                You can also drop or paste these anywhere on the page. Nothing leaves this browser." />
            <TextEntry label="Text to open" placeholder="FEN, PGN, a link, hex" rows="3" on_input=|_: String| {} on_name=open />
            <Button name="Open the text" enabled=move || !opener.text.read().trim().is_empty() on_press=open />
            <Part title="Or start from"><Examples /></Part>
        </PopupDialog>
    }
}
