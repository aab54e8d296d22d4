//! The diagram as an image.

use chesscode::{
    link::{ImageQuery, Subject},
    render::{self, Image, RenderError},
};
use gloo_file::ObjectUrl;
use gloo_timers::future::TimeoutFuture;
use leptos::{prelude::*, task::spawn_local};
use wasm_bindgen_futures::future_to_promise;

use super::export_text::TextForms;
use crate::{
    components::widgets::{Announcement, Button, Choice, Hint, Picture, ValueField, number},
    platform::{clipboard, files, raster},
    stores::{MessageStore, Studio, sentence},
};

/// A real PNG, so that "Save image as" and dragging it into a document work.
#[component]
fn Preview(image: Memo<Result<Image, String>>) -> impl IntoView {
    let (source, url) = (RwSignal::new(String::new()), StoredValue::new_local(None::<ObjectUrl>));
    Effect::new(move || {
        let Ok(wanted) = image.get() else { return source.set(String::new()) };
        let is_current = move |wanted: &Image| {
            image.try_with_untracked(|now| now.as_ref() == Ok(wanted)) == Some(true)
        };
        spawn_local(async move {
            TimeoutFuture::new(60).await;
            if is_current(&wanted)
                && let Ok(png) = raster::png(wanted.clone()).await
                && is_current(&wanted)
            {
                let new = ObjectUrl::from(png);
                source.set(new.to_string());
                url.set_value(Some(new));
            }
        });
    });
    view! { <div class="preview"><Picture alt="Preview of the export" source /></div> }
}

/// File names say nothing about the content, which may be a message.
fn download_png(studio: Studio, image: Image) {
    spawn_local(async move {
        match raster::png(image).await {
            Ok(png) => files::download("diagram.png", &png),
            Err(_) => studio
                .notices
                .show("This browser could not make the PNG. Try smaller squares, or the SVG."),
        }
    });
}

fn copy_image(studio: Studio, image: Image) {
    studio.report_copy(
        "the image",
        clipboard::copy_image(&future_to_promise(async { Ok(raster::png(image).await?.into()) })),
    );
}

#[component]
pub fn ExportTab() -> impl IntoView {
    let (studio, message, is_size_refused) =
        (expect_context::<Studio>(), expect_context::<MessageStore>(), RwSignal::new(false));
    let query = Memo::new(move |_| {
        let subject = if studio.exports_piece.get() {
            Subject::Piece(studio.hand.read().piece())
        } else {
            Subject::Board(studio.pictured.get())
        };
        ImageQuery::new(subject, studio.style.get())
    });
    let image = Memo::new(move |_| {
        let (query, themes) = (query.get(), studio.themes.get());
        match (query.render(&themes), &query.subject) {
            _ if is_size_refused.get() => {
                Err("there is no image until the square size is mended".to_owned())
            }
            (_, Subject::Board(_)) if message.is_stale.get() => {
                Err(super::export_text::STALE.to_owned())
            }
            // The editor shows placeholders, and so must its export.
            (Err(RenderError::UnknownPieces(_)), Subject::Board(document)) => {
                Ok(render::draft_board(document, &query.style, &themes))
            }
            (image, _) => image.map_err(|error| error.to_string()),
        }
    });
    let action = move |name: &'static str, class, act: fn(Studio, Image)| {
        view! { <Button name class enabled=move || image.read().is_ok() on_press=move |()| image.get_untracked().into_iter().for_each(|image| act(studio, image)) /> }
    };
    let set_square = move |text: String| {
        number(&text, 8, 512)
            .map(|square| studio.change(Some("square"), |work| work.style.square = square))
    };
    let facts = |image: Image| {
        format!("{} × {} px. {}", image.width, image.height, sentence(&image.notes.join("; ")))
    };
    view! {
        <div class="part export">
            <Preview image />
            <div class="controls">
                <div class="row">
                    {action("Copy image", "primary", copy_image)}
                    {action("Download PNG", "", download_png)}
                    {action("Download SVG", "", |_, image| files::download("diagram.svg", &raster::svg_blob(&image)))}
                </div>
                <Choice
                    name="Subject"
                    options=["Board", "Piece in hand"]
                    chosen=move || usize::from(studio.exports_piece.get())
                    on_choose=move |place: usize| studio.exports_piece.set(place == 1)
                />
                <ValueField label="Square size (px)" numeric=true value=move || studio.style.read().square.to_string() apply=set_square refused=is_size_refused />
                <Hint text=move || image.get().map(facts).unwrap_or_default() />
                <Announcement class="error" text=move || sentence(&image.get().err().unwrap_or_default()) />
            </div>
        </div>
        <TextForms query image />
    }
}
