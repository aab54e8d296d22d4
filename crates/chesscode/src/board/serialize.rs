//! Serde for a diagram, which must be checked as it is read.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::{Cell, Diagram, Man, Size};

/// Each cell is a word: empty, `*` for a hole, a man's letter, or another piece's name.
#[derive(Serialize, Deserialize)]
struct Grid {
    files: u8,
    ranks: u8,
    cells: Vec<String>,
}

impl Serialize for Diagram {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let word = |cell: &Cell| match cell {
            Cell::Empty => String::new(),
            Cell::Hole => "*".to_owned(),
            Cell::Piece(piece) => {
                piece.man().map_or_else(|| piece.name(), |man| man.letter().into())
            }
        };
        let size = self.size();
        Grid {
            files: size.files(),
            ranks: size.ranks(),
            cells: self.cells().iter().map(word).collect(),
        }
        .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Diagram {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Diagram, D::Error> {
        let Grid { files, ranks, cells } = Grid::deserialize(deserializer)?;
        let size = Size::new(files.into(), ranks.into()).map_err(D::Error::custom)?;
        if cells.len() != size.area() {
            return Err(D::Error::custom("the cells do not fill the board"));
        }
        let cell = |word: &String| match word.as_bytes() {
            [] => Ok(Cell::Empty),
            b"*" => Ok(Cell::Hole),
            &[letter] if let Some(man) = Man::from_letter(letter.into()) => Ok(man.into()),
            _ => word.parse().map(Cell::Piece).map_err(D::Error::custom),
        };
        Ok(Diagram::from_cells(size, cells.iter().map(cell).collect::<Result<_, _>>()?))
    }
}
