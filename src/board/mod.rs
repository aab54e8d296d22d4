//! Boards of any size, the pieces on them, and the document that holds one.

pub(crate) mod catalog;
mod diagram;
mod document;
mod figure;
mod man;
mod marks;
mod piece;
mod rights;
mod square;
pub(crate) mod symmetry;

pub use diagram::{Cell, Diagram, Size, SizeError};
pub use document::{Document, Operation};
pub(crate) use figure::{Figure, Kind, Rotation, Suffix};
pub use man::{Color, Man, Role};
pub use marks::{Mark, MarkColor};
pub(crate) use piece::Join;
pub use piece::{Piece, PieceError};
pub(crate) use rights::Wing;
pub(crate) use square::file_name;
pub use square::{Square, SquareError};
