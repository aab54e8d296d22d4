//! Hide messages in chess positions, draw diagrams, and convert between compact notations.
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
//! With `default-features = false` this is a plain library. `png` adds `Image::png`, `cli` (the
//! default) the command, and `web` the browser app.

// Parts of the lower layers serve only the page. Its build, which has them all, checks for dead code.
#![cfg_attr(not(feature = "web"), allow(dead_code, unused_imports))]

pub mod board;
mod chess;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
mod coding;
mod editor;
pub mod image_query;
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals;
pub mod message;
mod model;
pub mod notation;
mod phrase;
pub mod render;
mod share;
#[cfg(feature = "web")]
#[doc(hidden)]
pub mod web;
