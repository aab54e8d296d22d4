//! Points at which two light and two dark squares meet.
//!
//! Each is judged by the means of four boxes around it, which also averages a book's hatching away.

use crate::{
    homography::{Homography, Point},
    sums::Sums,
};

/// In grey levels. Fainter corners are noise.
pub(crate) const FAINTEST: f32 = 4.0;
const MOST_PEAKS: usize = 2500;

/// Four means: top left, top right, bottom left and bottom right.
#[derive(Clone, Copy)]
pub(crate) struct Quadrants([f32; 4]);

impl Quadrants {
    /// Around a place on a board, in boxes of `reach` squares a side.
    pub fn at(sums: &Sums, view: &Homography, place: Point, reach: f32) -> Option<Quadrants> {
        Probe::new(view, place, reach).at(sums, [0.0; 2])
    }

    /// How much lighter the top left and the bottom right are than the other two.
    pub fn contrast(self) -> f32 {
        let [a, b, c, d] = self.0;
        (a + d - b - c) / 2.0
    }

    /// The contrast in the direction of `sign`, less what an edge or a blot would explain.
    pub fn strength(self, sign: f32) -> f32 {
        let [a, b, c, d] = self.0;
        self.contrast() * sign - ((a - d).abs() + (b - c).abs()) / 2.0
    }
}

/// The four boxes, laid along a board's own axes.
pub(crate) struct Probe {
    centre: Point,
    axes: [Point; 2],
    reach: f32,
    half: f32,
}

impl Probe {
    pub fn new(view: &Homography, place: Point, reach: f32) -> Probe {
        let half = (view.square_at(place) * reach / 2.0).max(0.5);
        Probe { centre: view.apply(place), axes: view.axes(place), reach, half }
    }

    fn point(&self, [across, down]: Point) -> Point {
        [0, 1].map(|i| self.centre[i] + self.axes[0][i] * across + self.axes[1][i] * down)
    }

    fn at(&self, sums: &Sums, [across, down]: Point) -> Option<Quadrants> {
        let mean = |x: f32, y: f32| {
            let off = self.reach / 2.0;
            sums.mean(self.point([across + x * off, down + y * off]), self.half)
        };
        Some(Quadrants([mean(-1.0, -1.0)?, mean(1.0, -1.0)?, mean(-1.0, 1.0)?, mean(1.0, 1.0)?]))
    }

    /// Climbs to the strongest corner nearby, in steps that begin at `step` squares.
    pub fn climb(&self, sums: &Sums, sign: f32, step: f32) -> Option<(Point, f32)> {
        let mut best = ([0.0; 2], self.at(sums, [0.0; 2])?.strength(sign));
        for step in [step, step / 2.0, step / 4.0, step / 8.0] {
            let [across, down] = best.0;
            for way in [0, 1, 2, 3, 5, 6, 7, 8] {
                let offset =
                    [across + (way % 3 - 1) as f32 * step, down + (way / 3 - 1) as f32 * step];
                let strength = self.at(sums, offset).map_or(f32::MIN, |one| one.strength(sign));
                if strength > best.1 {
                    best = (offset, strength);
                }
            }
        }
        Some((self.point(best.0), best.1))
    }
}

/// A corner that is stronger than its surroundings.
#[derive(Clone, Copy)]
pub(crate) struct Peak {
    pub point: Point,
    /// Positive where the top left is light.
    pub strength: f32,
}

/// How a board may lie. Each finds corners to about 25 degrees either way.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Lie {
    Upright,
    Diagonal,
}

/// The strongest corners for boxes of `side` pixels, the strongest first.
pub(crate) fn peaks(sums: &Sums, side: usize, lie: Lie) -> Vec<Peak> {
    // The top left corners of the four boxes, and the extent of them all.
    let (near, far) = (side - side / 4, 2 * (side - side / 4));
    let (boxes, extent) = match lie {
        Lie::Upright => ([(0, 0), (side, 0), (0, side), (side, side)], 2 * side),
        Lie::Diagonal => ([(near, 0), (far, near), (0, near), (near, far)], far + side),
    };
    if sums.width <= extent || sums.height <= extent {
        return Vec::new();
    }
    let stride = (side + 1) / 3;
    let columns = (sums.width - extent) / stride + 1;
    let (mut map, area) = (Vec::new(), (side * side) as f32);
    for y in (0..=sums.height - extent).step_by(stride) {
        let rows = boxes.map(|(left, top)| [0, side].map(|down| &sums.row(y + top + down)[left..]));
        map.extend((0..columns).map(|column| {
            let (left, right) = (column * stride, column * stride + side);
            let quadrants = Quadrants(rows.map(|[top, bottom]| {
                let above = top[right].wrapping_sub(top[left]);
                bottom[right].wrapping_sub(bottom[left]).wrapping_sub(above) as i32 as f32
            }));
            let sign = quadrants.contrast().signum();
            // Blots count double here, since text and the men are full of near misses.
            let strength = 2.0 * quadrants.strength(sign) - quadrants.contrast() * sign;
            (strength.max(0.0) * sign / area * 64.0) as i16
        }));
    }
    let radius = side.div_ceil(stride);
    let is_peak = |at: usize| {
        let (x, y, own) = (at % columns, at / columns, map[at].abs());
        (y.saturating_sub(radius)..(y + radius + 1).min(map.len() / columns)).all(|row| {
            (x.saturating_sub(radius)..(x + radius + 1).min(columns))
                .map(|column| row * columns + column)
                .all(|other| (map[other].abs(), other) <= (own, at))
        })
    };
    let mut peaks: Vec<Peak> = (0..map.len())
        .filter(|&at| map[at].abs() >= FAINTEST as i16 * 64 && is_peak(at))
        .map(|at| Peak {
            point: [at % columns, at / columns].map(|i| (i * stride) as f32 + extent as f32 / 2.0),
            strength: f32::from(map[at]) / 64.0,
        })
        .collect();
    peaks.sort_by(|a, b| b.strength.abs().total_cmp(&a.strength.abs()));
    peaks.truncate(MOST_PEAKS);
    peaks
}
