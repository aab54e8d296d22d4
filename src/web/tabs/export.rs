//! The diagram as an image, and as text to copy.

use std::sync::Arc;

use gloo_timers::future::TimeoutFuture;
use leptos::{prelude::*, task::spawn_local};
use wasm_bindgen_futures::future_to_promise;
use web_sys::Url;

use crate::{
    board::{Color, Role},
    editor::Tool,
    image_query::{ImageQuery, Subject},
    render::{self, Image, RenderError},
    share::snippets,
    web::{
        address,
        platform::{clipboard, files, raster},
        studio::Studio,
        two_way::{Field, number, numeric, sentence, value_field},
        widgets::{
            Live, announcement, button, choice, disclosure, div, hint, icons, image, live,
            live_text, section,
        },
    },
};

/// File names say nothing about the content, which may be a message.
const FILE_STEM: &str = "diagram";

#[derive(Clone, Copy)]
struct Export {
    studio: Studio,
    query: Memo<ImageQuery>,
    image: Memo<Result<Image, String>>,
}

pub(super) fn view(studio: Studio) -> Vec<AnyView> {
    let is_piece = RwSignal::new(false);
    let query = Memo::new(move |_| {
        let subject = match (is_piece.get(), &studio.hand.read().tool) {
            (false, _) => Subject::Board(studio.pictured.get()),
            (true, Tool::Place(piece)) => Subject::Piece(piece.clone()),
            (true, _) => Subject::Piece(Role::Knight.of(Color::White).into()),
        };
        ImageQuery::new(subject, studio.style.get())
    });
    let image = Memo::new(move |_| {
        let (query, themes) = (query.get(), studio.themes.get());
        match (query.render(&themes), &query.subject) {
            // The editor shows placeholders, and so must its export.
            (Err(RenderError::UnknownPieces(_)), Subject::Board(document)) => {
                Ok(render::draft_board(document, &query.style, &themes))
            }
            (image, _) => image.map_err(|error| error.to_string()),
        }
    });
    let export = Export { studio, query, image };
    let subject = choice(
        "Subject",
        &["Board", "Piece in hand"],
        live(move || is_piece.get().into()),
        Arc::new(move |place| is_piece.set(place == 1)),
    );
    vec![div("part export", vec![export.preview(), export.controls(subject)]), export.text_forms()]
}

impl Export {
    /// A real PNG, so that "Save image as" and dragging it into a document work.
    fn preview(self) -> AnyView {
        let url = RwSignal::new(String::new());
        let show = move |new: String| {
            drop(Url::revoke_object_url(
                &url.try_update(|url| std::mem::replace(url, new)).unwrap_or_default(),
            ))
        };
        Effect::new(move || {
            let Ok(wanted) = self.image.get() else { return show(String::new()) };
            let is_current = move |image: &Image| {
                self.image.try_with_untracked(|now| now.as_ref() == Ok(image)) == Some(true)
            };
            spawn_local(async move {
                TimeoutFuture::new(60).await;
                if is_current(&wanted)
                    && let Ok(png) = raster::png(wanted.clone()).await
                    && is_current(&wanted)
                {
                    show(Url::create_object_url_with_blob(&png).unwrap_or_default());
                }
            });
        });
        on_cleanup(move || show(String::new()));
        div("preview", vec![image("", "Preview of the export", live(move || url.get()))])
    }

    fn controls(self, subject: AnyView) -> AnyView {
        let studio = self.studio;
        let action = |name: &str, act: fn(Studio, Image)| {
            button(name, move || {
                self.image.get_untracked().into_iter().for_each(|image| act(studio, image))
            })
            .enabled(move || self.image.read().is_ok() && !studio.is_busy.get())
        };
        let download_png = |studio: Studio, image| {
            spawn_local(async move {
                match raster::png(image).await {
                    Ok(png) => files::download(&format!("{FILE_STEM}.png"), &png),
                    Err(_) => studio.notices.show(
                        "This browser could not make the PNG. Try smaller squares, or the SVG.",
                    ),
                }
            });
        };
        let buttons = vec![
            action("Copy image", |studio, image| {
                clipboard::copy_image(
                    studio,
                    &future_to_promise(async { Ok(raster::png(image).await?.into()) }),
                )
            })
            .class("primary")
            .view(),
            action("Download PNG", download_png).view(),
            action("Download SVG", |_, image| {
                files::download(&format!("{FILE_STEM}.svg"), &raster::svg_blob(&image))
            })
            .view(),
        ];
        let set_square = move |text: &str| {
            number(text, 8, 512)
                .map(|square| studio.change(Some("square"), |work| work.style.square = square))
        };
        let square = value_field(
            "Square size (px)",
            live(move || studio.style.read().square.to_string()),
            Arc::new(set_square),
            numeric,
        );
        let facts = move || {
            let facts = |image: Image| {
                format!(
                    "{} × {} px. {}",
                    image.width,
                    image.height,
                    sentence(&image.notes.join("; "))
                )
            };
            self.image.get().map(facts).unwrap_or_default()
        };
        let error = announcement(
            "error",
            live(move || self.image.get().err().map_or(String::new(), |error| sentence(&error))),
        );
        div(
            "controls",
            vec![div("row", buttons), subject, square, live_text("p", "hint", live(facts)), error],
        )
    }

    fn copyable(self, label: &'static str, text: Live<Result<String, String>>) -> AnyView {
        let text = Memo::new(move |_| text());
        let shown = live(move || text.get().unwrap_or_else(|error| sentence(&error)));
        let copy = button(&format!("Copy {label}"), move || {
            clipboard::copy_text(self.studio, label, &text.get_untracked().unwrap_or_default())
        });
        let field = Field::new(label, shown, drop).with("readonly", "").with("class", "code");
        div(
            "copyable",
            vec![
                field.labelled(),
                copy.icon(icons::COPY)
                    .enabled(move || text.read().is_ok() && !self.studio.is_busy.get())
                    .view(),
            ],
        )
    }

    fn text_forms(self) -> AnyView {
        let studio = self.studio;
        let inline = move || {
            self.image.get().map(|image| snippets::img_tag(&snippets::data_uri(&image), &image))
        };
        let service = move || {
            let form = |(place, label)| {
                let forms = move || {
                    Ok(snippets::for_service(
                        &studio.settings.read().service,
                        &self.query.read(),
                        &self.image.get()?,
                    )?)
                };
                self.copyable(
                    label,
                    live(move || forms().map(|forms: [String; 4]| forms[place as usize].clone())),
                )
            };
            let address = Field::new(
                "Service address",
                live(move || studio.settings.read().service.clone()),
                move |text| studio.settings.write().service = text,
            );
            let mut parts =
                vec![address.kind("url").with("placeholder", snippets::DEFAULT_SERVICE).labelled()];
            parts.extend((0u8..).zip(["URL", "HTML", "Markdown", "BBCode"]).map(form));
            parts
        };
        let parts = vec![
            self.copyable(
                "Link to this editor",
                live(move || address::link(studio.history.read().present())),
            ),
            self.copyable("HTML with the image inside", live(inline)),
            hint(
                "A static site cannot serve images to other sites; for that, run chesscode serve and use the forms below.",
            ),
            disclosure("URL, HTML, Markdown and BBCode for an image service", live(service)),
        ];
        section("Text to copy", parts)
    }
}
