//! Queries in the syntax of fen2.php, and the images that they ask for.
//!
//! ```
//! use chesscode::{image_query::ImageQuery, render::Themes};
//!
//! let query: ImageQuery = "https://example.org/fen2.php?f=k1C/3/K1*&s=40".parse()?;
//! let image = query.render(&Themes::default())?;
//! assert_eq!((image.width, image.height), (120, 120));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub(crate) mod keys;
pub(crate) mod parameters;

use std::{fmt, str::FromStr};

use parameters::Parameters;

use crate::{
    board::{Document, Piece},
    render::{self, Image, RenderError, Style, Themes},
};

/// What an image shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Subject {
    /// A board, from `f`.
    Board(Document),
    /// One piece, from `p`.
    Piece(Piece),
}

/// The file format that `format` asks for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Format {
    #[default]
    Png,
    Svg,
}

/// A request for an image. It parses from a query, with or without a URL before it, and prints as one.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub struct ImageQuery {
    pub subject: Subject,
    pub style: Style,
    pub format: Format,
}

/// Why a query or link cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum QueryError {
    #[error("the query is over the limit of 64 KiB")]
    TooLong,
    #[error("the query needs f (a board) or p (a piece)")]
    NoSubject,
    #[error("the query has both f (a board) and p (a piece); give one")]
    TwoSubjects,
    #[error("parameter {key}: {cause}")]
    Parameter { key: String, cause: String },
}

impl ImageQuery {
    /// A request for a PNG.
    pub fn new(subject: Subject, style: Style) -> ImageQuery {
        ImageQuery { subject, style, format: Format::Png }
    }

    /// Draws the image as SVG.
    pub fn render(&self, themes: &Themes) -> Result<Image, RenderError> {
        match &self.subject {
            Subject::Board(document) => render::board(document, &self.style, themes),
            Subject::Piece(piece) => render::piece(piece, &self.style, themes),
        }
    }

    pub(crate) fn from_parameters(parameters: &Parameters) -> Result<ImageQuery, QueryError> {
        let subject = match (keys::read_board(parameters, "")?, parameters.parsed("p")?) {
            (Some(document), None) => Subject::Board(document),
            (None, Some(piece)) => Subject::Piece(piece),
            (None, None) => return Err(QueryError::NoSubject),
            (Some(_), Some(_)) => return Err(QueryError::TwoSubjects),
        };
        let format = parameters.choice("format", &[("png", Format::Png), ("svg", Format::Svg)])?;
        Ok(ImageQuery {
            subject,
            style: keys::read_style(parameters)?,
            format: format.unwrap_or_default(),
        })
    }
}

impl FromStr for ImageQuery {
    type Err = QueryError;

    fn from_str(text: &str) -> Result<ImageQuery, QueryError> {
        ImageQuery::from_parameters(&Parameters::of_address(text)?)
    }
}

impl fmt::Display for ImageQuery {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut parameters = Parameters::default();
        let turn = match &self.subject {
            Subject::Board(document) => {
                keys::write_board(document, "", &mut parameters);
                document.turn
            }
            Subject::Piece(piece) => {
                parameters.put("p", piece.name());
                piece.color()
            }
        };
        keys::write_style(&self.style, turn, &mut parameters);
        parameters.put_if(self.format == Format::Svg, "format", "svg");
        parameters.fmt(f)
    }
}
