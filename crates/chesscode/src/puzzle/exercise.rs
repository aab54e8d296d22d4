//! A line of moves that the player plays, while the replies come by themselves.

use crate::{board::Document, chess::Status, game::Game, model::Models, notation::Notation};

/// The positions after each move of the right line, or of several.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exercise(Vec<Vec<Document>>);

/// What follows a right move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Right {
    /// The position after the other side's move, if it has one.
    pub reply: Option<Document>,
    /// Whether that was all.
    pub is_solved: bool,
}

fn is_mate(board: &Document) -> bool {
    matches!(board.status(), Status::Checkmate(_))
}

impl Exercise {
    /// Takes moves as a worksheet's key has them. Lines that are as good stand apart by ` or `, and
    /// what follows a semicolon is a remark. There is none unless all of them are legal.
    pub fn new(board: &Document, solution: &str) -> Option<Exercise> {
        let fen = Notation::FEN
            .write_with(board, Models::NONE)
            .ok()
            .filter(|_| board.hands.is_none())?
            .text;
        let line = |moves: &str| {
            let game: Game = format!("[FEN \"{fen}\"]\n\n{moves} *").parse().ok()?;
            Some(game.positions().skip(1).collect::<Vec<_>>()).filter(|line| !line.is_empty())
        };
        solution.split(';').next()?.split(" or ").map(line).collect::<Option<_>>().map(Exercise)
    }

    /// Takes the position after each move so far, the player's last. A wrong move gives nothing.
    pub fn judge(&self, played: &[Document]) -> Option<Right> {
        let (last, before) = played.split_last()?;
        let follows = |line: &[Document], moves: &[Document]| {
            line.len() >= moves.len() && line.iter().zip(moves).all(|(a, b)| a.diagram == b.diagram)
        };
        let mates =
            |line: &Vec<Document>| follows(line, before) && line.last().is_some_and(is_mate);
        if is_mate(last) && self.0.iter().any(mates) {
            return Some(Right { reply: None, is_solved: true });
        }
        let line = self.0.iter().find(|line| follows(line, played))?;
        Some(Right {
            reply: line.get(played.len()).cloned(),
            is_solved: line.len() <= played.len() + 1,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_line_is_followed_and_any_mate_counts() {
        let fen = "7k/8/5K2/8/8/8/R7/1R6 w - - 0 1";
        let board = Notation::FEN.read(fen).unwrap().document;
        let exercise = Exercise::new(&board, "1. Ra7 Kg8 2. Rb8#; mate in 2").unwrap();
        let judge = |moves: &str| {
            let game: Game = format!("[FEN \"{fen}\"]\n\n{moves} *").parse().unwrap();
            let right = exercise.judge(&game.positions().skip(1).collect::<Vec<_>>())?;
            Some((right.reply.is_some(), right.is_solved))
        };
        assert_eq!(judge("1. Ra7"), Some((true, false)));
        assert_eq!(judge("1. Ra7 Kg8 2. Rb8#"), Some((false, true)));
        assert_eq!((judge("1. Ra6"), judge("1. Ra7 Kg8 2. Ra8+")), (None, None));
        assert_eq!(Exercise::new(&board, "the rook mates"), None);

        let board = Notation::FEN.read("6k1/5ppp/8/8/8/8/8/RR4K1 w - - 0 1").unwrap().document;
        let other: Game =
            "[FEN \"6k1/5ppp/8/8/8/8/8/RR4K1 w - - 0 1\"]\n\n1. Rb8# *".parse().unwrap();
        let right = Exercise::new(&board, "1. Ra8#").unwrap().judge(&[other.position(1)]);
        assert!(right.is_some_and(|right| right.is_solved));
    }
}
