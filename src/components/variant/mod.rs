//! The tabs for variant authors and problemists.

mod letters;
mod movement;
mod problem;
mod tab;

pub use problem::ProblemTab;
pub use tab::VariantTab;
