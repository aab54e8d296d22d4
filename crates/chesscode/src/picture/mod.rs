//! Positions, messages and games from pictures.
//!
//! The `chesscode-vision` crate, which is here as [`vision`], turns pixels into a
//! [`Sighting`](vision::Sighting) of each board. This module knows the chess: which side is at the
//! bottom, what a message's check says of doubtful squares, and which moves join a row of boards.
//!
//! ```
//! # #[cfg(feature = "png")] {
//! use chesscode::{board::Document, message::Reader, picture::{self, vision}, render::{self, Style, Themes}};
//!
//! let image = render::board(&Document::start(), &Style::default(), &Themes::default())?;
//! let pixels = vision::Picture::from_rgba(image.width as usize, &image.pixels()?).ok_or("no pixels")?;
//! let scans = picture::scan(&vision::Reader::new().read(&pixels), None, Reader::new(None));
//! assert_eq!(scans[0].diagram, Document::start().diagram);
//! assert_eq!(scans[0].doubt(), None);
//! # }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod live;
mod odds;
mod real;
mod replay;
mod scan;
mod settle;
mod view;

#[doc(no_inline)]
pub use chesscode_vision as vision;
pub use live::{Help, TRIES_A_MINUTE, Watch};
pub use real::{PHOTO_TRIES, place_of};
pub use replay::{Replay, ReplayError, replay};
pub use scan::Scan;
pub use settle::scan;
pub use view::Basis;

/// What to tell a user whose picture shows no board.
pub const NO_BOARD: &str = "no chessboard was found; all of its 8×8 squares must be in view";
