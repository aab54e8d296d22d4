//! The model of real positions, version 1.
//!
//! A position is a run of yes/no questions ([`ask_all`]). A small network ([`Network`]) gives
//! the probability of each answer from what the earlier answers revealed.

mod chances;
#[cfg(any(test, feature = "internals"))]
mod features;
mod inputs;
mod measures;
mod network;
mod placement;
mod questions;
mod setting;
mod tables;
mod weights;

#[cfg(feature = "internals")]
pub use inputs::layout;
pub use inputs::{Fact, Question};
pub(crate) use inputs::{MATERIAL_ORDER, Material};
pub(crate) use measures::{reach, value};
pub(crate) use network::{CERTAIN, Network};
pub(crate) use placement::Placement;
pub(crate) use questions::{Oracle, PLACING_ORDER, Topic, ask_all, count_question, covers};
pub(crate) use setting::Setting;
pub(crate) use weights::Weights;
