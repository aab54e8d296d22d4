//! The screen for whoever makes something.

mod dock;
mod hand_out;
mod kit;
mod maker;
mod mark_options;
mod message;
mod notations;
mod palette;
mod picker;
mod position;
mod problem;
mod saved;
mod screen;
mod set_up;
mod share;
mod style;
mod tabs;
mod theme;
mod variant;
mod workshop;

pub use screen::Studio;
pub use style::toggle_mover_below;
