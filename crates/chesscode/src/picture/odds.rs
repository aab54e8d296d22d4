//! A sighting's squares as men on a board.

use chesscode_vision::{Sighting, SquareOdds};

use crate::{
    board::{Color, Man},
    chess::Board,
};

pub(super) fn man(class: usize) -> Option<Man> {
    class.checked_sub(1).map(Man::from_index)
}

pub(super) fn class(man: Option<Man>) -> usize {
    man.map_or(0, |man| 1 + man.index())
}

/// From a place in the picture's rows to a square's number, and back again.
pub(super) fn across(number: u8, view: Color) -> u8 {
    number ^ view.pick(56, 7)
}

/// Each square's number, with its odds.
pub(super) fn squares(sighting: &Sighting, view: Color) -> impl Iterator<Item = (u8, &SquareOdds)> {
    (0..64).map(move |place| across(place, view)).zip(&sighting.squares)
}

pub(super) fn likeliest(sighting: &Sighting, view: Color) -> Board {
    let mut board = Board::EMPTY;
    for (square, odds) in squares(sighting, view) {
        man(odds.likeliest()).into_iter().for_each(|man| board.put(square, man));
    }
    board
}

/// How much less likely than the likeliest a class is, in nats.
pub(super) fn cost(odds: &SquareOdds, class: usize) -> f32 {
    (odds.men[odds.likeliest()] / odds.men[class].max(1e-9)).ln()
}

#[cfg(test)]
pub(super) fn sighting_of(board: &Board, view: Color) -> Sighting {
    let square = |place: u8| {
        let mut men = [1e-6; 13];
        men[class(board.get(across(place, view)))] = 1.0;
        SquareOdds { men, strange: 0.0 }
    };
    Sighting {
        grid: chesscode_vision::Grid { corners: [[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]] },
        extent: chesscode_vision::Extent::Whole,
        squares: (0..64).map(square).collect(),
        white_below: 0.0,
        colors: None,
    }
}
