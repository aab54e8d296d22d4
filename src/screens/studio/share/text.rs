//! The diagram as text to copy.

use chesscode::{Models, link::ImageQuery, notation::Notation, render::Image};
use leptos::prelude::*;

use crate::{
    components::widgets::{Announcement, Choice, Copyable, Field, Hint},
    state::{Outgoing, Settings, snippets},
    stores::address,
};

#[component]
pub fn TextForms(
    outgoing: Memo<Outgoing>,
    query: Memo<ImageQuery>,
    image: Memo<Result<Image, String>>,
) -> impl IntoView {
    let settings = expect_context::<RwSignal<Settings>>();
    let tag = Memo::new(move |_| Ok(snippets::embed_tag(&address::folder(), &query.read())));
    let caveat = move || {
        if query.read().style.theme.is_empty() {
            ""
        } else {
            "The tag draws the built-in pieces, and not this theme’s."
        }
    };
    let latex = Memo::new(move |_| {
        let written = Notation::LATEX.write_with(&outgoing.read().work().pictured(), Models::NONE);
        written.map(|written| written.text).map_err(|why| why.to_string())
    });
    let inline = Memo::new(move |_| {
        image.get().map(|image| snippets::img_tag(&snippets::data_uri(&image), &image))
    });
    let differences = move || match settings.read().is_fen2 {
        true => {
            query.read().for_fen2().warnings.iter().map(|warning| format!("{warning}. ")).collect()
        }
        false => String::new(),
    };
    let form = move |(place, label): (usize, &'static str)| {
        let text = Memo::new(move |_| {
            Ok(snippets::for_service(&settings.read(), &query.read(), &image.get()?)?[place]
                .clone())
        });
        view! { <Copyable label text /> }.into_any()
    };
    view! {
        <Copyable label="Tag for a web page" text=tag />
        <Hint text=caveat />
        <Copyable label="HTML with the image inside" text=inline />
        <Copyable label="LaTeX" text=latex notation="latex" />
        <Hint text="A forum needs the image at an address. This site cannot serve one, so the forms below use chesscode serve or fen2.php." />
        <Choice
            name="Kind of service"
            options=["chesscode serve", "A real fen2.php"]
            chosen=move || usize::from(settings.read().is_fen2)
            on_choose=move |place: usize| settings.write().is_fen2 = place == 1
        />
        <Field
            label="Service address"
            labelled=true
            kind="url"
            value=move || settings.read().service.clone()
            on_input=move |text| settings.write().service = text
            attributes=[("placeholder", "The usual one")]
        />
        <Announcement class="hint" text=differences />
        {["URL", "HTML", "Markdown", "BBCode"].into_iter().enumerate().map(form).collect::<Vec<_>>()}
    }
}
