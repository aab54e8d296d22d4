//! Pages to print: worksheets, the kits of puzzles, and cards for readers. Each page is an SVG with real text.
//!
//! ```
//! use chesscode::{board::Document, render::{Style, Themes}, sheet::{Task, Worksheet}};
//!
//! let mut sheet = Worksheet::default();
//! sheet.title = "Openings".to_owned();
//! sheet.tasks = vec![Task::at(Document::start()); 7];
//! sheet.per_page = 6;
//! let pages = sheet.pages(&Themes::default());
//! assert_eq!(pages.len(), 2);
//! assert!(pages[0].svg.contains(">Openings</text>"));
//! ```

mod flow;
mod keys;
mod kit;
mod paper;
mod reader_cards;
mod stated;
mod task;
mod worksheet;

pub use kit::{Kit, KitPart};
pub use paper::Paper;
pub use reader_cards::reader_cards;
pub use task::{Selection, Task};
pub use worksheet::Worksheet;
