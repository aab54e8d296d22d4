//! The model of real positions, version 1.
//!
//! A position is a run of yes/no questions ([`interview`]). A small network ([`Network`]) gives
//! the probability of each answer from what the earlier answers revealed.

mod interview;
mod network;
mod placement;
mod question;
mod table;

pub(crate) use interview::{Oracle, PLACING_ORDER, Subject, count_question, covers, interview};
pub(crate) use network::{CERTAIN, Network};
pub(crate) use placement::Placement;
#[cfg(not(feature = "internals"))]
pub(crate) use question::{Fact, Question};
#[cfg(feature = "internals")]
pub use question::{Fact, Question, layout};
pub(crate) use question::{MATERIAL_ORDER, Material};
pub(crate) use table::Table;
