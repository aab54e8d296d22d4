//! The worker, and the way to ask it. Dense and natural messages, games, passphrases, repairs and
//! files are its work, so their code and tables stay out of the first load and off the key press.

pub mod client;
pub mod files;
pub mod games;
mod memory;
pub mod messages;
pub mod pictures;
mod protocol;
pub mod reader;
pub mod server;
pub mod themes;
