//! The diagram as an image.

use chesscode::{
    link::{ImageQuery, Subject},
    render::{self, Image, RenderError, Style, Themes},
};
use gloo_file::ObjectUrl;
use gloo_timers::future::TimeoutFuture;
use leptos::{prelude::*, task::spawn_local};

use super::text::TextForms;
use crate::{
    components::{
        images::Images,
        widgets::{Announcement, Button, Choice, Disclosure, Hint, Picture, ValueField, number},
    },
    platform::raster,
    state::Outgoing,
    stores::{Editor, sentence},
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

#[component]
fn Sizes(refusals: [RwSignal<bool>; 3]) -> impl IntoView {
    let editor = expect_context::<Editor>();
    let set_square = move |text: String| {
        number(&text, 8, 512).map(|square| {
            editor.change(Some("square"), |work| {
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
            editor.change(Some(label), |work| *field(&mut work.style) = value);
            Ok(())
        };
        let value =
            move || field(&mut editor.style.get()).map_or(String::new(), |value| value.to_string());
        view! { <ValueField label numeric=true value apply refused /> }
    };
    view! {
        <div class="row fields">
            <ValueField label="Square size (px)" numeric=true value=move || editor.style.read().square.to_string() apply=set_square refused=refusals[0] />
            {optional("Printed width (mm)", [10, 500], refusals[1], |style| &mut style.print_width)}
            {optional("Resolution (dpi)", [72, 1200], refusals[2], |style| &mut style.resolution)}
        </div>
    }
}

#[component]
fn Actions(
    outgoing: Memo<Outgoing>,
    query: Memo<ImageQuery>,
    image: Memo<Result<Image, String>>,
    children: Children,
) -> impl IntoView {
    let images = Images::new();
    // The name of the file gives away no more than the image does.
    let stem = move || match &query.read_untracked().subject {
        Subject::Piece(piece) => piece.name().replace(|c: char| !c.is_ascii_alphanumeric(), "-"),
        Subject::Board(board) => render::file_stem(board),
    };
    let action = move |name: &'static str, class, act: fn(Images, String, Image)| {
        let on_press = move |()| {
            image.get_untracked().into_iter().for_each(|image| act(images, stem(), image))
        };
        view! { <Button name class enabled=move || image.read().is_ok() on_press /> }
    };
    let has_several = move || outgoing.read().work().boards.all().len() > 1;
    let zip = move |()| {
        let work = outgoing.read_untracked().work().clone();
        images.download_zip(
            work.boards.all().iter().map(|board| (board.clone(), work.style.clone())).collect(),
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
                    {action("Copy image", "primary", |images, _, image| images.copy(image))}
                    {action("Download PNG", "", Images::download_png)}
                    {action("Download SVG", "", Images::download_svg)}
                    <Show when=has_several><Button name="All boards as a zip" enabled=move || image.read().is_ok() on_press=zip /></Show>
                </div>
                <Hint text=move || image.get().map(facts).unwrap_or_default() />
                <Announcement class="error" text=move || sentence(&image.get().err().unwrap_or_default()) />
                {children()}
            </div>
        </div>
    }
}

/// The image first, then its children, and last the image as text.
#[component]
pub fn ImageExport(outgoing: Memo<Outgoing>, children: Children) -> impl IntoView {
    let (editor, themes) = (expect_context::<Editor>(), expect_context::<RwSignal<Themes>>());
    // A link to one piece shows it on a board of one square.
    let lone = editor.document.with_untracked(|board| {
        board
            .diagram
            .pieces()
            .next()
            .filter(|_| board.diagram.size().squares().count() == 1)
            .map(|(_, piece)| piece.clone())
    });
    let (is_piece, piece) =
        (RwSignal::new(lone.is_some()), lone.unwrap_or(editor.tools.hand.read_untracked().piece()));
    let refusals = [(); 3].map(|()| RwSignal::new(false));
    let query = Memo::new(move |_| {
        let outgoing = outgoing.read();
        let subject = if is_piece.get() {
            Subject::Piece(piece.clone())
        } else {
            Subject::Board(outgoing.work().pictured())
        };
        ImageQuery::new(subject, outgoing.work().style.clone())
    });
    let image = Memo::new(move |_| {
        let (query, themes) = (query.get(), themes.get());
        match (query.render(&themes), &query.subject) {
            _ if refusals.iter().any(|refused| refused.get()) => {
                Err("there is no image until the size is mended".to_owned())
            }
            // The editor shows placeholders, and so must its export.
            (Err(RenderError::UnknownPieces(_)), Subject::Board(document)) => {
                Ok(render::draft_board(document, &query.style, &themes))
            }
            (image, _) => image.map_err(|error| error.to_string()),
        }
    });
    view! {
        <Actions outgoing query image>
            <Disclosure title="Size, or one piece alone">
                <Sizes refusals />
                <Choice
                    name="Subject"
                    options=["Board", "Selected piece"]
                    chosen=move || usize::from(is_piece.get())
                    on_choose=move |place: usize| is_piece.set(place == 1)
                />
            </Disclosure>
        </Actions>
        {children()}
        <Disclosure title="For a web page, a forum or LaTeX"><TextForms outgoing query image /></Disclosure>
    }
}
