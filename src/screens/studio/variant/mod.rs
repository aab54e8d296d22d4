//! What variant authors need.

mod letters;
mod movement;
mod options;

pub use options::VariantOptions;
