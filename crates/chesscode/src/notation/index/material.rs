//! Names of endgames, such as `KRPKR`, and what both tablebase indexes refuse.

use crate::{
    board::{Color, Document, Man, Role},
    chess::{Board, Position},
    notation::{ReadError, WriteError, written::orthodox},
};

/// The position, if it has one king a side and no castling right.
pub(crate) fn endgame(document: &Document) -> Result<Position, WriteError> {
    let position = orthodox(document)?;
    if position.castling != 0 {
        return Err(WriteError::Unfit("an index has no room for castling rights".to_owned()));
    }
    match Color::ALL.into_iter().find(|&color| position.board.count(Role::King.of(color)) != 1) {
        Some(color) => Err(WriteError::Unfit(format!("{} needs exactly one king", color.player()))),
        None => Ok(position),
    }
}

pub(crate) fn write(board: &Board) -> String {
    let men = Color::ALL.iter().flat_map(|&color| Role::DESCENDING.map(|role| role.of(color)));
    men.flat_map(|man| std::iter::repeat_n(man.role.letter(), board.count(man) as usize)).collect()
}

/// The men in the order of the name. A `v` between the sides is allowed.
pub(crate) fn parse(name: &str) -> Result<Vec<Man>, ReadError> {
    let (mut men, mut kings) = (Vec::new(), 0);
    for letter in name.replacen("vK", "K", 1).chars() {
        kings += usize::from(letter == 'K');
        match Role::from_letter(letter) {
            Some(role) if letter.is_ascii_uppercase() && kings > 0 => {
                men.push(role.of(Color::from_bit(kings > 1)))
            }
            _ => kings = 3,
        }
    }
    if kings != 2 || men.len() > 64 {
        return Err(ReadError::expected("material", name, "a name like KRPKR"));
    }
    Ok(men)
}
