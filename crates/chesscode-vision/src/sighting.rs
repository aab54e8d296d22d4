//! What the reader returns.

use crate::grid::Grid;

/// What one square shows.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct SquareOdds {
    /// Probabilities that add up to 1: of nothing; of a white pawn, knight, bishop, rook, queen
    /// and king; and of the black men in that order.
    pub men: [f32; 13],
    /// The probability that it is none of these: a fairy or a solid piece, or out of the picture.
    pub strange: f32,
}

impl SquareOdds {
    /// The place of the greatest in [`men`](SquareOdds::men).
    pub fn likeliest(&self) -> usize {
        (1..13).fold(0, |best, class| if self.men[class] > self.men[best] { class } else { best })
    }
}

/// How the pattern of squares compares with the 8×8 that were read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Extent {
    /// They are the same.
    Whole,
    /// The pattern goes on beyond them.
    Larger,
    /// It ends within them: the board is smaller, cut off or covered.
    Partial,
}

/// One board in a picture.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Sighting {
    /// Where it is. If the picture lies on its side or its head, the corners follow the men.
    pub grid: Grid,
    /// Whether it is an 8×8 board.
    pub extent: Extent,
    /// The 64 squares, in rows from the grid's first corner.
    pub squares: Vec<SquareOdds>,
    /// The log odds, by its coordinates, that White is at the bottom. Near 0 if it has none.
    pub white_below: f32,
    /// For a real board, each square's probabilities of nothing, a light man and a dark one. Its men
    /// cannot be named, so its `squares` are all strange. The grid starts at the far left corner.
    pub colors: Option<Vec<[f32; 3]>>,
}

impl Sighting {
    /// The place of the board that a picture is about: the largest with men on it, and of boards
    /// of about one size the first.
    pub fn main(boards: &[Sighting]) -> Option<usize> {
        let has_men = boards.iter().any(|board| !board.is_empty());
        let size =
            |board: &Sighting| if has_men && board.is_empty() { 0.0 } else { board.grid.area() };
        let largest = boards.iter().map(size).fold(0.0, f32::max);
        boards.iter().position(|board| size(board) >= largest * 0.95)
    }

    /// The main board and those of about its size, as on a page of diagrams.
    pub fn peers(boards: &[Sighting]) -> Vec<Sighting> {
        let area = Sighting::main(boards).map_or(0.0, |main| boards[main].grid.area());
        boards
            .iter()
            .filter(|board| (area / 2.0..area * 2.0).contains(&board.grid.area()))
            .cloned()
            .collect()
    }

    /// Whether it shows no men.
    pub fn is_empty(&self) -> bool {
        self.colors.is_none() && self.squares.iter().all(|square| square.likeliest() == 0)
    }
}
