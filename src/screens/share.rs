//! The one way out: the image, the link, and the things to print.

use leptos::prelude::*;

use crate::{
    components::{
        tabs::{EditorLink, EmbedTag, ImageActions},
        widgets::{Announcement, Button, Part},
    },
    platform::dom,
    stores::{MessageStore, Popup, Studio, Tab},
};

#[component]
pub fn Share() -> impl IntoView {
    let (studio, message) = (expect_context::<Studio>(), expect_context::<MessageStore>());
    studio.say("");
    let go_to = move |tab| {
        studio.tab.set(tab);
        studio.popup.set(None);
        dom::focus_soon("[role=tab][aria-selected=true]");
    };
    let make_puzzle = move |()| {
        studio.wants_message.set(true);
        studio.popup.set(None);
        dom::disclose_soon(".extras details:last-child");
    };
    view! {
        <ImageActions>
            <Button name="Sizes, LaTeX and HTML" class="small" on_press=move |()| go_to(Tab::Export) />
        </ImageActions>
        <EditorLink />
        <EmbedTag />
        <Announcement class="hint" text=studio.remark />
        <Part title="On paper">
            <div class="row">
                <Button name="Make a worksheet" on_press=move |()| go_to(Tab::Sheet) />
                <Button name="Print as a puzzle" enabled=move || !message.is_stale.get() on_press=move |()| studio.popup.set(Some(Popup::Kit)) />
                <Button name="Add a story and hints" on_press=make_puzzle />
            </div>
        </Part>
    }
}
