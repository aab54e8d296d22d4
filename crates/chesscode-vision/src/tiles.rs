//! A board drawn straight and cut into the networks' input. scripts/vision/tiles.py does the same.

use crate::{
    grid::Grid,
    picture::{Picture, luma},
};

pub(crate) const SQUARE: usize = 36;
/// A tile shows this much of the neighbouring squares.
pub(crate) const MARGIN: usize = 2;
pub(crate) const TILE: usize = SQUARE + 2 * MARGIN;
/// How much of the board's surroundings is drawn, for the coordinates there.
pub(crate) const BORDER: usize = 27;
pub(crate) const SIDE: usize = 8 * SQUARE + 2 * BORDER;

pub(crate) type Tile = Vec<[u8; 3]>;

/// The pixels of a square, and of the board's surroundings.
#[derive(Clone, Copy)]
pub(crate) struct View {
    pub square: usize,
    pub border: usize,
}

impl View {
    /// That of diagrams, which is cut into tiles.
    pub const TILED: View = View { square: SQUARE, border: BORDER };

    pub fn side(self) -> usize {
        8 * self.square + 2 * self.border
    }
}

pub(crate) struct Canvas {
    pub pixels: Vec<[u8; 3]>,
    /// The darkest and the lightest brightness on the board, leaving out stray pixels.
    levels: [f32; 2],
}

impl Canvas {
    pub fn draw(picture: &Picture, grid: &Grid, size: View) -> Option<Canvas> {
        let (square, border, side) = (size.square as f32, size.border as f32, size.side());
        let scale = grid.in_picture(picture)?.square_at([4.0; 2]) / square;
        let smaller = (scale >= 2.5).then(|| picture.reduced((scale / 1.25) as usize));
        let picture = smaller.as_ref().unwrap_or(picture);
        let view = grid.in_picture(picture)?;
        // Several samples a pixel, or hatching would turn into moiré.
        let samples = (view.square_at([4.0; 2]) / square + 0.7).clamp(1.0, 3.0) as usize;
        let pixel = |at: usize| {
            let mut sum = [0.0; 3];
            for sample in 0..samples * samples {
                let place = [(at % side, sample % samples), (at / side, sample / samples)].map(
                    |(whole, part)| {
                        let within = (part as f32 + 0.5) / samples as f32;
                        (whole as f32 + within - border) / square
                    },
                );
                let [x, y] = view.apply(place);
                sum.iter_mut().zip(picture.color_at(x, y)).for_each(|(sum, one)| *sum += one);
            }
            sum.map(|sum| (sum / (samples * samples) as f32 + 0.5) as u8)
        };
        let pixels: Vec<[u8; 3]> = (0..side * side).map(pixel).collect();
        Some(Canvas { levels: levels(&pixels, size), pixels })
    }

    /// The tile with this top left corner.
    pub fn tile(&self, left: usize, top: usize) -> Tile {
        let rows = self.pixels.chunks_exact(SIDE).skip(top).take(TILE);
        rows.flat_map(|row| &row[left..left + TILE]).copied().collect()
    }

    /// Where the tiles of a file or a rank begin.
    pub fn start(index: usize) -> usize {
        BORDER - MARGIN + index * SQUARE
    }

    /// Brightness, stretched over -1 to 1, and two differences of colour.
    pub fn input(&self, tile: &Tile) -> Vec<f32> {
        let [low, high] = self.levels;
        let gain = 2.0 / (high - low).max(0.15 * 255.0);
        let channels = |pixel: &[u8; 3]| {
            let [red, green, blue] = pixel.map(f32::from);
            let luma = 0.299 * red + 0.587 * green + 0.114 * blue;
            [luma - (low + high) / 2.0, (blue - luma) / 2.0, (red - luma) / 2.0]
                .map(|one| one * gain)
        };
        tile.iter().flat_map(channels).collect()
    }
}

fn levels(pixels: &[[u8; 3]], size: View) -> [f32; 2] {
    let (View { square, border }, side) = (size, size.side());
    let mut counts = [0; 256];
    for row in pixels.chunks_exact(side).skip(border).take(8 * square) {
        row[border..side - border].iter().for_each(|&pixel| counts[usize::from(luma(pixel))] += 1);
    }
    [3, 997].map(|thousandths| {
        let mut below = 0;
        let reaches = |count: &usize| {
            below += count;
            below * 1000 > thousandths * 64 * square * square
        };
        counts.iter().position(reaches).unwrap_or(255) as f32
    })
}
