//! The coordinates along a board's edges, which tell from which side it is seen.

use crate::{
    network::{Network, softmax},
    tiles::{Canvas, SIDE, TILE},
};

/// No label, the digits from 1, and the letters from a.
const CLASSES: usize = 17;
/// The network has this many for each place in a tile, some of them spare.
const OUTPUTS: usize = 24;
/// So that no single misread label decides.
const FLOOR: f32 = 0.03;

/// The log odds that the labels are those of White's view rather than Black's. 0 without labels.
pub(crate) fn white_below(network: &Network, canvas: &Canvas) -> f32 {
    let odds = |left: usize, top: usize, white: usize, black: usize| {
        let places = network.run(canvas.input(&canvas.tile(left, top)));
        let places: Vec<[f32; CLASSES]> = places.chunks(OUTPUTS).map(softmax).collect();
        let strongest = |class: usize| places.iter().map(|odds| odds[class]).fold(0.0, f32::max);
        ((strongest(white) + FLOOR) / (strongest(black) + FLOOR)).ln()
    };
    let along = (0..8).flat_map(|index| [(index, 0), (index, SIDE - TILE)]);
    along
        .map(|(index, edge)| {
            let start = Canvas::start(index);
            odds(edge, start, 8 - index, 1 + index) + odds(start, edge, 9 + index, 16 - index)
        })
        .sum()
}
