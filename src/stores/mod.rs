//! The page's state as signals. Each store is a handle that components find in the context.

pub mod address;
mod diagram_lists;
mod message;
mod notices;
mod open_file;
mod opener;
mod persistence;
mod pictures;
mod readings;
mod studio;
mod tab_memory;
mod text_draft;
mod themes;
mod worksheet;

pub use diagram_lists::{DiagramLists, Shelf};
pub use message::MessageStore;
pub use notices::{Notice, Notices, sentence};
pub use open_file::OpenFile;
pub use opener::{Input, Opener, Reader};
pub use persistence::Persistence;
pub use pictures::Pictures;
pub use readings::offer_readings;
pub use studio::{Popup, Studio, Tab};
pub use tab_memory::remember_tab;
pub use text_draft::{Outcome, TextDraft, revision_of};
pub use themes::{ThemeShelf, ThemeStatus};
pub use worksheet::WorksheetStore;
