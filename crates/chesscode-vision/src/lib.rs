//! Finds flat 8×8 chess diagrams in a picture, and says what each square probably shows. Of
//! a real board, it tells where the light and the dark men stand.
//!
//! It knows no rules of chess, so a random board is read as well as a game's. The `chesscode`
//! crate turns a [`Sighting`] into a position, a message or a game.
//!
//! ```
//! use chesscode_vision::{Picture, Reader};
//!
//! let shade = |x: usize, y: usize| if (x / 30 + y / 30) % 2 == 0 { 230 } else { 130 };
//! let pixels: Vec<u8> = (0..240 * 240).flat_map(|at| [shade(at % 240, at / 240); 3]).collect();
//! let picture = Picture::from_rgb(240, &pixels).expect("whole rows");
//! let boards = Reader::new().read(&picture);
//! assert_eq!(boards.len(), 1);
//! assert!(boards[0].is_empty());
//! ```
#![warn(missing_docs, clippy::missing_errors_doc)]

mod alike;
mod corners;
#[cfg(feature = "gif")]
mod file;
mod grid;
mod homography;
mod labels;
mod lattice;
mod network;
mod picture;
mod reader;
mod real;
mod search;
mod sighting;
mod sums;
mod tiles;

#[cfg(feature = "gif")]
pub use file::{BYTE_LIMIT, FRAME_LIMIT, FileError, PIXEL_LIMIT, PictureFile};
pub use grid::Grid;
pub use picture::Picture;
pub use reader::Reader;
pub use sighting::{Extent, Sighting, SquareOdds};
