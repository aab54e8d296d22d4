//! The browser app of Chesscode Studio. It uses only the public API of the `chesscode` library.

#[cfg(feature = "web")]
mod components;
#[cfg(feature = "web")]
mod platform;
#[cfg(feature = "web")]
pub mod screens;
pub mod state;
#[cfg(feature = "web")]
mod stores;
#[cfg(feature = "web")]
mod worker;

#[cfg(feature = "web")]
pub use worker::server::answer;
