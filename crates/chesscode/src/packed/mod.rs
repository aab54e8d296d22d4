//! Positions and games in Parquet files: one row a record, with its code in one column and all that the code
//! drops in others. [`Reader`] also reads other people's files that have FENs or moves.
//!
//! ```
//! use chesscode::{import::{Records, Source}, packed::{Packer, Reader, Writer}};
//!
//! let fens = "k7/8/8/8/8/8/8/7K b - - 12 90\n";
//! let mut records = Records::new(fens.as_bytes(), Source::Auto).keeping_all();
//! let mut writer = Writer::new(tempfile::tempfile()?);
//! while let Some(batch) = records.next_batch()? {
//!     writer.write(Packer::default().rows(batch, |_, _| {}))?;
//! }
//! let mut reader = Reader::new(writer.finish()?, Source::Auto, Default::default())?;
//! let mut boards = Vec::new();
//! while let Some(batch) = reader.next_batch()? {
//!     batch.records(|record| boards.extend(record.item.map(|item| item.into_board())));
//! }
//! assert_eq!(boards[0].fullmove, 90);
//! # Ok::<(), std::io::Error>(())
//! ```

mod annotations_v1;
mod checksums;
mod decoding;
mod encoding;
mod foreign;
mod packing_v1;
mod reader;
mod row;
mod schema;
mod unpacking_v1;
mod value;
mod writer;

pub use packing_v1::Packer;
pub use reader::Reader;
pub use row::{Row, codes};
pub use writer::Writer;
