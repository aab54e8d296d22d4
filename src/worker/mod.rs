//! The worker, and the way to ask it. Dense and natural messages, games, passphrases, repairs and
//! files are its work, so their code and tables stay out of the first load and off the key press.

mod channel;
pub mod client;
pub mod files;
pub mod games;
mod job;
pub mod messages;
pub mod pages;
pub mod pictures;
pub mod puzzles;
pub mod reader;
mod same_thread;
pub mod server;
mod tables;
pub mod themes;
