//! From taps and drags to edits. Mouse, touch and keyboard all come through here.

use chesscode::board::{Cell, Color, Diagram, Mark, MarkColor, Piece, Role, Shape, Square};

use super::{Edit, Pairing, PocketEdit};

/// What a tap does. Pieces can be dragged with the first three.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Tool {
    #[default]
    Move,
    Place(Piece),
    /// Legal moves only.
    Play,
    Erase,
    Hole,
    Mark,
}

/// What the marking tool draws.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pen {
    #[default]
    Arrow,
    Fill,
    LastMove,
    Check,
    Dot,
    Cross,
    Label,
}

/// The tool, and the square that a first tap has picked.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Hand {
    pub tool: Tool,
    pub pen: Pen,
    pub ink: MarkColor,
    /// The text of the next label, or nothing for 1.
    pub label: String,
    pub picked: Option<Square>,
    /// The piece that a first tap has picked in a player's hand.
    pub held: Option<Piece>,
    /// The move of a pawn that waits to be told what it becomes.
    pub promoting: Option<[Square; 2]>,
}

impl Hand {
    /// The selected piece, or a white knight to start from.
    pub fn piece(&self) -> Piece {
        if let Tool::Place(piece) = &self.tool {
            piece.clone()
        } else {
            Role::Knight.of(Color::White).into()
        }
    }

    /// Whether a press on this square lifts a piece.
    pub fn lifts<'a>(&self, diagram: &'a Diagram, square: Square) -> Option<&'a Piece> {
        diagram
            .get(square)
            .piece()
            .filter(|_| matches!(self.tool, Tool::Move | Tool::Place(_) | Tool::Play))
    }

    pub fn mark(&self, from: Square, to: Square) -> Edit {
        Edit::ToggleMark(Mark::between(from, to, self.ink))
    }

    pub fn label(&self) -> &str {
        if self.label.is_empty() { "1" } else { &self.label }
    }

    /// Whether the pen goes from one square to another.
    pub fn draws_lines(&self) -> bool {
        self.tool == Tool::Mark && matches!(self.pen, Pen::Arrow | Pen::LastMove)
    }

    fn draw(&mut self, from: Square, to: Square) -> Option<Edit> {
        let shape = match self.pen {
            Pen::Arrow => return Some(self.mark(from, to)),
            Pen::LastMove => return Some(Edit::SetLastMove(from, to)),
            Pen::Fill => Shape::Fill,
            Pen::Check => Shape::Check,
            Pen::Dot => Shape::Dot,
            Pen::Cross => Shape::Cross,
            Pen::Label => Shape::label(self.label())?,
        };
        let color = if self.pen == Pen::Check { MarkColor::default() } else { self.ink };
        Some(Edit::ToggleMark(Mark { square: to, shape, color }))
    }

    /// A tap on a player's hand, and perhaps on a piece in it.
    pub fn tap_pocket(&mut self, color: Color, piece: Option<&Piece>) -> Option<Edit> {
        Some(Edit::Pocket(match (&self.tool, self.picked.take(), self.held.take()) {
            (Tool::Erase, ..) => PocketEdit::Discard(piece?.clone()),
            (Tool::Move | Tool::Place(_), Some(from), _) => PocketEdit::Take(from, color),
            (_, _, Some(held)) if held.home() != color => PocketEdit::Pass(held),
            (Tool::Place(chosen), ..) => PocketEdit::Add(chosen.clone(), color),
            (tool, _, held) => {
                self.held = piece
                    .filter(|&piece| *tool == Tool::Move && held.as_ref() != Some(piece))
                    .cloned();
                return None;
            }
        }))
    }

    pub fn tap(&mut self, diagram: &Diagram, square: Square, pairing: Pairing) -> Option<Edit> {
        if let Some(held) = self.held.take() {
            return Some(Edit::Pocket(PocketEdit::Drop(held, square)));
        }
        match (&self.tool, self.picked.take()) {
            (Tool::Erase, _) => Some(Edit::Remove(square, pairing)),
            (Tool::Hole, _) => Some(Edit::ToggleHole(square, pairing)),
            (Tool::Mark, Some(from)) => self.draw(from, square),
            (Tool::Mark, None) if !self.draws_lines() => self.draw(square, square),
            (_, Some(from)) => (from != square).then_some(Edit::Move(from, square)),
            (Tool::Place(piece), None) => Some(Edit::Place(square, piece.clone(), pairing)),
            (tool, None) => {
                self.picked = (*tool == Tool::Mark || diagram.get(square).piece().is_some())
                    .then_some(square);
                None
            }
        }
    }

    /// A press on `from`, released on `to` or off the board.
    pub fn release(
        &mut self,
        diagram: &Diagram,
        from: Square,
        to: Option<Square>,
        pairing: Pairing,
    ) -> Option<Edit> {
        let lifted = self.lifts(diagram, from).is_some();
        let edit = match to {
            // That was a swipe.
            Some(to) if self.tool == Tool::Mark && to != from && !self.draws_lines() => None,
            Some(to) if self.tool == Tool::Mark && (to != from || self.pen != Pen::LastMove) => {
                self.draw(from, to)
            }
            Some(to) if lifted && to != from => Some(Edit::Move(from, to)),
            Some(to) => return self.tap(diagram, to, pairing),
            None => lifted.then_some(Edit::Remove(from, pairing)),
        };
        self.picked = None;
        edit
    }

    /// What a tap here would place: the piece, and its partner if that square is free.
    pub fn preview(
        &self,
        diagram: &Diagram,
        square: Square,
        pairing: Pairing,
    ) -> Vec<(Square, Piece)> {
        let (Tool::Place(piece), None, Cell::Empty) =
            (&self.tool, self.picked, diagram.get(square))
        else {
            return Vec::new();
        };
        let partner = pairing
            .partner(diagram.size(), square)
            .filter(|&other| other != square && *diagram.get(other) == Cell::Empty);
        [(square, piece.clone())]
            .into_iter()
            .chain(partner.map(|other| (other, piece.with_colors_swapped())))
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_piece_tool_replaces_on_a_tap_and_moves_on_a_drag() {
        let (diagram, knight) = (Diagram::start(), "wknight".parse::<Piece>().unwrap());
        let [e2, e4, e5] = ["e2", "e4", "e5"].map(|name| name.parse::<Square>().unwrap());
        let mut hand = Hand { tool: Tool::Place(knight.clone()), ..Hand::default() };
        assert_eq!(
            hand.preview(&diagram, e4, Pairing::Mirror),
            [(e4, knight.clone()), (e5, "bknight".parse().unwrap())]
        );
        let mut release = |from, to| hand.release(&diagram, from, to, Pairing::Off);
        assert_eq!(release(e2, Some(e2)), Some(Edit::Place(e2, knight.clone(), Pairing::Off)));
        assert_eq!(release(e4, Some(e4)), Some(Edit::Place(e4, knight, Pairing::Off)));
        assert_eq!(release(e2, Some(e5)), Some(Edit::Move(e2, e5)));
        assert_eq!(release(e2, None), Some(Edit::Remove(e2, Pairing::Off)));
        assert_eq!(release(e4, None), None);
    }

    #[test]
    fn a_swipe_with_the_dot_pen_marks_nothing() {
        let [e2, e4] = ["e2", "e4"].map(|name| name.parse::<Square>().unwrap());
        let mut hand = Hand { tool: Tool::Mark, pen: Pen::Dot, ..Hand::default() };
        let mut release = |to| hand.release(&Diagram::start(), e2, Some(to), Pairing::Off);
        assert!(release(e4).is_none() && release(e2).is_some());
    }
}
