//! Diagrams as images. A document and a style become a scene, and the scene becomes SVG.
//!
//! ```
//! use chesscode::{board::Document, render::{self, Style, Themes}};
//!
//! let mut style = Style::default();
//! style.square = 33;
//! let image = render::board(&Document::start(), &style, &Themes::default())?;
//! assert_eq!((image.width, image.height), (264, 264));
//! assert!(image.svg.starts_with("<svg"));
//! # Ok::<(), render::RenderError>(())
//! ```

mod art;
mod builtin;
mod css;
mod glyphs;
mod import;
pub(crate) mod layout;
#[cfg(feature = "png")]
mod png;
mod rgb;
mod sanitize;
mod scene;
mod sprite;
mod style;
mod svg;
mod theme;

pub use import::{ImportError, ThemeBuilder};
use layout::Layout;
pub use rgb::{Rgb, RgbError};
use scene::Scene;
pub(crate) use style::PRESETS;
pub use style::Style;
pub(crate) use svg::{Parts, escape, mark};
pub use theme::{Theme, Themes};

use crate::{
    board::{Document, Piece},
    phrase::list,
};

/// A finished SVG: plain attributes and paths, with no CSS and no outside files.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Image {
    /// The document.
    pub svg: String,
    /// In pixels.
    pub width: u32,
    /// In pixels.
    pub height: u32,
    /// What was drawn otherwise than asked, such as a theme that is not installed.
    pub notes: Vec<String>,
}

/// Why there is no image.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum RenderError {
    #[error("the square size is {0} px; the limits are 8 and 512")]
    SquareSize(u32),
    #[error(
        "the image would be {width}×{height} px; the limit is 8,192 px a side and 32 megapixels"
    )]
    TooLarge { width: u32, height: u32 },
    #[error("no installed theme has a piece named {}", list(.0))]
    UnknownPieces(Vec<String>),
    #[error("the PNG could not be made: {0}")]
    Raster(String),
}

/// Draws a board, on an opaque ground.
pub fn board(document: &Document, style: &Style, themes: &Themes) -> Result<Image, RenderError> {
    Layout::of(document, style).check()?;
    finished(&Scene::of_board(document, style, themes))
}

/// Draws one piece, on a transparent ground.
pub fn piece(piece: &Piece, style: &Style, themes: &Themes) -> Result<Image, RenderError> {
    Layout::of_piece(style).check()?;
    finished(&Scene::of_piece(piece, style, themes))
}

fn finished(scene: &Scene) -> Result<Image, RenderError> {
    if scene.unknown.is_empty() {
        Ok(draft(scene))
    } else {
        Err(RenderError::UnknownPieces(scene.unknown.clone()))
    }
}

/// Like [`board`], but with no limit on the size and a placeholder for each unknown piece.
pub(crate) fn draft_board(document: &Document, style: &Style, themes: &Themes) -> Image {
    draft(&Scene::of_board(document, style, themes))
}

/// What [`draft_board`] would give, element by element.
pub(crate) fn draft_parts(document: &Document, style: &Style, themes: &Themes) -> Parts {
    svg::parts(&Scene::of_board(document, style, themes))
}

pub(crate) fn draft_piece(piece: &Piece, style: &Style, themes: &Themes) -> Image {
    draft(&Scene::of_piece(piece, style, themes))
}

fn draft(scene: &Scene) -> Image {
    let mut notes = scene.notes.clone();
    if !scene.unknown.is_empty() {
        notes.push(RenderError::UnknownPieces(scene.unknown.clone()).to_string());
    }
    Image { svg: svg::write(scene), width: scene.layout.width, height: scene.layout.height, notes }
}
