//! The view of a plane in perspective.

pub(crate) type Point = [f32; 2];

/// From places on a board, in squares, to places in a picture.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Homography([f32; 9]);

pub(crate) fn distance(a: Point, b: Point) -> f32 {
    ((a[0] - b[0]).powi(2) + (a[1] - b[1]).powi(2)).sqrt()
}

impl Homography {
    /// The least-squares fit to pairs of a place on the board and one in the picture. `stiffness`
    /// holds the perspective back, which a few close points would otherwise make up from noise.
    pub fn fit(pairs: &[(Point, Point)], stiffness: f64) -> Option<Homography> {
        let count = pairs.len() as f64;
        let mean =
            |axis: usize| pairs.iter().map(|(_, to)| f64::from(to[axis])).sum::<f64>() / count;
        let centre = [mean(0), mean(1)];
        let ((from, to), (other_from, other_to)) = (pairs.first()?, pairs.last()?);
        let unit = f64::from(distance(*to, *other_to) / distance(*from, *other_from));
        let mut normal = [[0.0; 9]; 8];
        for (from, to) in pairs {
            let [u, v] = from.map(f64::from);
            let [x, y] = [0, 1].map(|axis| (f64::from(to[axis]) - centre[axis]) / unit);
            for equation in [
                [u, v, 1.0, 0.0, 0.0, 0.0, -u * x, -v * x, x],
                [0.0, 0.0, 0.0, u, v, 1.0, -u * y, -v * y, y],
            ] {
                for (row, factor) in normal.iter_mut().zip(equation) {
                    row.iter_mut().zip(equation).for_each(|(sum, term)| *sum += factor * term);
                }
            }
        }
        normal[6][6] += stiffness;
        normal[7][7] += stiffness;
        let [a, b, c, d, e, f, g, h] = solve(normal)?;
        let [x, y] = centre;
        let matrix = [
            [a * unit + x * g, b * unit + x * h, c * unit + x],
            [d * unit + y * g, e * unit + y * h, f * unit + y],
            [g, h, 1.0],
        ];
        Some(Homography(std::array::from_fn(|at| matrix[at / 3][at % 3] as f32)))
    }

    #[inline]
    pub fn apply(&self, [u, v]: Point) -> Point {
        let [a, b, c, d, e, f, g, h, i] = self.0;
        let scale = 1.0 / (g * u + h * v + i);
        [(a * u + b * v + c) * scale, (d * u + e * v + f) * scale]
    }

    /// The steps of one square across and one down, at a place on the board.
    pub fn axes(&self, [u, v]: Point) -> [Point; 2] {
        [[0.5, 0.0], [0.0, 0.5]].map(|[across, down]| {
            let (to, from) =
                (self.apply([u + across, v + down]), self.apply([u - across, v - down]));
            [to[0] - from[0], to[1] - from[1]]
        })
    }

    /// The shorter side of a square at a place on the board.
    pub fn square_at(&self, place: Point) -> f32 {
        let [across, down] = self.axes(place).map(|step| distance(step, [0.0; 2]));
        across.min(down)
    }
}

/// Gauss-Jordan elimination. Normal equations need no pivoting.
fn solve(mut rows: [[f64; 9]; 8]) -> Option<[f64; 8]> {
    for at in 0..8 {
        let pivot = rows[at];
        if pivot[at].is_nan() || pivot[at] < 1e-9 {
            return None;
        }
        for (_, row) in rows.iter_mut().enumerate().filter(|(other, _)| *other != at) {
            let factor = row[at] / pivot[at];
            row.iter_mut().zip(pivot).for_each(|(value, term)| *value -= factor * term);
        }
    }
    Some(std::array::from_fn(|at| rows[at][8] / rows[at][at]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn four_points_are_met_exactly_and_a_line_is_refused() {
        let from = [[0.0, 0.0], [8.0, 0.0], [8.0, 8.0], [0.0, 8.0]];
        let pairs = |to: [Point; 4]| from.into_iter().zip(to).collect::<Vec<_>>();
        let slanted = pairs([[100.0, 90.0], [900.0, 140.0], [1010.0, 800.0], [20.0, 950.0]]);
        let fitted = Homography::fit(&slanted, 0.0).unwrap();
        assert!(slanted.iter().all(|&(from, to)| distance(fitted.apply(from), to) < 0.01));
        assert!(Homography::fit(&slanted[..2], 0.0).is_none());
    }
}
