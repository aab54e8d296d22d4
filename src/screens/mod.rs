//! The four screens, each with the components that only it uses, and the frame around them.

mod examples;
mod frame;
mod help;
mod open;
mod player;
mod reader;
mod start;
mod studio;
mod worksheet;

pub use start::{mount_editor, start_page};
