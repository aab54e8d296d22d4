//! Which of a FEN's castling letters to believe.
//!
//! `K` and `Q` mean the outermost rook, wherever it stands. People often leave `KQkq` in a FEN after
//! the kings have moved, and that must not turn into Chess960 rights.

use crate::{
    board::{Color, Diagram, Size, Square},
    notation::{ReadError, Reading, text::fen},
};

/// The files of the king and of this rook, and whether the rook is on the king's right.
fn files(diagram: &Diagram, rook: Square) -> Option<(u8, u8, bool)> {
    let king = diagram.castling_king(diagram.man(rook)?.color)?;
    Some((king.file, rook.file, rook.file > king.file))
}

fn is_orthodox(diagram: &Diagram, rook: Square) -> bool {
    diagram.size() != Size::ORTHODOX || matches!(files(diagram, rook), Some((4, 0 | 7, _)))
}

/// Whether every letter has its rook, and both sides could have started from the same array.
fn fit_one_array(diagram: &Diagram, rooks: &[(char, Option<Square>)]) -> bool {
    let all: Option<Vec<_>> = rooks.iter().map(|&(_, rook)| files(diagram, rook?)).collect();
    all.is_some_and(|all| {
        all.iter().all(|&(king, rook, wing)| {
            (1..7).contains(&king)
                && all.iter().all(|other| other.0 == king && (other.2 != wing || other.1 == rook))
        })
    })
}

pub(super) fn set(letters: &str, reading: &mut Reading) -> Result<(), ReadError> {
    let diagram = &reading.document.diagram;
    let named = letters
        .chars()
        .filter(|&letter| letter != '-')
        .map(|letter| Ok((letter, fen::castling_rook(diagram, letter, letters)?)));
    let rooks: Vec<(char, Option<Square>)> = named.collect::<Result<_, ReadError>>()?;
    // A file's letter is written on purpose.
    let is_deliberate = letters.contains(|letter| !"KQkq-".contains(letter));
    for &(letter, rook) in &rooks {
        let diagram = &reading.document.diagram;
        let Some(rook) = rook else {
            reading.warn(format!(
                "dropped the castling right {letter}: its king or rook is not there"
            ));
            continue;
        };
        if !is_deliberate && !is_orthodox(diagram, rook) {
            if !fit_one_array(diagram, &rooks) {
                let side = Color::of_letter(letter).player();
                reading.warn(format!("dropped the castling right {letter}: {side}’s king or rook has moved (for Chess960, write the rook’s file)"));
                continue;
            }
            reading.repair("read the castling rights as Chess960");
        }
        if !reading.document.castling.contains(&rook) {
            reading.document.castling.push(rook);
        }
    }
    let claimed = reading.document.castling.len();
    reading.document.drop_impossible_rights();
    if reading.document.castling.len() < claimed {
        reading.warn("dropped a second castling right on one wing");
    }
    Ok(())
}
