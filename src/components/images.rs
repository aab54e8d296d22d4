//! Diagrams that leave the page as image files.

use chesscode::{
    board::Document,
    render::{self, Image, Style},
};
use leptos::{prelude::*, task::spawn_local};
use wasm_bindgen_futures::future_to_promise;

use crate::{
    platform::{clipboard, files, raster},
    stores::{Studio, sentence},
};

const NO_PNG: &str = "This browser could not make the PNG. Try smaller squares, or the SVG.";

/// The name of the export's file, without an ending. It gives away no more than the image does.
fn stem(studio: Studio) -> String {
    if studio.exports_piece.get_untracked() {
        studio
            .hand
            .read_untracked()
            .piece()
            .name()
            .replace(|c: char| !c.is_ascii_alphanumeric(), "-")
    } else {
        render::file_stem(&studio.document.read_untracked())
    }
}

pub fn download_png(studio: Studio, image: Image) {
    let name = stem(studio) + ".png";
    spawn_local(async move {
        match raster::png(image).await {
            Ok(png) => files::download(&name, &png),
            Err(_) => studio.notices.show(NO_PNG),
        }
    });
}

pub fn download_svg(studio: Studio, image: Image) {
    files::download(&(stem(studio) + ".svg"), &raster::svg_blob(&image));
}

pub fn copy_image(studio: Studio, image: Image) {
    let png = future_to_promise(async { Ok(raster::png(image).await?.into()) });
    studio.report_copy("the image", clipboard::copy_image(&png));
}

pub fn download_zip(studio: Studio, boards: Vec<Document>, style: Style) {
    let zip = async move || {
        let mut pngs = Vec::new();
        for (board, number) in boards.iter().zip(1..) {
            studio.say(&format!("Drawing diagram {number} of {}…", boards.len()));
            let image = render::board(board, &style, &studio.themes.read_untracked());
            let png = raster::png(image.map_err(|error| format!("diagram {number}: {error}"))?)
                .await
                .or(Err(NO_PNG))?;
            pngs.push((board, files::read(&png).await?.to_vec()));
        }
        render::zip(&pngs, "png").map_err(|error| error.to_string())
    };
    spawn_local(async move {
        match zip().await {
            Ok(zip) => files::download("diagrams.zip", &files::blob(&zip, "application/zip")),
            Err(error) => studio.notices.show(&sentence(&error)),
        }
        studio.say("");
    });
}
