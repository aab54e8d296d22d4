//! All guessing: text or bytes in; positions, links or games out.
//!
//! [`item`] reads one pasted thing, [`Records`] a file of any length, and [`all`] a text that may be either.
//!
//! ```
//! use chesscode::import::{Entry, Records, Source};
//!
//! let file = "name,fen\nkings,k7/8/8/8/8/8/8/7K b - - 0 1\n";
//! let records: Vec<_> = Records::new(file.as_bytes(), Source::Auto).collect::<Result<_, _>>()?;
//! assert!(matches!(records[0].entry, Entry::Skipped(_)));
//! assert!(matches!(records[1].entry, Entry::Position(_)));
//! # Ok::<(), std::io::Error>(())
//! ```

mod binary;
mod castling;
mod census;
mod cleanup;
mod embedded;
mod entry;
mod fen;
mod fen_fields;
mod games;
mod json;
mod lenient;
mod links;
mod position;
mod problems;
mod queue;
mod records;
mod rows;
mod table;
mod text;
mod text_board;
#[cfg(feature = "commands")]
mod unread;

pub use binary::binary_kind;
pub use entry::{Entry, Puzzle, Record, Source};
#[cfg(feature = "commands")]
pub(crate) use fen::HAS_HANDS;
pub use links::names_a_diagram;
pub use position::detect;
pub use records::Records;
pub use text::{Item, all, is_list, item};
#[cfg(feature = "commands")]
#[doc(hidden)]
pub use unread::Unread;
