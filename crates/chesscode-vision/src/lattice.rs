//! From three corners to a whole board: the lattice is grown, and its best 8×8 squares are chosen.

use crate::{
    corners::{FAINTEST, Probe, Quadrants},
    grid::{BOARD_CORNERS, Grid},
    homography::{Homography, Point, distance},
    sighting::Extent,
    sums::Sums,
};

/// Narrow boxes keep clear of large men, and wide ones span coarse hatching.
const REACHES: [f32; 2] = [0.15, 0.3];
/// Of the 49 inner corners' worth of evidence, a board has at least this.
const LEAST_SCORE: f32 = 24.0;
/// One with solid men, which hide corners, has at least this.
const LEAST_HIDDEN: f32 = 14.0;

type Place = [i32; 2];

/// A board that has been found.
#[derive(Clone, Copy)]
pub(crate) struct Found {
    pub grid: Grid,
    pub extent: Extent,
    /// Up to 49, for a board whose every inner corner is clear.
    pub score: f32,
    /// Whether enough of it is in sight for a flat diagram.
    pub is_clear: bool,
}

pub(crate) struct Lattice<'a> {
    sums: &'a Sums,
    view: Homography,
    /// The contrast at place (0, 0), with its sign.
    contrast: f32,
    reach: f32,
    corners: Vec<(Place, Point)>,
}

fn point(place: Place) -> Point {
    place.map(|index| index as f32)
}

fn block([left, top]: Place, side: i32) -> impl Iterator<Item = Place> + Clone {
    (0..side * side).map(move |at| [left + at % side, top + at / side])
}

impl<'a> Lattice<'a> {
    /// A lattice under this view, if most of the nine corners around place (0, 0) are there.
    pub fn sprout(sums: &'a Sums, view: Homography, reach: f32) -> Option<Lattice<'a>> {
        let contrast = Quadrants::at(sums, &view, [0.0; 2], reach)?.contrast();
        let lattice = Lattice { sums, view, contrast, reach, corners: Vec::new() };
        let is_missing = |&place: &Place| lattice.evidence(place, reach) < 0.45;
        let is_there = block([-1, -1], 3).filter(is_missing).nth(2).is_none();
        (is_there && !lattice.is_hatching()).then_some(lattice)
    }

    /// Slanted stripes alternate like squares, but do so all along a diagonal, and not only at corners.
    fn is_hatching(&self) -> bool {
        let is_corner = |place: Point| {
            Quadrants::at(self.sums, &self.view, place, self.reach)
                .is_some_and(|quadrants| quadrants.contrast() / self.contrast > 0.4)
        };
        [1.0, -1.0].into_iter().any(|slant| {
            [-0.75, -0.5, -0.25, 0.25, 0.5, 0.75]
                .into_iter()
                .filter(|&along| is_corner([along, along * slant]))
                .count()
                >= 5
        })
    }

    fn sign(&self, [across, down]: Place) -> f32 {
        self.contrast.signum() * if (across + down) % 2 == 0 { 1.0 } else { -1.0 }
    }

    /// From -1 to 1: whether the squares around a place alternate as they should. The rim of a
    /// board alternates on one side only, and gives about a quarter.
    fn evidence(&self, place: Place, reach: f32) -> f32 {
        Quadrants::at(self.sums, &self.view, point(place), reach).map_or(0.0, |quadrants| {
            let (sign, full) = (self.sign(place), self.contrast.abs().max(FAINTEST));
            let alternates = (quadrants.contrast() * sign / full / 0.8).clamp(-1.0, 1.0);
            let crosses = (quadrants.strength(sign) / full / 0.4).clamp(0.0, 1.0);
            (alternates + crosses) / 2.0
        })
    }

    fn locate(&self, place: Place, step: f32) -> Option<(Place, Point)> {
        let probe = Probe::new(&self.view, point(place), self.reach);
        let (found, strength) = probe.climb(self.sums, self.sign(place), step)?;
        (strength > self.contrast.abs() * 0.3).then_some((place, found))
    }

    /// Fits the view to the corners, without those that stray from it.
    fn refit(&mut self, stiffness: f64) -> Option<()> {
        for tolerance in [0.2, 0.1, f32::MAX] {
            let pairs: Vec<_> =
                self.corners.iter().map(|&(at, found)| (point(at), found)).collect();
            let view = Homography::fit(&pairs, stiffness)?;
            self.corners.retain(|&(place, found)| {
                distance(view.apply(point(place)), found) / view.square_at(point(place)) < tolerance
            });
            self.view = view;
        }
        Some(())
    }

    fn grow(&mut self) -> Option<()> {
        self.corners = block([-1, -1], 3).filter_map(|place| self.locate(place, 0.1)).collect();
        let mut tried: Vec<Place> = block([-1, -1], 3).collect();
        for _ in 0..8 {
            self.refit(3.0)?;
            let is_next = |&[across, down]: &Place| {
                let touches = |[x, y]: Place| (x - across).abs().max((y - down).abs()) == 1;
                !tried.contains(&[across, down]) && self.corners.iter().any(|(at, _)| touches(*at))
            };
            let next: Vec<Place> = block([-6, -6], 13).filter(is_next).collect();
            let found: Vec<_> = next.iter().filter_map(|&place| self.locate(place, 0.1)).collect();
            if found.is_empty() {
                break;
            }
            self.corners.extend(found);
            tried.extend(next);
        }
        let mut contrasts: Vec<f32> = (self.corners.iter())
            .filter_map(|(place, _)| {
                Quadrants::at(self.sums, &self.view, point(*place), self.reach)
            })
            .map(|quadrants| quadrants.contrast().abs())
            .collect();
        contrasts.sort_by(f32::total_cmp);
        self.contrast = contrasts.get(contrasts.len() / 2)?.copysign(self.contrast);
        (self.corners.len() >= 12).then_some(())
    }

    fn either_evidence(&self, place: Place) -> f32 {
        let [narrow, wide] = REACHES.map(|reach| self.evidence(place, reach));
        (narrow + wide + narrow.max(wide) * 2.0) / 4.0
    }

    /// The first of the 7×7 inner corners that have the most evidence, and that sum.
    fn best_window(&self) -> (Place, f32) {
        let evidence: Vec<f32> = block([-6, -6], 13).map(|at| self.either_evidence(at)).collect();
        let sum = |first| block(first, 7).map(|[x, y]| evidence[(y * 13 + x + 84) as usize]).sum();
        let windows = block([-6, -6], 7).map(|first| (first, sum(first)));
        windows.fold(([0, 0], f32::MIN), |best, one| if one.1 > best.1 { one } else { best })
    }

    /// Whether the shades are flat right up to the corners, or else go on far into the squares.
    /// Stripes and moiré do neither. Blur spoils the first, and many black men on light squares
    /// the second.
    fn has_whole_squares(&self, first: Place) -> bool {
        let share = |reach: f32| {
            let contrast = |place: Place| {
                let quadrants = Quadrants::at(self.sums, &self.view, point(place), reach)?;
                Some(quadrants.contrast() * self.sign(place) / self.contrast.abs())
            };
            block(first, 7).filter_map(contrast).map(|share| share.clamp(-1.0, 1.5)).sum::<f32>()
                / 49.0
        };
        [0.06, 0.12, 0.18].into_iter().all(|reach| (0.6..1.4).contains(&share(reach)))
            || [0.45, 0.6, 0.75].into_iter().all(|reach| share(reach) > 0.15)
    }

    fn extent(&self, [left, top]: Place) -> Extent {
        // The mean evidence of a line of seven corners, counted from the window's first.
        let lines = |offset: i32| {
            let mean = |place: &dyn Fn(i32) -> Place| {
                (0..7).map(|along| self.either_evidence(place(along))).sum::<f32>() / 7.0
            };
            [mean(&|i| [left + offset, top + i]), mean(&|i| [left + i, top + offset])]
        };
        if [lines(-1), lines(7)].as_flattened().iter().any(|&rim| rim > 0.75) {
            Extent::Larger
        } else if [lines(0), lines(6)].as_flattened().iter().any(|&inner| inner < 0.38) {
            Extent::Partial
        } else {
            Extent::Whole
        }
    }

    pub fn into_board(mut self) -> Option<Found> {
        self.grow()?;
        for step in [0.08, 0.05] {
            let (first, score) = self.best_window();
            if score < LEAST_HIDDEN {
                return None;
            }
            self.corners = block(first, 7).filter_map(|place| self.locate(place, step)).collect();
            self.refit(0.3)?;
        }
        let (first, score) = self.best_window();
        let [left, top] = point(first);
        let mut corners = BOARD_CORNERS.map(|[across, down]| {
            let [x, y] = self.view.apply([left - 1.0 + across, top - 1.0 + down]);
            [x / self.sums.width as f32, y / self.sums.height as f32]
        });
        if corners[1][0] - corners[0][0] < corners[2][0] - corners[1][0] {
            corners.rotate_left(1);
        }
        let grid = Grid { corners };
        let is_clear = score >= LEAST_SCORE && self.has_whole_squares(first);
        grid.is_convex().then(|| Found { grid, extent: self.extent(first), score, is_clear })
    }
}
