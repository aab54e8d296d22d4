//! Which men of one set stand on a message's squares. This is no part of the format.

use crate::{
    board::{Color, Role},
    chess::{Board, Colors},
    coding::bits::members,
};

const SHORTEST_FIRST: [Role; 6] =
    [Role::Pawn, Role::Rook, Role::Knight, Role::Bishop, Role::Queen, Role::King];

/// How much a tall man here would hide. A photo is most often taken from White's side.
fn cover(colors: Colors, square: u8) -> u32 {
    let behind = |(files, ranks, weight): (i8, i8, u32)| {
        let file = (square % 8).checked_add_signed(files).filter(|&file| file < 8)?;
        let rank = (square / 8).checked_add_signed(ranks).filter(|&rank| rank < 8)?;
        Some(weight * if colors.get(rank * 8 + file).is_some() { 3 } else { 1 })
    };
    [(0, 1, 4), (0, 2, 1), (0, -1, 1), (1, 0, 1), (-1, 0, 1)].into_iter().filter_map(behind).sum()
}

/// Takes the shortest men, and puts the taller of them where they hide least.
pub(super) fn choose(colors: Colors) -> Board {
    let mut board = Board::EMPTY;
    for color in Color::ALL {
        let mut squares: Vec<u8> = members(colors.0[color as usize]).collect();
        squares.sort_by_key(|&square| std::cmp::Reverse(cover(colors, square)));
        let set =
            SHORTEST_FIRST.into_iter().flat_map(|role| (0..role.in_a_set()).map(move |_| role));
        squares.into_iter().zip(set).for_each(|(square, role)| board.put(square, role.of(color)));
    }
    board
}
