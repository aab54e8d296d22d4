//! What the user has in hand, and is pointing at.

use chesscode::board::{Piece, Square};
use leptos::prelude::*;

use crate::state::Hand;

#[derive(Clone, Copy, Default)]
pub struct Tools {
    pub hand: RwSignal<Hand>,
    /// The fairy pieces that have joined the palette.
    pub favorites: RwSignal<Vec<Piece>>,
    /// Squares that something is pointing at.
    pub highlight: RwSignal<Vec<Square>>,
    /// The square whose part of the picture is shown.
    pub examined: RwSignal<Option<Square>>,
}

impl Tools {
    /// Puts back whatever has been picked up.
    pub fn release(self) {
        if self.hand.with_untracked(|hand| {
            hand.picked.is_some() || hand.held.is_some() || hand.promoting.is_some()
        }) {
            self.hand.update(|hand| (hand.picked, hand.held, hand.promoting) = (None, None, None));
        }
    }
}
