//! Hide messages in chess positions and games, draw diagrams, and convert between compact notations.
//!
//! Everything revolves around a [`Document`](board::Document): a board of any size with its state
//! of play. It need not be legal.
//!
//! # Hide a message
//!
//! ```
//! use chesscode::{message::{self, Scheme}, notation::Notation};
//!
//! let boards = message::encode("HELLO WORLD", Scheme::Classic, None)?;
//! assert_eq!(Notation::FAIRY.write(&boards[0])?, "2r5/7b/1B2R3/r7/q3B3/1K2R2Q/2b3k1/8");
//! assert_eq!(message::decode(&boards, Scheme::Classic, None)?.text, "HELLO WORLD");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Convert a position
//!
//! ```
//! use chesscode::notation::Notation;
//!
//! let document = Notation::FEN.read("k7/8/8/8/8/8/8/7K b - - 0 1")?.document;
//! let gap: Notation = "gap".parse()?;
//! let bytes = gap.write_bytes(&document)?;
//! assert_eq!(bytes, [0xc1, 0xf0, 0xff, 0x3e, 0x60]);
//! assert_eq!(gap.read_bytes(&bytes)?.document, document);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Draw a diagram
//!
//! ```
//! use chesscode::{notation::Notation, render::{self, Style, Themes}};
//!
//! let document = Notation::FAIRY.read("rnb~kc/5/5/RNB~KC")?.document;
//! let image = render::board(&document, &Style::default(), &Themes::default())?;
//! assert_eq!((image.width, image.height), (250, 200));
//! # #[cfg(feature = "png")]
//! assert!(image.png()?.starts_with(b"\x89PNG"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Features
//!
//! With `default-features = false` this is a plain library. `png`, `pdf` and `gif` add those output
//! formats, `pictures` decodes picture files, `parquet` reads and writes data sets, `serde` adds
//! serialisation, and `cli` (the default) builds the command.
#![warn(missing_docs, clippy::missing_errors_doc)]

pub mod board;
pub mod calls;
mod chess;
mod coding;
pub mod convert;
pub mod game;
pub mod import;
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals;
pub mod link;
pub mod message;
mod model;
#[cfg(feature = "parquet")]
pub mod packed;
pub mod picture;
pub mod puzzle;
pub mod render;
pub mod sheet;
pub mod trail;
pub mod variant;
pub mod verdict;
pub mod wording;

#[cfg(doctest)]
#[doc = include_str!(concat!("../", env!("CARGO_PKG_README")))]
struct Readme;

#[cfg(all(doctest, feature = "png"))]
#[doc = include_str!("../../../docs/rust.md")]
struct Manual;

pub use chess::Status;
pub use coding::TEXT_LIMIT;
pub use model::{ModelError, Models};

/// Every notation of a position or a game.
///
/// ```
/// use chesscode::notation::{self, Notation};
///
/// let reading = notation::detect("FEN: k7/8/8/8/8/8/8/7K b - - 12 90")?;
/// assert_eq!(Notation::LICHESS.write(&reading.document)?, "0100000000000080fa0cb301");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
// It is put together here, so that the codecs know nothing of `import`, whose `detect` it offers.
pub mod notation {
    mod any;
    pub(crate) mod binary;
    mod byte_form;
    mod codec;
    mod detail;
    mod error;
    mod extra;
    mod facts;
    pub(crate) mod games;
    pub(crate) mod index;
    mod note;
    mod reading;
    mod sizes;
    mod table;
    pub(crate) mod text;
    pub(crate) mod written;

    pub use any::AnyNotation;
    pub use binary::fields::{BitField, Label};
    pub use byte_form::ByteForm;
    pub use detail::Detail;
    pub use error::{ReadError, WriteError};
    pub use extra::Extra;
    pub use facts::{Notation, UnknownNotation};
    pub use games::{GameNotation, GamePart};
    pub use note::{Advice, Note};
    pub use reading::Reading;
    pub use sizes::{Sizes, Tally};
    pub use written::Written;

    #[doc(inline)]
    pub use crate::import::detect;
}
