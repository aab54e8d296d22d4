//! The diagram as text to copy.

use chesscode::{
    Models,
    link::{ImageQuery, Subject},
    notation::Notation,
    render::Image,
};
use leptos::prelude::*;

use crate::{
    components::widgets::{Announcement, Button, Choice, Disclosure, Field, Hint, Part, icons},
    state::{Work, snippets},
    stores::{MessageStore, Studio, address, sentence},
};

pub const STALE: &str = "the board is not your message yet, so it cannot be shared";

#[component]
fn Copyable(
    label: &'static str,
    text: Memo<Result<String, String>>,
    #[prop(optional)] notation: Option<&'static str>,
) -> impl IntoView {
    let studio = expect_context::<Studio>();
    let attributes: Vec<_> = [("readonly", ""), ("class", "code")]
        .into_iter()
        .chain(notation.map(|id| ("data-notation", id)))
        .collect();
    view! {
        <div class="copyable">
            <Field label labelled=true value=move || text.get().unwrap_or_else(|error| sentence(&error)) on_input=|_: String| {} attributes />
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
pub fn EditorLink() -> impl IntoView {
    let (studio, message) = (expect_context::<Studio>(), expect_context::<MessageStore>());
    let link = Memo::new(move |_| {
        if message.is_stale.get() {
            Err(STALE.to_owned())
        } else {
            address::of(&studio.with_work(Work::link))
        }
    });
    view! { <Copyable label="Link to this editor" text=link /> }
}

#[component]
pub fn EmbedTag() -> impl IntoView {
    let (studio, message) = (expect_context::<Studio>(), expect_context::<MessageStore>());
    let tag = Memo::new(move |_| match message.is_stale.get() {
        true => Err(STALE.to_owned()),
        false => Ok(snippets::embed_tag(
            &address::folder(),
            &ImageQuery::new(Subject::Board(studio.pictured.get()), studio.style.get()),
        )),
    });
    let caveat = move || {
        if studio.style.read().theme.is_empty() {
            ""
        } else {
            "The tag draws the built-in pieces, and not this theme’s."
        }
    };
    view! { <Copyable label="Tag for a web page" text=tag /><Hint text=caveat /> }
}

#[component]
pub fn TextForms(query: Memo<ImageQuery>, image: Memo<Result<Image, String>>) -> impl IntoView {
    let (studio, message) = (expect_context::<Studio>(), expect_context::<MessageStore>());
    let latex = Memo::new(move |_| match message.is_stale.get() {
        true => Err(STALE.to_owned()),
        false => Notation::LATEX
            .write_with(&studio.pictured.read(), Models::NONE)
            .map(|written| written.text)
            .map_err(|why| why.to_string()),
    });
    let inline = Memo::new(move |_| {
        image.get().map(|image| snippets::img_tag(&snippets::data_uri(&image), &image))
    });
    let differences = move || match studio.settings.read().is_fen2 {
        true => query
            .read()
            .for_fen2()
            .warnings()
            .iter()
            .map(|warning| format!("{warning}. "))
            .collect(),
        false => String::new(),
    };
    let form = move |(place, label): (usize, &'static str)| {
        let text = Memo::new(move |_| {
            Ok(snippets::for_service(&studio.settings.read(), &query.read(), &image.get()?)?[place]
                .clone())
        });
        view! { <Copyable label text /> }.into_any()
    };
    view! {
        <Part title="Text to copy">
            <EditorLink />
            <EmbedTag />
            <Copyable label="LaTeX" text=latex notation="latex" />
            <Copyable label="HTML with the image inside" text=inline />
            <Hint text="A static site cannot serve images to other sites; for that, use the forms below, with chesscode serve or fen2.php." />
            <Disclosure title="URL, HTML, Markdown and BBCode for an image service">
                <Choice
                    name="Kind of service"
                    options=["chesscode serve", "A real fen2.php"]
                    chosen=move || usize::from(studio.settings.read().is_fen2)
                    on_choose=move |place: usize| studio.settings.write().is_fen2 = place == 1
                />
                <Field
                    label="Service address"
                    labelled=true
                    kind="url"
                    value=move || studio.settings.read().service.clone()
                    on_input=move |text| studio.settings.write().service = text
                    attributes=[("placeholder", "The usual one")]
                />
                <Announcement class="hint" text=differences />
                {["URL", "HTML", "Markdown", "BBCode"].into_iter().enumerate().map(form).collect::<Vec<_>>()}
            </Disclosure>
        </Part>
    }
}
