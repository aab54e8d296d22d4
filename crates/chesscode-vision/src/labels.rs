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
        let strongest =
            |class: usize| places[class..].iter().step_by(OUTPUTS).fold(f32::MIN, |a, &b| a.max(b));
        let label: [f32; CLASSES] = softmax(&std::array::from_fn::<_, CLASSES, _>(strongest));
        ((label[white] + FLOOR) / (label[black] + FLOOR)).ln()
    };
    let along = (0..8).flat_map(|index| [(index, 0), (index, SIDE - TILE)]);
    along
        .map(|(index, edge)| {
            let start = Canvas::start(index);
            odds(edge, start, 8 - index, 1 + index) + odds(start, edge, 9 + index, 16 - index)
        })
        .sum()
}
