//! The worker, and the way to ask it. Dense and natural messages, games, passphrases, repairs and
//! files are its work, so their code and tables stay out of the first load and off the key press.

pub mod client;
pub mod files;
pub mod games;
mod memory;
pub mod messages;
mod protocol;
pub mod server;
pub mod themes;
