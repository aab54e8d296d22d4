//! The men that have been placed so far, and what they attack.

use super::{inputs::relative, reach};
use crate::{
    board::{Color, Man, Role},
    chess::{Board, attacks},
};

/// The squares as a side sees them: its men are 0 to 5, the others 6 to 11, and an empty square is 12. Before and
/// after them is a margin, which has the number of the border.
pub(super) type Seen = [u8; 64 + 2 * MARGIN];
pub(super) const MARGIN: usize = 9;
pub(super) const BORDER: u8 = 13;

const NOTHING_SEEN: Seen = {
    let (mut seen, mut square) = ([BORDER; _], 0);
    while square < 64 {
        seen[MARGIN + square] = 12;
        square += 1;
    }
    seen
};

pub(crate) struct Setting {
    pub(super) board: Board,
    /// The squares that each type of man attacks, by [`Man::index`].
    pub(super) reach: [u64; 12],
    /// For White and for Black.
    pub(super) seen: [Seen; 2],
}

impl Setting {
    pub(super) const EMPTY: Setting =
        Setting { board: Board::EMPTY, reach: [0; 12], seen: [NOTHING_SEEN; 2] };

    pub fn of(board: &Board) -> Setting {
        let mut setting = Setting::EMPTY;
        board.men().for_each(|(square, man)| setting.put(square, man));
        setting
    }

    #[inline(always)]
    pub(super) fn put(&mut self, square: u8, man: Man) {
        self.board.put(square, man);
        for side in Color::ALL {
            let seen = usize::from(relative(side, square % 64));
            self.seen[side as usize][MARGIN + seen] =
                u8::from(man.color != side) * 6 + man.role as u8;
            for slider in [Role::Bishop.of(side), Role::Rook.of(side), Role::Queen.of(side)] {
                if self.reach[slider.index()] >> square & 1 == 1 {
                    self.reach[slider.index()] = reach(&self.board, slider);
                }
            }
        }
        self.reach[man.index()] |= attacks(man, square, self.board.occupied());
    }
}
