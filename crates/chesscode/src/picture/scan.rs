//! One board as it was read.

use chesscode_vision::{Extent, Sighting, SquareOdds};

use super::{Basis, odds, real::Costs, view};
use crate::{
    board::{Color, Diagram, Document, Man, Square, Transform},
    wording::{counted, list},
};

/// A square is doubtful if its likeliest content has less than this probability,
const SURE: f32 = 0.95;
/// or if it is this likely to be no orthodox man at all.
const STRANGE: f32 = 0.3;

/// One board as it was read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Scan {
    /// The men, with a1 where it belongs. Those of a real board are [unnamed](crate::board::Piece::unnamed).
    pub diagram: Diagram,
    /// The side at the bottom of the picture.
    pub view: Color,
    /// What showed that.
    pub basis: Basis,
    /// The squares that may be wrong.
    pub doubts: Vec<Square>,
    /// Whether the picture shows just 8×8 squares.
    pub extent: Extent,
    /// Whether a message's check vouches for every square.
    pub is_checked: bool,
}

fn is_doubtful(odds: &SquareOdds) -> bool {
    odds.men[odds.likeliest()] < SURE || odds.strange > STRANGE
}

impl Scan {
    /// Reads a board by its looks alone. [`scan`](super::scan()) also asks the checks of messages.
    pub fn of(sighting: &Sighting, view: Option<Color>) -> Scan {
        if let Some(colors) = &sighting.colors {
            return Costs::of(colors).glance(sighting.extent).seen_from(view);
        }
        let (view, basis) =
            view.map_or_else(|| view::guess(sighting), |view| (view, Basis::Chosen));
        let doubts = odds::squares(sighting, view).filter(|(_, odds)| is_doubtful(odds));
        Scan {
            diagram: odds::likeliest(sighting, view).to_diagram(),
            view,
            basis,
            doubts: doubts.map(|(square, _)| Square::from_number(square)).collect(),
            extent: sighting.extent,
            is_checked: false,
        }
    }

    /// A real board's scan, as it is if a side was named.
    pub(super) fn seen_from(self, view: Option<Color>) -> Scan {
        if view != Some(Color::Black) {
            return self;
        }
        let turned = |square: &Square| Square::from_number(63 - square.number());
        Scan {
            diagram: Document::from(self.diagram).transformed(Transform::TurnAround).diagram,
            doubts: self.doubts.iter().map(turned).collect(),
            view: Color::Black,
            basis: Basis::Chosen,
            ..self
        }
    }

    /// Its position, in which a king and a rook at home may castle.
    pub fn document(&self) -> Document {
        Document::from(self.diagram.clone()).with_rights_at_home()
    }

    /// What is in doubt, in words.
    pub fn doubt(&self) -> Option<String> {
        Some(match (self.extent, self.doubts.len()) {
            (Extent::Whole, 0) => return None,
            (Extent::Whole, 1..=8) => format!("unsure of {}", list(&self.doubts)),
            (Extent::Whole, count) if self.diagram.has_unnamed() => {
                format!("unsure of {}; a photo from higher up may help", counted(count, "square"))
            }
            (Extent::Whole, count) => {
                format!("unsure of {}; only orthodox men can be read", counted(count, "square"))
            }
            (Extent::Larger, _) => "unsure, since the board has more than 8×8 squares".to_owned(),
            _ => "unsure, since the board is cut off or has fewer than 8×8 squares".to_owned(),
        })
    }

    /// Which side is at the bottom and why, in words.
    pub fn assumption(&self) -> String {
        let reason = match self.basis {
            Basis::Chosen => "as you chose",
            Basis::Message => "since the message reads that way",
            Basis::Coordinates => "by the coordinates",
            Basis::Men => "to judge by where the pieces stand",
            Basis::Real => return "the far left corner is taken for a8".to_owned(),
            Basis::Assumed => "it is assumed, since nothing shows it",
        };
        format!("{} is at the bottom, {reason}", self.view.player())
    }

    /// A square's column from the left and row from the top, in the picture.
    pub fn place(&self, square: Square) -> (u8, u8) {
        let place = odds::across(square.number(), self.view);
        (place % 8, place / 8)
    }

    /// Nothing and the twelve men, the likeliest on this square first.
    pub fn candidates(&self, sighting: &Sighting, square: Square) -> Vec<Option<Man>> {
        let (column, row) = self.place(square);
        let men =
            sighting.squares.get(usize::from(row * 8 + column)).map_or([0.0; 13], |odds| odds.men);
        let mut classes: Vec<usize> = (0..13).collect();
        classes.sort_by(|&a, &b| men[b].total_cmp(&men[a]));
        classes.into_iter().map(odds::man).collect()
    }
}
