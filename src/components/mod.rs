//! The parts of the page, one to a file.

pub mod board;
pub mod game;
pub mod later;
pub mod message;
pub mod notices;
pub mod palette;
pub mod panels;
pub mod picker;
pub mod tabs;
pub mod toolbar;
pub mod widgets;
mod workshop;
