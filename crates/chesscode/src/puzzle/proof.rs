//! A stage that is known to have a solution.

use super::Grid;
use crate::{link::Link, message::Scheme};

/// What [`trail::prove`](crate::trail::prove) has found of one stage.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Proof {
    /// The boards or games that the player gets, and the brief.
    pub puzzle: Link,
    /// The message that they hold, where it is the way to solve it, or what the card spells.
    pub message: Option<(String, Scheme)>,
    /// Its letter card.
    pub grid: Option<Grid>,
    /// The right answers, of which there is at least one. An exercise has its moves.
    pub answers: Vec<String>,
    /// Whether the answer is a hidden text that has a passphrase, and so must not be had without it.
    pub is_secret: bool,
    /// Whether the player may go on without solving it, as in a worksheet.
    pub can_skip: bool,
}
