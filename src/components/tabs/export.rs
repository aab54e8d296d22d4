//! The diagram as an image.

use chesscode::{
    link::{ImageQuery, Subject},
    render::{self, Image, RenderError, Style},
};
use gloo_file::ObjectUrl;
use gloo_timers::future::TimeoutFuture;
use leptos::{prelude::*, task::spawn_local};

use super::export_text::TextForms;
use crate::{
    components::images,
    components::widgets::{Announcement, Button, Choice, Hint, Picture, ValueField, When, number},
    platform::raster,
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

/// What is exported, and its image or why there is none.
fn export(is_size_refused: Signal<bool>) -> (Memo<ImageQuery>, Memo<Result<Image, String>>) {
    let (studio, message) = (expect_context::<Studio>(), expect_context::<MessageStore>());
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
                Err("there is no image until the size is mended".to_owned())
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
    (query, image)
}

#[component]
fn Actions(image: Memo<Result<Image, String>>, children: Children) -> impl IntoView {
    let studio = expect_context::<Studio>();
    let action = move |name: &'static str, class, act: fn(Studio, Image)| {
        let on_press =
            move |()| image.get_untracked().into_iter().for_each(|image| act(studio, image));
        view! { <Button name class enabled=move || image.read().is_ok() on_press /> }
    };
    let has_several = move || studio.with_work(|work| work.boards.all().len() > 1);
    let zip = move |()| {
        images::download_zip(
            studio,
            studio.work().boards.all().to_vec(),
            studio.style.get_untracked(),
        )
    };
    let facts = |image: Image| {
        format!("{} × {} px. {}", image.width, image.height, sentence(&image.notes.join("; ")))
    };
    view! {
        <div class="part export">
            <Preview image />
            <div class="controls">
                <div class="row">
                    {action("Copy image", "primary", images::copy_image)}
                    {action("Download PNG", "", images::download_png)}
                    {action("Download SVG", "", images::download_svg)}
                    <When is=has_several><Button name="All boards as a zip" enabled=move || image.read().is_ok() on_press=zip /></When>
                </div>
                {children()}
                <Hint text=move || image.get().map(facts).unwrap_or_default() />
                <Announcement class="error" text=move || sentence(&image.get().err().unwrap_or_default()) />
            </div>
        </div>
    }
}

/// The image as it is set up, and the ways to take it.
#[component]
pub fn ImageActions(children: Children) -> impl IntoView {
    view! { <Actions image=export(false.into()).1>{children()}</Actions> }
}

#[component]
pub fn ExportTab() -> impl IntoView {
    let (studio, refusals) = (expect_context::<Studio>(), [(); 3].map(|()| RwSignal::new(false)));
    let (query, image) =
        export(Signal::derive(move || refusals.iter().any(|refused| refused.get())));
    let set_square = move |text: String| {
        number(&text, 8, 512).map(|square| {
            studio.change(Some("square"), |work| {
                (work.style.square, work.style.print_width) = (square, None)
            })
        })
    };
    let optional = move |label: &'static str,
                         [least, most]: [u32; 2],
                         refused,
                         field: fn(&mut Style) -> &mut Option<u32>| {
        let apply = move |text: String| {
            let value =
                (!text.trim().is_empty()).then(|| number(&text, least, most)).transpose()?;
            studio.change(Some(label), |work| *field(&mut work.style) = value);
            Ok(())
        };
        let value =
            move || field(&mut studio.style.get()).map_or(String::new(), |value| value.to_string());
        view! { <ValueField label numeric=true value apply refused /> }
    };
    view! {
        <Actions image>
            <Choice
                name="Subject"
                options=["Board", "Selected piece"]
                chosen=move || usize::from(studio.exports_piece.get())
                on_choose=move |place: usize| studio.exports_piece.set(place == 1)
            />
            <div class="row fields">
                <ValueField label="Square size (px)" numeric=true value=move || studio.style.read().square.to_string() apply=set_square refused=refusals[0] />
                {optional("Printed width (mm)", [10, 500], refusals[1], |style| &mut style.print_width)}
                {optional("Resolution (dpi)", [72, 1200], refusals[2], |style| &mut style.resolution)}
            </div>
        </Actions>
        <TextForms query image />
    }
}
