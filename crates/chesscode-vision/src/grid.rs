//! Where a board lies in a picture.

use crate::{
    homography::{Homography, Point},
    picture::Picture,
};

pub(crate) const BOARD_CORNERS: [Point; 4] = [[0.0, 0.0], [8.0, 0.0], [8.0, 8.0], [0.0, 8.0]];

/// The outline of a board's 64 squares.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Grid {
    /// Clockwise from the board's top left, as shares of the picture's width and height.
    pub corners: [[f32; 2]; 4],
}

impl Grid {
    fn turns(&self, point: impl Fn(usize) -> Point) -> [f32; 4] {
        std::array::from_fn(|side| {
            let ([x, y], [next_x, next_y]) = (self.corners[side], self.corners[(side + 1) % 4]);
            let [other_x, other_y] = point(side);
            (next_x - x) * (other_y - y) - (next_y - y) * (other_x - x)
        })
    }

    /// Whether the corners go clockwise round an outline without a dent, as a board's do.
    pub fn is_convex(&self) -> bool {
        self.turns(|side| self.corners[(side + 2) % 4]).iter().all(|&turn| turn > 1e-6)
    }

    pub(crate) fn contains(&self, point: Point) -> bool {
        self.turns(|_| point).iter().all(|&turn| turn >= 0.0)
    }

    /// Whether the middle of a square, counted in rows, is in the picture.
    pub(crate) fn shows(&self, square: usize) -> bool {
        let (across, down) = ((square % 8) as f32, (square / 8) as f32);
        let middle = [0.25, 0.75].map(|within| self.point(across + within, down + within));
        middle.as_flattened().iter().all(|share| (0.0..=1.0).contains(share))
    }

    /// Its share of the picture.
    pub fn area(&self) -> f32 {
        self.turns(|_| self.corners[0]).iter().sum::<f32>() / 2.0
    }

    pub(crate) fn centre(&self) -> Point {
        [0, 1].map(|axis| self.corners.iter().map(|corner| corner[axis]).sum::<f32>() / 4.0)
    }

    /// The place in the picture that is so many squares across and down from the first corner.
    pub fn point(&self, across: f32, down: f32) -> [f32; 2] {
        // The unit square's projection has a closed form, which spares a page the solver.
        let [[x0, y0], [x1, y1], [x2, y2], [x3, y3]] = self.corners;
        let (skew_x, skew_y) = (x0 - x1 + x2 - x3, y0 - y1 + y2 - y3);
        let determinant = (x1 - x2) * (y3 - y2) - (x3 - x2) * (y1 - y2);
        let g = (skew_x * (y3 - y2) - (x3 - x2) * skew_y) / determinant;
        let h = ((x1 - x2) * skew_y - skew_x * (y1 - y2)) / determinant;
        let (u, v) = (across / 8.0, down / 8.0);
        [(x0, x1, x3), (y0, y1, y3)].map(|(start, right, below)| {
            let sum = (right - start + g * right) * u + (below - start + h * below) * v + start;
            sum / (g * u + h * v + 1.0)
        })
    }

    pub(crate) fn in_picture(&self, picture: &Picture) -> Option<Homography> {
        let pixels =
            self.corners.map(|[x, y]| [x * picture.width as f32, y * picture.height as f32]);
        let pairs: Vec<_> = BOARD_CORNERS.into_iter().zip(pixels).collect();
        Homography::fit(&pairs, 0.0).filter(|_| self.is_convex())
    }
}

/// Sorts into rows from the top, and each row from the left.
pub(crate) fn sort_as_read<T>(items: &mut [T], grid: impl Fn(&T) -> Grid) {
    items.sort_by(|a, b| grid(a).centre()[1].total_cmp(&grid(b).centre()[1]));
    let mut rest = items;
    while let Some(first) = rest.first() {
        let foot = grid(first).corners.iter().map(|corner| corner[1]).fold(f32::MIN, f32::max);
        let in_row = rest.iter().take_while(|item| grid(item).centre()[1] < foot).count().max(1);
        let (row, below) = rest.split_at_mut(in_row);
        row.sort_by(|a, b| grid(a).centre()[0].total_cmp(&grid(b).centre()[0]));
        rest = below;
    }
}
