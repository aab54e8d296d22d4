//! What several screens share.

pub mod board;
pub mod file_card;
mod from_file;
pub mod game;
pub mod images;
pub mod intake;
pub mod notices;
pub mod offers;
pub mod pages;
pub mod passphrase;
pub mod picture;
pub mod popup;
pub mod puzzle;
pub mod reader_link;
pub mod text_entry;
pub mod tools;
pub mod widgets;
