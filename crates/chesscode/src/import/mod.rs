//! All guessing: text or bytes in, typed content out.
//!
//! [`text`] reads whatever was pasted or typed, [`file_kind`] tells what a file is, [`file_text`]
//! gives its text, and [`Records`] reads one of any length.
//!
//! ```
//! use chesscode::import::{Item, Records, Source};
//!
//! let file = "id,fen\n1,k7/8/8/8/8/8/8/7K b - - 0 1\n";
//! let records: Vec<_> = Records::new(file.as_bytes(), Source::Auto).collect::<Result<_, _>>()?;
//! assert!(records[0].item.is_none());
//! assert!(matches!(records[1].item, Some(Item::Position(_))));
//! # Ok::<(), std::io::Error>(())
//! ```

mod batch;
#[cfg(feature = "parquet")]
pub(crate) mod cells;
mod cleanup;
mod content;
mod counts;
mod drawing;
mod embedded;
mod exercise;
mod file_kind;
mod file_text;
mod games;
mod item;
mod json;
mod line_kinds;
mod links;
mod log;
mod markup;
mod named;
mod objects;
mod olive;
mod position;
mod problems;
mod queue;
mod record;
mod records;
mod rows;
mod solutions;
mod table;
mod tasks;
mod text_boards;

pub use batch::Batch;
#[cfg(feature = "parquet")]
pub(crate) use batch::Weight;
pub use content::{Content, List, arguments, text};
pub use drawing::Drawing;
pub use exercise::Exercise;
pub use file_kind::{FileKind, SAVED_LIST, file_kind, is_parquet};
pub use file_text::file_text;
pub use item::{Item, ItemError};
pub use links::address;
pub use position::detect;
pub use record::{Fault, Kept, Record, Source};
pub use records::Records;
pub use tasks::TaskPicker;
