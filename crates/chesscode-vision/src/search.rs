//! Every board in a picture.

use crate::{
    corners::{Lie, Peak, peaks},
    grid::sort_as_read,
    homography::{Homography, Point, distance},
    lattice::{Found, Lattice},
    picture::Picture,
    sighting::Extent,
    sums::Sums,
};

/// The sides of the boxes, in pixels. Each finds squares of 2½ to 10 times its size.
const SIDES: [usize; 9] = [2, 3, 5, 8, 12, 18, 27, 40, 60];
/// For each size. A tiled wall would otherwise take minutes.
const MOST_FAILURES: usize = 40;
const SMALLEST_SQUARE: f32 = 8.0;
const MOST_HIDDEN: usize = 4;
const MOST_BOARDS: usize = 64;
/// A board with this score is not looked for again at other sizes.
pub(crate) const CLEAR: f32 = 42.0;

/// The nearest corners of the opposite sign in about this direction.
fn neighbours(peaks: &[Peak], from: Peak, side: f32, [along_x, along_y]: Point) -> Vec<Point> {
    let mut near: Vec<(f32, Point)> = (peaks.iter())
        .filter(|other| (-4.0..-0.25).contains(&(other.strength / from.strength)))
        .filter_map(|other| {
            let (x, y) = (other.point[0] - from.point[0], other.point[1] - from.point[1]);
            let (ahead, aside) = (x * along_x + y * along_y, x * along_y - y * along_x);
            let fits = ahead > side * 2.5 && ahead < side * 10.0 && aside.abs() < ahead * 0.6;
            fits.then_some((ahead + aside.abs(), other.point))
        })
        .collect();
    near.sort_by(|a, b| a.0.total_cmp(&b.0));
    near.into_iter().take(3).map(|(_, point)| point).collect()
}

fn sprout<'a>(
    sums: &'a Sums,
    peaks: &[Peak],
    from: Peak,
    side: f32,
    lie: Lie,
) -> Option<Lattice<'a>> {
    let [x, y] = if lie == Lie::Upright { [1.0, 0.0] } else { [0.707, 0.707] };
    let (origin, rights) = (from.point, neighbours(peaks, from, side, [x, y]));
    let belows =
        if rights.is_empty() { Vec::new() } else { neighbours(peaks, from, side, [-y, x]) };
    rights.iter().flat_map(|&right| belows.iter().map(move |&below| (right, below))).find_map(
        |(right, below)| {
            let (across, down) = (distance(origin, right), distance(origin, below));
            if across.min(down) < SMALLEST_SQUARE || across.max(down) > across.min(down) * 1.8 {
                return None;
            }
            let opposite = [0, 1].map(|axis| right[axis] + below[axis] - origin[axis]);
            let pairs =
                [([0., 0.], origin), ([1., 0.], right), ([0., 1.], below), ([1., 1.], opposite)];
            let reach = (side / across.min(down)).clamp(0.15, 0.3);
            Lattice::sprout(sums, Homography::fit(&pairs, 0.0)?, reach)
        },
    )
}

/// Keeps the better of boards that overlap.
fn add(boards: &mut Vec<Found>, new: Found) {
    let overlaps =
        |old: &Found| old.grid.contains(new.grid.centre()) && new.grid.contains(old.grid.centre());
    if !boards.iter().any(|old| overlaps(old) && old.score >= new.score) {
        boards.retain(|old| !overlaps(old));
        boards.push(new);
    }
}

/// What a search finds.
#[derive(Default)]
pub(crate) struct Finds {
    /// In reading order. Those that are not 8×8 count only if there is no other.
    pub boards: Vec<Found>,
    /// The best few of all grids, among them those of which solid men may hide most corners.
    pub hidden: Vec<Found>,
}

fn search_at(sums: &Sums, side: usize, lie: Lie, Finds { boards, hidden }: &mut Finds) {
    let (peaks, mut failures) = (peaks(sums, side, lie), 0);
    let mut done: Vec<Found> = boards.iter().filter(|old| old.score >= CLEAR).copied().collect();
    for &peak in &peaks {
        let share = [peak.point[0] / sums.width as f32, peak.point[1] / sums.height as f32];
        if failures == MOST_FAILURES || boards.len() == MOST_BOARDS {
            return;
        } else if done.iter().any(|board| board.grid.contains(share)) {
            continue;
        }
        let Some(lattice) = sprout(sums, &peaks, peak, side as f32, lie) else { continue };
        let found = lattice.into_board();
        hidden.extend(found);
        let found = found.filter(|found| found.is_clear);
        failures += usize::from(found.is_none_or(|board| board.extent != Extent::Whole));
        if let Some(board) = found {
            done.extend(Some(board).filter(|board| board.extent != Extent::Partial));
            add(boards, board);
        }
    }
}

pub(crate) fn boards(picture: &Picture) -> Finds {
    let (sums, mut finds) = (Sums::of(picture), Finds::default());
    let is_whole = |board: &Found| board.extent == Extent::Whole;
    // In a large picture the smallest boxes cost the most, and find only what is too small to read.
    let smallest =
        [1_500_000, 2_500_000].iter().filter(|&&many| picture.pixels.len() > many).count();
    for lie in [Lie::Upright, Lie::Diagonal] {
        SIDES[smallest..].iter().for_each(|&side| search_at(&sums, side, lie, &mut finds));
        if finds.boards.iter().any(is_whole) {
            finds.boards.retain(is_whole);
            break;
        }
    }
    let Finds { mut boards, mut hidden } = finds;
    // What is found within a square or two of a board is its hatching.
    let all = boards.clone();
    boards.retain(|small| {
        !all.iter().any(|large| {
            large.grid.area() > small.grid.area() * 12.0 && large.grid.contains(small.grid.centre())
        })
    });
    sort_as_read(&mut boards, |board| board.grid);
    hidden.sort_by(|a, b| b.score.total_cmp(&a.score));
    hidden
        .dedup_by(|a, b| (0..4).all(|at| distance(a.grid.corners[at], b.grid.corners[at]) < 0.01));
    hidden.truncate(MOST_HIDDEN);
    Finds { boards, hidden }
}
