//! Controls that know nothing of chess.

mod button;
mod copyable;
mod field;
pub mod icons;
mod inputs;
mod layout;
mod long_list;
mod text;

pub use button::Button;
pub use copyable::Copyable;
pub use field::{Field, ValueField, number};
pub use inputs::{Checkbox, Choice, FileButton, Select};
pub use layout::{Dialog, Disclosure, Group, Part};
pub use long_list::LongList;
pub use text::{Announcement, Bar, Hint, Picture, Pointer, Text};
