//! Real boards, on which only the colours of the men can be told. scripts/vision/real_boards.py
//! teaches the network.

use crate::{
    grid::{BOARD_CORNERS, Grid},
    network::{Network, softmax},
    picture::Picture,
    sighting::{Extent, Sighting, SquareOdds},
    tiles::{Canvas, View},
};

/// It has a square of margin, since tall men lean over their neighbours.
pub(crate) const VIEW: View = View { square: 24, border: 24 };
const CELLS: usize = 10;
/// How often a grid is moved by a whole square.
const MOST_SHIFTS: usize = 3;

/// What the network says of a square, or of a cell beside the board.
struct Cell {
    colors: [f32; 3],
    on_board: f32,
    /// The log odds that its man is solid, and not printed.
    solid: f32,
}

/// All 100 cells, in rows.
struct Cells(Vec<Cell>);

impl Cells {
    fn of(network: &Network, picture: &Picture, grid: &Grid) -> Option<Cells> {
        let canvas = Canvas::draw(picture, grid, VIEW)?;
        let cell = |&[empty, light, dark, on_board, solid]: &[f32; 5]| Cell {
            colors: softmax(&[empty, light, dark]),
            on_board: softmax::<2>(&[on_board, 0.0])[0],
            solid,
        };
        Some(Cells(
            network.run(canvas.input(&canvas.pixels)).as_chunks().0.iter().map(cell).collect(),
        ))
    }

    /// The 64 from this column and row on.
    fn window(&self, [left, top]: [usize; 2]) -> impl Iterator<Item = &Cell> {
        (0..64).map(move |at| &self.0[(top + at / 8) * CELLS + left + at % 8])
    }

    fn on_board(&self, first: [usize; 2]) -> f32 {
        self.window(first).map(|cell| cell.on_board).sum()
    }

    /// The window that is most like a board. The middle one has a start of two squares.
    fn best_window(&self) -> [usize; 2] {
        let worth = |first: [usize; 2]| self.on_board(first) + f32::from(first == [1, 1]) * 2.0;
        let windows = (0..9).map(|at| [at % 3, at / 3]);
        windows.max_by(|&a, &b| worth(a).total_cmp(&worth(b))).unwrap_or([1, 1])
    }

    /// On a floor, or in a grid of the wrong size, tiles pass for men: too many of them, or vague ones.
    fn has_a_set(&self) -> bool {
        let squares = || self.window([1, 1]).map(|cell| cell.colors);
        let count = |content: usize| squares().map(|odds| odds[content]).sum::<f32>();
        let errors: f32 = squares().map(|odds| 1.0 - odds.into_iter().fold(0.0, f32::max)).sum();
        count(1).max(count(2)) < 19.0 && errors < 5.0
    }

    fn has_solid_men(&self) -> bool {
        let men = || self.window([1, 1]).filter(|cell| cell.colors[0] < 0.5);
        men().map(|cell| cell.solid.clamp(-4.0, 4.0)).sum::<f32>() > 2.0
    }
}

/// A real board, and how much of it is like a board: up to 64.
pub(crate) struct Real {
    pub sighting: Sighting,
    pub worth: f32,
}

fn sighting(cells: &Cells, grid: Grid) -> Option<Real> {
    let (worth, all) =
        (cells.on_board([1, 1]), cells.0.iter().map(|cell| cell.on_board).sum::<f32>());
    let is_cut_off = (0..64).any(|square| !grid.shows(square));
    // Round a board, fewer than half of the 36 cells can pass for squares. On a tiled floor they do.
    let is_a_board = worth > 54.0 && all - worth < 14.0;
    let nothing =
        SquareOdds { men: std::array::from_fn(|class| f32::from(class == 0)), strange: 1.0 };
    let sighting = Sighting {
        grid,
        extent: if is_cut_off { Extent::Partial } else { Extent::Whole },
        squares: vec![nothing; 64],
        white_below: 0.0,
        colors: Some(cells.window([1, 1]).map(|cell| cell.colors).collect()),
    };
    (is_a_board && cells.has_a_set() && cells.has_solid_men()).then_some(Real { sighting, worth })
}

/// The real board in exactly this grid, if its men are solid.
pub(crate) fn read_at(network: &Network, picture: &Picture, grid: Grid) -> Option<Real> {
    sighting(&Cells::of(network, picture, &grid)?, grid)
}

/// The same, where men that hide a row of corners may have put the grid off by whole squares.
pub(crate) fn read_near(network: &Network, picture: &Picture, mut grid: Grid) -> Option<Real> {
    for _ in 0..=MOST_SHIFTS {
        let cells = Cells::of(network, picture, &grid)?;
        let [left, top] = cells.best_window().map(|first| first as f32 - 1.0);
        if [left, top] == [0.0, 0.0] {
            return sighting(&cells, grid);
        }
        grid.corners = BOARD_CORNERS.map(|[across, down]| grid.point(across + left, down + top));
    }
    None
}
