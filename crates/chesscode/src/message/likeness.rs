//! Whether a board is likelier to come from a game than from a message.

use super::dense_v1;
use crate::{
    chess::Board,
    model::Models,
    notation::binary::{fields::Output, predicted_v1},
};

/// The bits that a board takes under the model of real positions.
fn cost_as_chess(board: &Board) -> usize {
    let mut code = Output::plain(Models::NONE.with_embedded_positions());
    predicted_v1::write(&(*board).into(), &mut code).map_or(usize::MAX, |()| code.len())
}

/// A board of scattered pieces costs the bits of its number. It hardly ever costs less as chess.
pub(super) fn is_plainly_chess(board: &Board) -> bool {
    dense_v1::rank(board).is_some_and(|number| (cost_as_chess(board) as u64) < number.bits())
}
