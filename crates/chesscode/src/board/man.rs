//! The twelve orthodox men.

use std::{fmt, ops::Not};

/// A side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Color {
    /// The side that starts on rank 1.
    #[default]
    White,
    /// The side that starts on the last rank.
    Black,
}

impl Color {
    /// White, then Black.
    pub const ALL: [Color; 2] = [Color::White, Color::Black];

    /// Picks the value that belongs to this side.
    pub(crate) fn pick<T>(self, white: T, black: T) -> T {
        match self {
            Color::White => white,
            Color::Black => black,
        }
    }

    pub(crate) fn from_bit(bit: bool) -> Color {
        if bit { Color::Black } else { Color::White }
    }

    /// The side that a letter's case stands for: capitals are White.
    pub(crate) fn of_letter(letter: char) -> Color {
        Color::from_bit(!letter.is_ascii_uppercase())
    }

    pub(crate) fn cased(self, letter: char) -> char {
        self.pick(letter.to_ascii_uppercase(), letter.to_ascii_lowercase())
    }

    /// `w` or `b`, as in a FEN's turn and before a piece's name.
    pub(crate) fn letter(self) -> char {
        self.pick('w', 'b')
    }

    pub(crate) fn from_letter(letter: char) -> Option<Color> {
        Color::ALL.into_iter().find(|color| color.letter() == letter)
    }

    /// The side as a player, for the start of a sentence.
    pub fn player(self) -> &'static str {
        self.pick("White", "Black")
    }
}

impl Not for Color {
    type Output = Color;

    fn not(self) -> Color {
        self.pick(Color::Black, Color::White)
    }
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.pick("white", "black"))
    }
}

/// The type of an orthodox man.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Role {
    Pawn,
    Knight,
    Bishop,
    Rook,
    Queen,
    King,
}

impl Role {
    pub(crate) const ALL: [Role; 6] =
        [Role::Pawn, Role::Knight, Role::Bishop, Role::Rook, Role::Queen, Role::King];

    /// The order of set-up lists and tablebase names.
    pub const DESCENDING: [Role; 6] =
        [Role::King, Role::Queen, Role::Rook, Role::Bishop, Role::Knight, Role::Pawn];

    /// Its capital in English.
    pub fn letter(self) -> char {
        char::from(b"PNBRQK"[self as usize])
    }

    pub(crate) fn from_letter(letter: char) -> Option<Role> {
        Some(match letter.to_ascii_uppercase() {
            'P' => Role::Pawn,
            'N' => Role::Knight,
            'B' => Role::Bishop,
            'R' => Role::Rook,
            'Q' => Role::Queen,
            'K' => Role::King,
            _ => return None,
        })
    }

    /// The man of this type and that side.
    pub const fn of(self, color: Color) -> Man {
        Man { color, role: self }
    }

    /// How many of this type one side has in a chess set.
    pub const fn in_a_set(self) -> u32 {
        [8, 2, 2, 2, 1, 1][self as usize]
    }
}

impl fmt::Display for Role {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["pawn", "knight", "bishop", "rook", "queen", "king"][*self as usize])
    }
}

/// An upright orthodox piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Man {
    /// Its side.
    pub color: Color,
    /// Its type.
    pub role: Role,
}

impl Man {
    /// All twelve, in the order `PNBRQKpnbrqk`.
    pub(crate) fn all() -> impl DoubleEndedIterator<Item = Man> + Clone {
        (0..12).map(Man::from_index)
    }

    pub(crate) const fn index(self) -> usize {
        self.color as usize * 6 + self.role as usize
    }

    pub(crate) const fn from_index(index: usize) -> Man {
        Role::ALL[index % 6].of(Color::ALL[index / 6])
    }

    pub(crate) fn letter(self) -> char {
        self.color.cased(self.role.letter())
    }

    pub(crate) fn from_letter(letter: char) -> Option<Man> {
        Role::from_letter(letter).map(|role| role.of(Color::of_letter(letter)))
    }

    /// Reads a Unicode chess symbol, U+2654 to U+265F.
    pub(crate) fn from_figurine(symbol: char) -> Option<Man> {
        let offset = u32::from(symbol).checked_sub(0x2654).filter(|&offset| offset < 12)? as usize;
        Some(Role::DESCENDING[offset % 6].of(Color::ALL[offset / 6]))
    }
}

impl fmt::Display for Man {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.color, self.role)
    }
}
