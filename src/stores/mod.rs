//! The page's state as signals. Each store is a handle that components find in the context.

pub mod address;
mod diagram_lists;
mod editor;
mod landmarks;
mod letter_offers;
mod message;
mod notices;
mod open_file;
mod opener;
mod panels;
mod persistence;
mod pictures;
mod playing;
mod sealing;
mod tab_memory;
mod text_draft;
mod themes;
mod tools;
mod worksheet;
mod workspace;

pub use diagram_lists::{DiagramLists, Shelf};
pub use editor::Editor;
pub use landmarks::Landmarks;
pub use letter_offers::offer_other_letters;
pub use message::MessageStore;
pub use notices::{Notice, Notices};
pub use open_file::OpenFile;
pub use opener::{Opened, Opener};
pub use panels::{Panels, Popup, Screen, Tab};
pub use persistence::Persistence;
pub use pictures::Pictures;
pub use playing::Playing;
pub use sealing::{Sealed, sealing};
pub use tab_memory::TabMemory;
pub use text_draft::{TextDraft, revision_of};
pub use themes::{ThemeShelf, ThemeStatus};
pub use tools::Tools;
pub use worksheet::WorksheetStore;
pub use workspace::Workspace;

pub use crate::state::{sentence, sentences};
