//! What the network is told and asked, as places in its table.

use crate::{
    board::{Color, Man, Role},
    model::lanes::Step,
};

/// The parts of the table, in their order. Every entry is one signed byte.
pub mod layout {
    /// The width of the hidden layer.
    pub const HIDDEN: usize = 44;
    /// Rows for facts: men on squares, counts of men, and the turn.
    pub const INPUTS: usize = 12 * 64 + 2 * 25 + 4;
    /// Rows for questions: men on squares, counts of men, castling and en passant.
    pub const OUTPUTS: usize = 6 * 64 + 20 + 3;
    /// The single weights that each role's placement has.
    pub(crate) const ROLE_FEATURES: usize = 1200;
    /// Single weights, for features of a question.
    pub const FEATURES: usize = 6 * ROLE_FEATURES + 20 * 48 + 8;
    /// The whole table.
    pub const BYTES: usize = (INPUTS + OUTPUTS) * HIDDEN + FEATURES;
}

/// The order in which men are counted.
pub(crate) const MATERIAL_ORDER: [Role; 5] =
    [Role::Pawn, Role::Queen, Role::Rook, Role::Bishop, Role::Knight];

/// The steps to the squares around one, in the order of their features.
pub(super) const NEIGHBOURS: [Step; 8] =
    [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];

/// How many of each man there are, by [`Man::index`].
pub(crate) type Material = [u32; 12];

/// The most men of one type that the model can count.
pub(super) fn most(role: Role) -> u32 {
    match role {
        Role::Pawn => 8,
        Role::King => 1,
        _ => 3,
    }
}

/// A square as one side sees it, with its own back rank first.
#[inline(always)]
pub(super) fn relative(side: Color, square: u8) -> u8 {
    square ^ side.pick(0, 56)
}

/// Something learnt: an input row for White's view, and one for Black's.
#[derive(Clone, Copy, Debug)]
pub struct Fact(pub [usize; 2]);

impl Fact {
    #[inline(always)]
    pub(crate) fn man(man: Man, square: u8) -> Fact {
        Fact(Color::ALL.map(|side| {
            (usize::from(man.color != side) * 6 + man.role as usize) * 64
                + usize::from(relative(side, square))
        }))
    }

    #[inline(always)]
    pub(crate) fn count(man: Man, count: u32) -> Fact {
        let first = [0, 9, 13, 17, 21, 0][man.role as usize];
        Fact(
            Color::ALL
                .map(|side| 768 + usize::from(man.color != side) * 25 + first + count as usize),
        )
    }

    pub(crate) fn turn(turn: Color) -> Fact {
        Fact(Color::ALL.map(|side| 818 + side as usize * 2 + usize::from(turn == side)))
    }
}

/// A yes/no question about one side's men.
#[derive(Clone, Debug)]
pub struct Question {
    /// Whose view of the facts it uses.
    pub side: Color,
    /// Its output row.
    pub row: usize,
    features: [u16; 20],
    length: usize,
    next: usize,
}

impl Question {
    /// Starts a question whose features lie from `first_feature` on.
    #[inline(always)]
    pub(super) fn new(side: Color, row: usize, first_feature: usize) -> Question {
        Question { side, row, features: [0; 20], length: 0, next: first_feature }
    }

    /// Adds a feature with several parts, each given as `(value, number of values)`.
    #[inline(always)]
    pub(super) fn add<const N: usize>(&mut self, parts: [(usize, usize); N]) {
        debug_assert!(parts.iter().all(|(value, count)| value < count));
        let (value, count) =
            parts.iter().fold((0, 1), |(v, c), (value, count)| (v * count + value, c * count));
        self.features[self.length] = (self.next + value) as u16;
        self.length += 1;
        self.next += count;
    }

    /// The places of its single weights.
    #[inline(always)]
    pub fn features(&self) -> &[u16] {
        &self.features[..self.length]
    }
}
