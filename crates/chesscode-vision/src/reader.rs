//! From a picture to its boards.

use std::collections::{BTreeMap, BTreeSet};

use crate::{
    alike::{self, LOOK, Look},
    grid::Grid,
    labels,
    lattice::Found,
    network::{LABELS, MEN, Network, REAL, softmax},
    picture::Picture,
    real, search,
    sighting::{Extent, Sighting, SquareOdds},
    tiles::{Canvas, Tile, View},
};

/// Nothing, the twelve men, a stranger, and a man turned anticlockwise by one to three quarters.
const CLASSES: usize = 17;
/// About 20 MB.
const MOST_REMEMBERED: usize = 4000;

/// What the network says of one tile.
#[derive(Clone, Copy)]
struct Glance {
    odds: SquareOdds,
    look: Look,
    /// The probability of a man that is upright, or turned by so many quarters.
    turns: [f32; 4],
}

impl Glance {
    fn of(output: &[f32]) -> Glance {
        let all: [f32; CLASSES] = softmax(output);
        let length = output[CLASSES..].iter().map(|one| one * one).sum::<f32>().sqrt().max(1e-6);
        Glance {
            odds: SquareOdds { men: softmax(output), strange: all[13..].iter().sum() },
            look: std::array::from_fn::<_, LOOK, _>(|at| output[CLASSES + at] / length),
            turns: [all[1..13].iter().sum(), all[14], all[15], all[16]],
        }
    }
}

/// The networks, ready for use. Keep it for as many pictures as there are.
pub struct Reader {
    men: Network,
    labels: Network,
    real: Network,
    /// A drawn board repeats its tiles, and the frames of a game repeat nearly all of theirs.
    seen: BTreeMap<Tile, Glance>,
}

impl Default for Reader {
    fn default() -> Reader {
        Reader::new()
    }
}

impl Reader {
    /// Unpacks the networks.
    pub fn new() -> Reader {
        Reader {
            men: Network::embedded(MEN),
            labels: Network::embedded(LABELS),
            real: Network::embedded(REAL),
            seen: BTreeMap::new(),
        }
    }

    /// Every board, in rows from the top left. If none is 8×8, those that come nearest.
    pub fn read(&mut self, picture: &Picture) -> Vec<Sighting> {
        let (found, mut boards) = (search::boards(picture), Vec::new());
        for found in &found.boards {
            let flat = self
                .read_flat(picture, found.grid)
                .map(|flat| Sighting { extent: found.extent, ..flat });
            let real =
                || real::read_near(&self.real, picture, found.grid).map(|real| real.sighting);
            let real = flat.as_ref().filter(|flat| !is_plainly_flat(flat)).and_then(|_| real());
            boards.extend(real.or(flat.filter(|flat| is_a_board(found.score, flat))));
        }
        if boards.iter().all(|board| board.extent != Extent::Whole || board.is_empty())
            && let Some(real) = self.best_real(picture, &found.hidden)
        {
            return vec![real];
        }
        // Beside a board with men, one that is empty, or small and illegible, is an icon or moiré.
        let main =
            Sighting::main(&boards).map(|main| &boards[main]).filter(|main| !main.is_empty());
        if let Some(area) = main.map(|main| main.grid.area()) {
            let is_legible = |board: &Sighting| board.squares.iter().filter(is_vague).count() < 8;
            boards.retain(|board| {
                !board.is_empty() && (board.grid.area() > area / 2.0 || is_legible(board))
            });
        }
        boards
    }

    /// The board in a grid that somebody has chosen. `None` unless the grid [is convex](Grid::is_convex).
    pub fn read_at(&mut self, picture: &Picture, grid: Grid) -> Option<Sighting> {
        let flat = self.read_flat(picture, grid)?;
        let real = (!is_plainly_flat(&flat)).then(|| real::read_at(&self.real, picture, grid));
        Some(real.flatten().map_or(flat, |real| real.sighting))
    }

    /// The main board in a frame from a camera. It is more often real than flat, so that is tried first.
    pub fn read_live(&mut self, frame: &Picture) -> Option<Sighting> {
        let found = search::boards(frame);
        let largest = found.boards.iter().max_by(|a, b| a.grid.area().total_cmp(&b.grid.area()));
        let grids: Vec<Found> = largest.into_iter().chain(&found.hidden).take(2).copied().collect();
        self.best_real(frame, &grids).or_else(|| {
            let found = largest?;
            let flat = Sighting { extent: found.extent, ..self.read_flat(frame, found.grid)? };
            is_a_board(found.score, &flat).then_some(flat)
        })
    }

    fn best_real(&self, picture: &Picture, grids: &[Found]) -> Option<Sighting> {
        let mut best: Option<real::Real> = None;
        for found in grids {
            let other = real::read_near(&self.real, picture, found.grid);
            best = best.into_iter().chain(other).max_by(|a, b| a.worth.total_cmp(&b.worth));
            if best.as_ref().is_some_and(|best| best.worth > 63.0) {
                break;
            }
        }
        best.map(|best| best.sighting)
    }

    fn read_flat(&mut self, picture: &Picture, mut grid: Grid) -> Option<Sighting> {
        self.seen.clear();
        let mut canvas = Canvas::draw(picture, &grid, View::TILED)?;
        let mut glances = self.glances(&canvas);
        let votes = |turn: usize| glances.iter().map(|glance| glance.turns[turn]).sum::<f32>();
        if let Some(turn) = (1..4).find(|&turn| votes(turn) > votes(0) * 2.0 + 0.8) {
            grid.corners.rotate_right(turn);
            canvas = Canvas::draw(picture, &grid, View::TILED)?;
            glances = self.glances(&canvas);
        }
        let white_below = labels::white_below(&self.labels, &canvas);
        Some(Sighting {
            squares: squares(&glances, &grid),
            grid,
            extent: Extent::Whole,
            white_below,
            colors: None,
        })
    }

    /// The next frame of an animation, whose board stays where it was. It is many times as fast.
    pub fn read_next(&mut self, frame: &Picture, previous: &Sighting) -> Option<Sighting> {
        if self.seen.len() > MOST_REMEMBERED {
            self.seen.clear();
        }
        let glances = self.glances(&Canvas::draw(frame, &previous.grid, View::TILED)?);
        Some(Sighting { squares: squares(&glances, &previous.grid), colors: None, ..*previous })
    }

    fn glances(&mut self, canvas: &Canvas) -> Vec<Glance> {
        let glance = |square: usize| {
            let tile = canvas.tile(Canvas::start(square % 8), Canvas::start(square / 8));
            *self
                .seen
                .entry(tile)
                .or_insert_with_key(|tile| Glance::of(&self.men.run(canvas.input(tile))))
        };
        (0..64).map(glance).collect()
    }
}

fn is_vague(square: &&SquareOdds) -> bool {
    square.men[square.likeliest()] < 0.8 || square.strange > 0.3
}

/// Whether it has printed men, and no square that may show a solid one.
fn is_plainly_flat(board: &Sighting) -> bool {
    let men = board.squares.iter().filter(|square| square.likeliest() > 0).count();
    men > 8 * board.squares.iter().filter(is_vague).count()
}

/// Lines of text, seen along a diagonal, alternate much as squares do. But their corners are never all
/// clear, and most of the men that they seem to show are vague.
fn is_a_board(corners: f32, board: &Sighting) -> bool {
    let squares = &board.squares;
    let is_a_man = |square: &&SquareOdds| {
        square.likeliest() > 0 && square.men[square.likeliest()] > 0.9 && square.strange < 0.1
    };
    let in_view = || squares.iter().filter(|square| square.strange < 1.0);
    let (men, vague) = (in_view().filter(is_a_man).count(), in_view().filter(is_vague).count());
    let kinds: BTreeSet<usize> = in_view().filter(is_a_man).map(SquareOdds::likeliest).collect();
    let unsure = squares.iter().filter(is_vague).count();
    let filled = squares.iter().filter(|square| square.likeliest() > 0).count();
    // A tiled floor goes on and on, and what it seems to show is all alike.
    let is_a_floor = match board.extent {
        Extent::Whole => men == 0 && (unsure >= 56 || unsure >= 8 && filled < 3),
        Extent::Larger => kinds.len() < 3,
        Extent::Partial => men == 0,
    };
    !is_a_floor && (corners - vague as f32 / 12.0 >= search::CLEAR || men >= 2 * vague + 2)
}

fn squares(glances: &[Glance], grid: &Grid) -> Vec<SquareOdds> {
    let (mut squares, looks): (Vec<_>, Vec<_>) =
        glances.iter().map(|one| (one.odds, one.look)).unzip();
    alike::agree(&mut squares, &looks);
    for (at, square) in squares.iter_mut().enumerate() {
        if !grid.shows(at) {
            square.strange = 1.0;
        }
    }
    squares
}
