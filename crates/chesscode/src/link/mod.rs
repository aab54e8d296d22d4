//! Image queries in the syntax of fen2.php, and the editor's links, which extend them.
//!
//! ```
//! use chesscode::{link::{ImageQuery, Link}, render::Themes};
//!
//! let query: ImageQuery = "https://example.org/fen2.php?f=k1C/3/K1*&s=40".parse()?;
//! let image = query.render(&Themes::default())?;
//! assert_eq!((image.width, image.height), (120, 120));
//!
//! let link: Link = "f=k1K&side=b".parse()?;
//! assert_eq!(link.to_string(), "v=1&n=1&f=k1K&side=b&end=1");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod brief_v1;
mod editor_v1;
mod error;
mod fairy_keys;
mod fen2;
mod keys;
mod parameters;
mod query;

pub use editor_v1::Link;
pub(crate) use editor_v1::read_state;
pub use error::QueryError;
pub use fen2::Fen2Query;
pub use parameters::Parameters;
pub use query::{Format, ImageQuery, Subject};
