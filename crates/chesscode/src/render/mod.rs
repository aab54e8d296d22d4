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

#[cfg(feature = "gif")]
mod animation;
mod art;
mod builtin;
mod caption;
mod css;
mod draw;
mod error;
mod glyphs;
mod image;
mod layout;
#[cfg(feature = "png")]
mod png;
mod rgb;
mod sanitize;
mod scene;
mod sprite;
mod style;
mod svg;
mod theme;
mod theme_builder;

#[cfg(feature = "gif")]
pub use animation::Animation;
pub use draw::{board, draft_board, draft_parts, draft_piece, has_unknown_pieces, piece};
pub use error::RenderError;
pub use image::Image;
pub use layout::Layout;
pub use rgb::{Rgb, RgbError};
pub use style::{Preset, Style};
pub use svg::{Parts, escape, mark};
pub use theme::{Theme, Themes};
pub use theme_builder::{ImportError, ThemeBuilder};
