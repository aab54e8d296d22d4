//! The way to the reader, for whoever is handed a board. It holds no message.

use chesscode::sheet::Paper;
use leptos::prelude::*;

use super::{
    pages::{Pages, PaperChoice},
    popup::PopupDialog,
    widgets::{Button, Copyable, Hint},
};
use crate::{
    stores::{Panels, Popup, Screen, address},
    worker::pages::Printable,
};

fn address() -> String {
    address::folder() + Screen::Reader.fragment()
}

#[component]
pub fn ReaderLink() -> impl IntoView {
    let panels = expect_context::<Panels>();
    view! {
        <Hint text="This link and the cards lead to the reader. They hold no message, so you can leave them beside a board." />
        <Copyable label="Link to the reader" text=Signal::stored(Ok(address())) />
        <div class="row"><Button name="Print cards with a QR code" on_press=move |()| panels.popup.set(Some(Popup::ReaderCards)) /></div>
    }
}

#[component]
pub fn ReaderCards() -> impl IntoView {
    let paper = RwSignal::new(Paper::A4);
    view! {
        <PopupDialog popup=Popup::ReaderCards class="sheet" title="Cards that lead to the reader">
            <Pages of=Signal::derive(move || Printable::ReaderCards(address(), paper.get()))>
                <PaperChoice name="Paper of the cards" paper on_choose=move |chosen| paper.set(chosen) />
            </Pages>
        </PopupDialog>
    }
}
