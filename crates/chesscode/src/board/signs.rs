//! What can be drawn on one square, besides a ring.

use super::{MarkColor, Square};

/// What a [`Sign`] looks like. In black and white, no two look alike.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Shape {
    /// The whole square is tinted.
    Fill,
    /// The glow behind a king in check. It is always red.
    Check,
    /// A dot in the middle.
    Dot,
    /// A diagonal cross.
    Cross,
    /// A few characters. Make it with [`Shape::label`].
    Label(String),
}

impl Shape {
    /// A label, if the text is one to three characters without a comma or a space.
    pub fn label(text: &str) -> Option<Shape> {
        let is_odd = |c: char| c == ',' || c.is_whitespace() || c.is_control();
        ((1..=3).contains(&text.chars().count()) && !text.contains(is_odd))
            .then(|| Shape::Label(text.to_owned()))
    }
}

/// A shape on a square.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Sign {
    /// Where it is.
    pub square: Square,
    /// What it looks like.
    pub shape: Shape,
    /// The ink.
    pub color: MarkColor,
}
