//! A row for each notation of the registry, with its size beside the others'.

mod games;
mod inspector;
mod positions;
mod row;

pub use games::GameRows;
pub use positions::PositionRows;
