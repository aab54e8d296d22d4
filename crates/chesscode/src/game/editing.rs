//! Changes to a game: moves played and taken back, and arrows drawn.

use std::ops::Range;

use super::{DEEPEST_VARIATION, Game, LONGEST_GAME, Outcome, Token};
use crate::{
    board::{Mark, MarkColor, Role, Shape, Square},
    chess::{Move, Play},
};

/// A move as a player points at it. A king castles by going to its new square, or to its rook's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct LegalMove {
    pub from: Square,
    pub to: Square,
    pub promotion: Option<Role>,
}

/// Why a move was not added.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)]
pub enum MoveError {
    #[error("that is no legal move")]
    Illegal,
    #[error("a game has a limit of 4,096 half-moves")]
    TooLong,
    #[error("variations have a limit of 64 in each other")]
    TooDeep,
}

fn pointed_moves(play: &Play) -> Vec<(LegalMove, Move)> {
    let pointed = |played: Move, to| {
        let [from, to] = [played.from(), to].map(Square::from_number);
        (LegalMove { from, to, promotion: played.promotion() }, played)
    };
    let mut moves: Vec<_> = play.moves().into_iter().map(|one| pointed(one, one.to())).collect();
    for castling in play.moves().into_iter().filter(|one| one.is_castling()) {
        // In Chess960, the king's new square may be its old one, or an ordinary step away.
        let short = pointed(castling, castling.target());
        if short.0.from != short.0.to && moves.iter().all(|(other, _)| *other != short.0) {
            moves.push(short);
        }
    }
    moves
}

/// A comment without its `[%csl …]` and `[%cal …]`.
fn without_marks(comment: &str) -> String {
    let mut parts = comment.split("[%");
    let first = parts.next().unwrap_or_default().to_owned();
    let kept = parts.fold(first, |kept, part| match part.split_once(']') {
        Some((command, after)) if command.starts_with("csl") || command.starts_with("cal") => {
            kept + after.trim_start()
        }
        _ => kept + "[%" + part,
    });
    kept.trim().to_owned()
}

/// The commands that draw these rings and arrows. Other programs have no black ink, and would pass
/// over a whole command that has it, so black marks stand apart.
fn commands(marks: &[Mark]) -> Vec<String> {
    let command = |(name, is_black): (&str, bool)| {
        let item = |mark: &Mark| match (&mark.shape, name) {
            _ if (mark.color == MarkColor::Black) != is_black => None,
            (Shape::Ring, "csl") => Some(format!("{}{}", mark.color.letter(), mark.square)),
            (Shape::Arrow(to), "cal") => {
                Some(format!("{}{}{to}", mark.color.letter(), mark.square))
            }
            _ => None,
        };
        let items: Vec<String> = marks.iter().filter_map(item).collect();
        (!items.is_empty()).then(|| format!("[%{name} {}]", items.join(",")))
    };
    let kinds = [("csl", false), ("cal", false), ("csl", true), ("cal", true)];
    kinds.into_iter().filter_map(command).collect()
}

impl Game {
    /// The legal moves at a node. There are none if the position is not one that can be played from.
    pub fn moves(&self, node: usize) -> Vec<LegalMove> {
        self.play_at(node).iter().flat_map(pointed_moves).map(|(legal, _)| legal).collect()
    }

    /// Plays a move at a node, and returns the node that it leads to. A move that the game has is
    /// followed. A new one extends its line, or else starts a variation.
    ///
    /// # Errors
    ///
    /// If the move is not among [`Game::moves`], or would take the game past its limits.
    pub fn play(&mut self, node: usize, legal: LegalMove) -> Result<usize, MoveError> {
        let play = self.play_at(node).ok_or(MoveError::Illegal)?;
        let found = pointed_moves(&play).into_iter().find(|(other, _)| *other == legal);
        let played = found.ok_or(MoveError::Illegal)?.1;
        let known =
            self.plies.iter().position(|ply| ply.parent == node && ply.played == Some(played));
        if let Some(place) = known {
            return Ok(place + 1);
        }
        let rival = self.next(node);
        let beside = rival.unwrap_or(node);
        let depth = self.ply(beside).map_or(0, |ply| ply.depth) + usize::from(rival.is_some());
        if depth > DEEPEST_VARIATION {
            return Err(MoveError::TooDeep);
        } else if depth == 0 && self.main_plies().count() == LONGEST_GAME {
            return Err(MoveError::TooLong);
        }
        let mut at = self.notes_of(beside).end;
        while self.tokens.get(at).is_some_and(|next| !matches!(next, Token::Move(_) | Token::Close))
        {
            at = if self.tokens[at] == Token::Open { self.line_end(at + 1) } else { at } + 1;
        }
        let new = Token::Move(self.push(&play, Some(played), node, depth));
        self.tokens.pop();
        let earlier =
            self.tokens[..at].iter().filter(|token| matches!(token, Token::Move(_))).count();
        let tokens = if rival.is_some() { vec![Token::Open, new, Token::Close] } else { vec![new] };
        self.tokens = [&self.tokens[..at], &tokens, &self.tokens[at..]].concat();
        self.renumber();
        if depth == 0 {
            self.outcome = self.forced_outcome().unwrap_or(self.outcome);
        }
        Ok(earlier + 1)
    }

    /// Removes the move that leads to a node, with all that follows it, and returns the node before.
    /// If other moves were tried in its place, the first of them takes over.
    pub fn take_back(&mut self, node: usize) -> usize {
        let Some(parent) = self.previous(node) else { return 0 };
        let (was_forced, notes) = (self.forced_outcome().is_some(), self.notes_of(node));
        let (mut gone, mut at) = (notes.start - 1..self.line_end(notes.start), notes.end);
        let mut rivals = Vec::new();
        while at < gone.end && !matches!(self.tokens[at], Token::Move(_)) {
            if self.tokens[at] == Token::Open {
                rivals.push(at + 1..self.line_end(at + 1));
                at = self.line_end(at + 1);
            }
            at += 1;
        }
        let is_move = |token: &Token| matches!(token, Token::Move(_));
        rivals.retain(|line| self.tokens[line.clone()].iter().any(is_move));
        let mut heir = Vec::new();
        if let Some((first, others)) = rivals.split_first() {
            let line = &self.tokens[first.clone()];
            let opening = line.iter().position(is_move).unwrap_or(0) + 1;
            let split =
                opening + line[opening..].iter().take_while(|token| token.is_note()).count();
            heir.extend_from_slice(&line[..split]);
            others.iter().for_each(|other| {
                heir.extend_from_slice(&self.tokens[other.start - 1..=other.end])
            });
            heir.extend_from_slice(&line[split..]);
        } else if let Some(open) =
            self.tokens[..gone.start].iter().rposition(|token| !token.is_note())
            && self.tokens[open] == Token::Open
        {
            gone = open..gone.end + 1;
        }
        self.tokens = [&self.tokens[..gone.start], &heir, &self.tokens[gone.end..]].concat();
        self.renumber();
        if was_forced {
            self.outcome = self.forced_outcome().unwrap_or_default();
        }
        parent
    }

    /// Makes these the rings and arrows of a node, in its comment. PGN has no other marks.
    pub fn set_marks(&mut self, node: usize, marks: &[Mark]) {
        let (notes, mut commands) = (self.notes_of(node), commands(marks));
        let mut kept = self.tokens[notes.clone()].to_vec();
        kept.push(Token::Comment(String::new()));
        for token in &mut kept {
            if let Token::Comment(comment) = token {
                commands.push(without_marks(comment));
                *comment = std::mem::take(&mut commands).join(" ").trim().to_owned();
            }
        }
        kept.retain(|token| *token != Token::Comment(String::new()));
        self.tokens = [&self.tokens[..notes.start], &kept, &self.tokens[notes.end..]].concat();
    }

    /// The places of the comments and glyphs that follow a node's move.
    pub(super) fn notes_of(&self, node: usize) -> Range<usize> {
        let first =
            self.tokens.iter().position(|token| *token == Token::Move(node)).map_or(0, |at| at + 1);
        first..first + self.tokens[first..].iter().take_while(|token| token.is_note()).count()
    }

    /// The place at which the line that goes on at a place ends.
    fn line_end(&self, start: usize) -> usize {
        let mut depth = 0;
        let closes = |token: &Token| {
            depth += i32::from(*token == Token::Open) - i32::from(*token == Token::Close);
            depth < 0
        };
        self.tokens[start..].iter().position(closes).map_or(self.tokens.len(), |at| start + at)
    }

    /// Numbers the moves in the order of the tokens again, and drops those that have none.
    fn renumber(&mut self) {
        let (old, mut outer, mut last) = (std::mem::take(&mut self.plies), Vec::new(), 0);
        for token in &mut self.tokens {
            match token {
                Token::Move(node) => {
                    let mut ply = old[*node - 1].clone();
                    (ply.parent, ply.depth) = (last, outer.len());
                    self.plies.push(ply);
                    (*node, last) = (self.plies.len(), self.plies.len());
                }
                Token::Open => {
                    outer.push(last);
                    last = last.checked_sub(1).map_or(0, |place| self.plies[place].parent);
                }
                Token::Close => last = outer.pop().unwrap_or(last),
                _ => {}
            }
        }
    }

    /// The result, if the main line ends in mate or stalemate.
    fn forced_outcome(&self) -> Option<Outcome> {
        let end = self.play_at(self.end()).filter(|end| end.moves().is_empty())?;
        Some(if end.is_check() { Outcome::Win(!end.turn()) } else { Outcome::Draw })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn legal(uci: &str) -> LegalMove {
        let promotion = uci[4..].chars().next().and_then(Role::from_letter);
        LegalMove { from: uci[..2].parse().unwrap(), to: uci[2..4].parse().unwrap(), promotion }
    }

    #[test]
    fn a_move_extends_its_line_or_starts_a_variation() {
        for (before, node, uci, after, reached) in [
            ("1. e4 { best } *", 1, "e7e5", "1. e4 { best } 1... e5 *", 2),
            ("1. e4 e5 2. Nf3 1-0", 1, "c7c5", "1. e4 e5 ( 1... c5 ) 2. Nf3 1-0", 3),
            ("1. e4 e5 (1... c5) 2. Nf3 *", 1, "c7c5", "1. e4 e5 ( 1... c5 ) 2. Nf3 *", 3),
            ("1. e4 e5 (1... c5) 2. Nf3 *", 3, "c2c3", "1. e4 e5 ( 1... c5 2. c3 ) 2. Nf3 *", 4),
            ("1. e4 (1. d4) e5 *", 0, "c2c4", "1. e4 ( 1. d4 ) ( 1. c4 ) 1... e5 *", 3),
            ("1. f3 e5 2. g4 *", 3, "d8h4", "1. f3 e5 2. g4 Qh4# 0-1", 4),
        ] {
            let mut game: Game = before.parse().unwrap();
            assert_eq!(game.play(node, legal(uci)), Ok(reached));
            assert_eq!(game, after.parse().unwrap(), "{}", game.movetext());
        }
    }

    #[test]
    fn a_king_castles_by_either_square_and_a_pawn_needs_its_promotion() {
        let game: Game = "[FEN \"4k3/P7/8/8/8/8/8/4K2R w K - 0 1\"] *".parse().unwrap();
        let san = |uci| {
            let mut game = game.clone();
            game.play(0, legal(uci)).map(|_| game.plies()[0].san.clone())
        };
        assert_eq!(["e1g1", "e1h1", "a7a8n"].map(|uci| san(uci).unwrap()), ["O-O", "O-O", "a8=N"]);
        assert_eq!([san("a7a8"), san("e1e3")], [Err(MoveError::Illegal), Err(MoveError::Illegal)]);
    }

    #[test]
    fn taking_back_keeps_the_other_lines() {
        for (before, node, after) in [
            ("1. f3 e5 2. g4 Qh4# 0-1", 4, "1. f3 e5 2. g4 *"),
            ("1. e4 e5 ({ or } 1... c5 2. c3) 2. Nf3 1-0", 3, "1. e4 e5 2. Nf3 1-0"),
            ("1. e4 e5 (1... c5 2. c3) 2. Nf3 *", 4, "1. e4 e5 (1... c5) 2. Nf3 *"),
            ("1. e4 e5 (1... c5! 2. c3) (1... e6) 2. Nf3 *", 2, "1. e4 c5! (1... e6) 2. c3 *"),
        ] {
            let mut game: Game = before.parse().unwrap();
            let parent = game.previous(node);
            assert_eq!(Some(game.take_back(node)), parent);
            assert_eq!(game, after.parse().unwrap(), "{}", game.movetext());
        }
    }

    #[test]
    fn marks_replace_those_of_the_comment_and_leave_its_words() {
        let mut game: Game = "1. e4 { [%cal Ga2a4] good [%clk 0:03:00] } e5 *".parse().unwrap();
        let marks = ["Rd5", "Ge2e4", "Kb1c3"]
            .map(|mark| Mark::parse(mark, crate::board::Size::ORTHODOX).unwrap());
        game.set_marks(1, &marks);
        game.set_marks(2, &marks[..1]);
        assert_eq!(
            game.movetext(),
            "1. e4 { [%csl Rd5] [%cal Ge2e4] [%cal Kb1c3] good [%clk 0:03:00] } 1... e5 { [%csl Rd5] } *"
        );
        assert_eq!(game.position(1).marks, marks);
        (1..=2).for_each(|node| game.set_marks(node, &[]));
        assert_eq!(game.movetext(), "1. e4 { good [%clk 0:03:00] } 1... e5 *");
    }
}
