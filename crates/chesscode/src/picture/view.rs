//! Which side is at the bottom.

use chesscode_vision::Sighting;

use super::odds;
use crate::{
    board::{Color, Role},
    chess::Board,
};

/// The log odds from which coordinates are believed.
const LEGIBLE: f32 = 8.0;
/// How often, in percent, each role stands on each rank, counted from its own side in real games.
const RANKS: [[u8; 8]; 6] = [
    [1, 56, 21, 16, 4, 1, 1, 0],
    [26, 9, 39, 10, 10, 3, 2, 1],
    [37, 21, 16, 11, 8, 4, 2, 1],
    [72, 6, 5, 4, 3, 3, 5, 2],
    [42, 14, 17, 10, 6, 4, 4, 3],
    [70, 14, 8, 3, 2, 1, 1, 1],
];
/// A board must be e to this power times as likely a game's as a random one. So fewer than one
/// random board in 3,000 is taken for a game, and a message's board is not turned by its looks.
const GAME_LIKE: f32 = 8.0;

/// What showed which side is at the bottom.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Basis {
    /// The caller said so.
    Chosen,
    /// The board holds a message that way up.
    Message,
    /// The labels of the files and ranks.
    Coordinates,
    /// The men stand as in a game.
    Men,
    /// It is a real board, whose far left corner is taken for a8.
    Real,
    /// Nothing did, so White is taken.
    Assumed,
}

/// The log odds of a game against men on random ranks.
fn game_likeness(board: &Board) -> f32 {
    let has_kings = Color::ALL.iter().all(|&color| board.count(Role::King.of(color)) == 1);
    let odds = board.men().map(|(square, man)| {
        let rank = usize::from(man.color.pick(square / 8, 7 - square / 8));
        (f32::from(RANKS[man.role as usize][rank]).max(0.2) / 12.5).ln()
    });
    if has_kings { odds.sum() } else { 0.0 }
}

/// The view by the coordinates, or else by where the men stand, or else White's.
pub(super) fn guess(sighting: &Sighting) -> (Color, Basis) {
    if sighting.white_below.abs() >= LEGIBLE {
        return (Color::from_bit(sighting.white_below < 0.0), Basis::Coordinates);
    }
    let [white, black] = Color::ALL.map(|view| game_likeness(&odds::likeliest(sighting, view)));
    if white.max(black) >= GAME_LIKE {
        (Color::from_bit(black > white), Basis::Men)
    } else {
        (Color::White, Basis::Assumed)
    }
}
