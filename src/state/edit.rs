//! Changes to one document.

use chesscode::{
    board::{Cell, Color, Diagram, Document, Mark, Piece, Role, Shape, Size, Square, Transform},
    wording::{counted, list},
};

use super::PocketEdit;

/// Whether placing a piece also places the other colour's, and where.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pairing {
    #[default]
    Off,
    /// Across the middle rank.
    Mirror,
    /// Turned 180°.
    Rotate,
}

impl Pairing {
    pub const ALL: [Pairing; 3] = [Pairing::Off, Pairing::Mirror, Pairing::Rotate];

    /// As it is stored.
    pub(super) fn word(self) -> &'static str {
        ["off", "mirror", "rotate"][self as usize]
    }

    pub(super) fn named(word: &str) -> Pairing {
        Pairing::ALL
            .into_iter()
            .find(|one| one.word().eq_ignore_ascii_case(word))
            .unwrap_or_default()
    }

    pub fn partner(self, size: Size, square: Square) -> Option<Square> {
        match self {
            Pairing::Off => None,
            Pairing::Mirror => Transform::MirrorRanks.square(size, square),
            Pairing::Rotate => Transform::TurnAround.square(size, square),
        }
    }

    /// The partner square, if the other half of this square's pair stands there.
    fn paired(self, diagram: &Diagram, square: Square) -> Option<Square> {
        let other_half = diagram.get(square).piece()?.with_colors_swapped();
        self.partner(diagram.size(), square)
            .filter(|&partner| diagram.get(partner).piece() == Some(&other_half))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    Place(Square, Piece, Pairing),
    /// Makes a hole, or fills one in.
    ToggleHole(Square, Pairing),
    Remove(Square, Pairing),
    Move(Square, Square),
    Transform(Transform),
    SwapColors,
    SetTurn(Color),
    /// Gives the rook on this square its right, or takes it away.
    ToggleCastling(Square),
    SetEnPassant(Option<Square>),
    /// Adds a mark in place of any that it would hide. The same one again removes it.
    ToggleMark(Mark),
    /// The same move again, or one from a square to itself, removes it.
    SetLastMove(Square, Square),
    ClearMarks,
    Pocket(PocketEdit),
}

impl Edit {
    /// The changed document, and a sentence about what happened.
    pub fn apply(&self, before: &Document) -> (Document, String) {
        let mut document = before.clone();
        let remark = self.change(&mut document);
        if !matches!(self, Edit::Transform(_)) {
            // In Chess960 a king may castle from any file, but not once it has left its own.
            let king = |document: &Document, rook: Square| {
                let color = document.diagram.man(rook).filter(|man| man.role == Role::Rook)?.color;
                document.diagram.castling_king(color)
            };
            let rooks = document.castling.iter().copied();
            document.castling =
                rooks.filter(|&rook| king(before, rook) == king(&document, rook)).collect();
        }
        document.drop_impossible_rights();
        if !matches!(self, Edit::Move(..) | Edit::Transform(_) | Edit::SwapColors) {
            document.drop_movements_of_other_pieces(&before.diagram);
        }
        if document.diagram != before.diagram && !matches!(self, Edit::Transform(_)) {
            document.last_move = None;
        }
        (document, remark)
    }

    fn change(&self, document: &mut Document) -> String {
        let diagram = &mut document.diagram;
        match *self {
            Edit::Place(square, ..) | Edit::Move(_, square)
                if *diagram.get(square) == Cell::Hole =>
            {
                format!("Nothing can stand on {square}: it is a hole.")
            }
            Edit::Place(square, ref piece, pairing) => place(document, square, piece, pairing),
            Edit::ToggleHole(square, pairing) => {
                let old = diagram.get(square).clone();
                let new = if old == Cell::Hole { Cell::Empty } else { Cell::Hole };
                let partner = pairing.partner(diagram.size(), square);
                if let Some(partner) =
                    partner.filter(|&partner| diagram.get(partner).piece().is_none())
                {
                    diagram.set(partner, new.clone());
                }
                diagram.set(square, new);
                format!(
                    "{} {square}.",
                    if old == Cell::Hole { "Filled in the hole on" } else { "Made a hole on" }
                )
            }
            Edit::Remove(square, pairing) => {
                match (pairing.paired(diagram, square), diagram.set(square, Cell::Empty)) {
                    (_, Some(Cell::Empty) | None) => format!("Nothing stands on {square}."),
                    (None, Some(old)) => format!("Removed the {old} from {square}."),
                    (Some(partner), Some(old)) => {
                        diagram.set(partner, Cell::Empty);
                        format!("Removed the {old} from {square}, and its partner from {partner}.")
                    }
                }
            }
            Edit::Move(from, to) => {
                let Some(piece) = diagram.get(from).piece().cloned() else {
                    return format!("Nothing stands on {from}.");
                };
                diagram.set(from, Cell::Empty);
                let taken = diagram
                    .set(to, Cell::Piece(piece.clone()))
                    .and_then(|old| old.piece().cloned());
                document.castling.retain(|&rook| rook != to);
                document.movements.retain(|movement| movement.square != to);
                document
                    .movements
                    .iter_mut()
                    .filter(|movement| movement.square == from)
                    .for_each(|movement| movement.square = to);
                format!(
                    "Moved the {piece} from {from} to {to}{}.",
                    taken.map_or(String::new(), |old| format!(", taking the {old}"))
                )
            }
            Edit::Transform(how) => transform(document, how),
            Edit::Pocket(ref edit) => edit.change(document),
            Edit::SwapColors => {
                *document = document.with_colors_swapped();
                "Swapped the colours.".to_owned()
            }
            Edit::SetTurn(turn) => {
                document.turn = turn;
                String::new()
            }
            Edit::ToggleCastling(rook) => {
                let (was_held, right) =
                    (document.castling.contains(&rook), diagram.castling_right(rook));
                document.castling.retain(|&other| diagram.castling_right(other) != right);
                document.castling.extend((!was_held).then_some(rook));
                String::new()
            }
            Edit::SetEnPassant(square) => {
                document.en_passant = square;
                String::new()
            }
            Edit::ToggleMark(ref mark) => toggle_mark(&mut document.marks, mark),
            Edit::SetLastMove(from, to) => {
                document.last_move =
                    Some([from, to]).filter(|&new| from != to && document.last_move != Some(new));
                document.last_move.map_or("Removed the last move.".to_owned(), |_| {
                    format!("The last move is {from} to {to}.")
                })
            }
            Edit::ClearMarks => {
                (document.marks, document.last_move, document.movements) = Default::default();
                "Cleared the arrows and marks.".to_owned()
            }
        }
    }
}

fn place(document: &mut Document, square: Square, piece: &Piece, pairing: Pairing) -> String {
    let diagram = &mut document.diagram;
    if let Some(partner) = pairing.paired(diagram, square) {
        diagram.set(partner, Cell::Empty);
    }
    diagram.set(square, Cell::Piece(piece.clone()));
    let placed = format!("Placed a {piece} on {square}");
    match pairing.partner(diagram.size(), square) {
        None => format!("{placed}."),
        Some(partner) if partner == square => {
            format!("{placed} alone: it is its own partner square.")
        }
        Some(partner) if *diagram.get(partner) != Cell::Empty => {
            format!("{placed} alone: {partner} is taken.")
        }
        Some(partner) => {
            diagram.set(partner, Cell::Piece(piece.with_colors_swapped()));
            format!("{placed} and its partner on {partner}.")
        }
    }
}

fn transform(document: &mut Document, transform: Transform) -> String {
    let counts = |Document { diagram, .. }: &Document| {
        let holes = diagram.size().squares().filter(|&square| *diagram.get(square) == Cell::Hole);
        [diagram.pieces().count(), holes.count()]
    };
    let before = counts(document);
    *document = document.transformed(transform);
    let result = match transform {
        Transform::MirrorFiles | Transform::MirrorRanks => "mirrored".to_owned(),
        Transform::Shift(..) => "shifted".to_owned(),
        Transform::TurnRight => "turned 90° clockwise".to_owned(),
        Transform::TurnLeft => "turned 90° anticlockwise".to_owned(),
        Transform::TurnAround => "turned 180°".to_owned(),
        _ => document.diagram.size().to_string(),
    };
    let after = counts(document);
    let lost = [(before[0] - after[0], "piece"), (before[1] - after[1], "hole")];
    match list(
        lost.iter().filter(|(count, _)| *count > 0).map(|&(count, noun)| counted(count, noun)),
    )
    .as_str()
    {
        "" => format!("The board is now {result}."),
        lost => format!("The board is now {result}; {lost} fell outside."),
    }
}

fn toggle_mark(marks: &mut Vec<Mark>, new: &Mark) -> String {
    // A dot, a cross and a label would hide each other.
    let layer = |mark: &Mark| match mark.shape {
        Shape::Cross | Shape::Label(_) => (mark.square, Shape::Dot),
        ref shape => (mark.square, shape.clone()),
    };
    let was_there =
        marks.iter().any(|old| old == new || layer(old) == layer(new) && new.shape == Shape::Check);
    marks.retain(|old| layer(old) != layer(new));
    let what = match new.shape {
        Shape::Arrow(to) => format!("arrow from {} to {to}", new.square),
        _ => format!("mark on {}", new.square),
    };
    if was_there {
        format!("Removed the {what}.")
    } else if new.is_line()
        && marks.iter().filter(|mark| mark.is_line()).count() >= Document::MOST_MARKS
    {
        format!("A board has room for {} marks.", Document::MOST_MARKS)
    } else {
        marks.push(new.clone());
        format!("Drew the {what}.")
    }
}

#[cfg(test)]
mod tests {
    use chesscode::{board::MarkColor, notation::Notation};

    use super::*;

    fn at(name: &str) -> Square {
        name.parse().unwrap()
    }

    fn after(text: &str, edit: Edit) -> (Document, String) {
        edit.apply(&Notation::FAIRY.read(text).unwrap().document)
    }

    #[test]
    fn pairs_work_on_any_board() {
        for (board, square, pairing, expected, remark) in [
            ("3/3/3", "a1", Pairing::Mirror, "c2/3/C2", "partner on a3"),
            ("3/3/3", "a1", Pairing::Rotate, "2c/3/C2", "partner on c3"),
            ("3/3/3", "a2", Pairing::Mirror, "3/C2/3", "own partner"),
            ("k2/3/3", "a1", Pairing::Mirror, "k2/3/C2", "a3 is taken"),
            ("3/3/*2", "a1", Pairing::Mirror, "3/3/*2", "hole"),
            ("3/3/3", "a1", Pairing::Off, "3/3/C2", "on a1."),
        ] {
            let (document, said) =
                after(board, Edit::Place(at(square), "wcamel".parse().unwrap(), pairing));
            assert_eq!(Notation::FAIRY.write(&document).unwrap(), expected);
            assert!(said.contains(remark), "{said}");
        }
    }

    #[test]
    fn edits_clear_the_rights_that_they_break() {
        for (edit, rights) in [
            (Edit::Move(at("e1"), at("f1")), "b kq e3"),
            (Edit::Move(at("a1"), at("h1")), "b kq e3"),
            (Edit::Move(at("h1"), at("h8")), "b Qq e3"),
            (Edit::Remove(at("e4"), Pairing::Off), "b KQkq -"),
            (Edit::SetTurn(Color::White), "w KQkq -"),
            (Edit::ToggleCastling(at("a8")), "b KQk e3"),
            (Edit::Transform(Transform::MirrorFiles), "b KQkq d3"),
            (Edit::Transform(Transform::TurnRight), "b - -"),
        ] {
            let (document, _) = after("r3k2r/8/8/8/4P3/8/8/R3K2R b KQkq e3 0 1", edit.clone());
            assert!(
                Notation::FEN.write(&document).unwrap().ends_with(&format!("{rights} 0 1")),
                "{edit:?}"
            );
        }
    }

    #[test]
    fn marks_and_holes_move_with_the_pieces() {
        let mark = Mark::between(at("a1"), at("c2"), MarkColor::Red);
        let (marked, _) = after("2k/K*1", Edit::ToggleMark(mark));
        let (turned, _) = Edit::Transform(Transform::TurnRight).apply(&marked);
        assert_eq!(Notation::FAIRY.write(&turned).unwrap(), "K1/*1/1k");
        assert_eq!(turned.marks, [Mark::between(at("a3"), at("b1"), MarkColor::Red)]);
        let (small, remark) =
            Edit::Transform(Transform::Resize(Size::new(2, 3).unwrap())).apply(&marked);
        assert_eq!(Notation::FAIRY.write(&small).unwrap(), "2/2/K*");
        assert!(small.marks.is_empty() && remark.contains("1 piece fell outside"));
        assert_eq!(Edit::Transform(Transform::Shift(1, 0)).apply(&marked).0.marks, []);
    }

    #[test]
    fn a_betza_string_goes_with_its_piece() {
        let mut board = Notation::FAIRY.read("2/N1").unwrap().document;
        board
            .movements
            .push(chesscode::board::Movement { square: at("a1"), betza: "W".to_owned() });
        let squares = |edit: Edit| {
            edit.apply(&board).0.movements.iter().map(|one| one.square).collect::<Vec<_>>()
        };
        assert_eq!(squares(Edit::Move(at("a1"), at("b2"))), [at("b2")]);
        assert_eq!(squares(Edit::Place(at("a1"), "wrook".parse().unwrap(), Pairing::Off)), []);
    }

    #[test]
    fn a_pair_is_replaced_and_erased_as_one() {
        let camel = || "wcamel".parse().unwrap();
        for (board, edit, expected) in [
            ("n2/3/N2", Edit::Place(at("a1"), camel(), Pairing::Mirror), "c2/3/C2"),
            ("n2/3/N2", Edit::Remove(at("a3"), Pairing::Mirror), "3/3/3"),
            ("2n/3/N2", Edit::Remove(at("a1"), Pairing::Rotate), "3/3/3"),
            ("k2/3/N2", Edit::Remove(at("a1"), Pairing::Mirror), "k2/3/3"),
            ("n2/3/N2", Edit::Remove(at("a1"), Pairing::Off), "n2/3/3"),
        ] {
            assert_eq!(after(board, edit).0.diagram.to_string(), expected);
        }
    }
}
