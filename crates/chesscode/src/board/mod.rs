//! Boards of any size, the pieces on them, and the document that holds one.

pub(crate) mod catalog;
mod diagram;
mod document;
mod figure;
mod man;
mod marks;
mod piece;
mod rights;
#[cfg(feature = "serde")]
mod serialize;
mod signs;
mod size;
mod square;
mod symmetry;

pub use diagram::{Cell, Diagram};
pub use document::{Document, Operation};
pub use figure::{Figure, Kind, Rotation, Suffix};
pub use man::{Color, Man, Role};
pub use marks::{Mark, MarkColor};
pub use piece::{Join, Piece, PieceError};
pub use rights::Wing;
pub(crate) use rights::{BackRank, was_passed};
pub use signs::{Shape, Sign};
pub use size::{Size, SizeError};
pub(crate) use square::file_name;
pub use square::{Square, SquareError};
pub use symmetry::Transform;
