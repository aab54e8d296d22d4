//! The tabs under the message box.

mod bar;
mod export;
mod export_text;
mod file;
mod position;
mod saved;
mod style;
mod theme;

pub use bar::Tabs;
pub use export::ExportTab;
pub use file::FileView;
pub use position::PositionTab;
pub use saved::SavedDiagrams;
pub use style::StyleTab;
