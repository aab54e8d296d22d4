//! The worksheet: where its diagrams come from, their list, and its pages.

mod from_file;
mod tab;
mod tasks;

pub use from_file::FromFile;
pub use tab::{PrintedWorksheet, WorksheetTab};
