//! The diagram as text to copy.

use chesscode::{link::ImageQuery, render::Image};
use leptos::prelude::*;

use crate::{
    components::widgets::{Button, Disclosure, Field, Hint, Part, icons},
    state::snippets,
    stores::{MessageStore, Studio, address, sentence},
};

pub const STALE: &str = "the board is not your message yet, so it cannot be shared";

#[component]
fn Copyable(label: &'static str, text: Memo<Result<String, String>>) -> impl IntoView {
    let studio = expect_context::<Studio>();
    view! {
        <div class="copyable">
            <Field label labelled=true value=move || text.get().unwrap_or_else(|error| sentence(&error)) on_input=|_: String| {} attributes=[("readonly", ""), ("class", "code")] />
            <Button
                name=format!("Copy {label}")
                icon=icons::COPY
                enabled=move || text.read().is_ok()
                on_press=move |()| studio.copy(label, &text.get_untracked().unwrap_or_default())
            />
        </div>
    }
}

#[component]
pub fn TextForms(query: Memo<ImageQuery>, image: Memo<Result<Image, String>>) -> impl IntoView {
    let (studio, message) = (expect_context::<Studio>(), expect_context::<MessageStore>());
    let link = Memo::new(move |_| {
        if message.is_stale.get() { Err(STALE.to_owned()) } else { studio.with_work(address::link) }
    });
    let inline = Memo::new(move |_| {
        image.get().map(|image| snippets::img_tag(&snippets::data_uri(&image), &image))
    });
    let form = move |(place, label): (usize, &'static str)| {
        let text = Memo::new(move |_| {
            Ok(snippets::for_service(
                &studio.settings.read().service,
                &query.read(),
                &image.get()?,
            )?[place]
                .clone())
        });
        view! { <Copyable label text /> }.into_any()
    };
    view! {
        <Part title="Text to copy">
            <Copyable label="Link to this editor" text=link />
            <Copyable label="HTML with the image inside" text=inline />
            <Hint text="A static site cannot serve images to other sites; for that, run chesscode serve and use the forms below." />
            <Disclosure title="URL, HTML, Markdown and BBCode for an image service">
                <Field
                    label="Service address"
                    labelled=true
                    kind="url"
                    value=move || studio.settings.read().service.clone()
                    on_input=move |text| studio.settings.write().service = text
                    attributes=[("placeholder", snippets::DEFAULT_SERVICE)]
                />
                {["URL", "HTML", "Markdown", "BBCode"].into_iter().enumerate().map(form).collect::<Vec<_>>()}
            </Disclosure>
        </Part>
    }
}
