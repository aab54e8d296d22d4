//! The tabletop scheme, in which only the colours of the men count.

use chesscode::{
    board::{Cell, Color, Document, Piece, Role, Size, Square, Transform},
    message::{self, DecodeError, Key, Mended, Scheme},
};
use proptest::prelude::*;

use crate::{check, document, encode, for_all, repairs, rows, verdict};

fn read(boards: &[Document], key: Option<&Key>) -> Result<String, DecodeError> {
    let mut verdict = verdict(boards, key);
    verdict.problem.map_or_else(|| Ok(verdict.messages.remove(0).text), Err)
}

fn with_men(board: &Document, man: impl Fn(Square, Color) -> Piece) -> Document {
    let mut other = board.clone();
    for (square, piece) in board.diagram.pieces() {
        other.diagram.set(square, Cell::Piece(man(square, piece.home())));
    }
    other
}

#[check]
fn the_vectors_read() {
    let key = Key::derive("pässphrase");
    for row in rows(include_str!("../data/tabletop-1.tsv")) {
        let boards: Vec<_> = row[4..].iter().rev().map(|board| document(board)).collect();
        assert_eq!(read(&boards, (row[1] == "yes").then_some(&key)).as_deref(), Ok(row[3]));
    }
}

#[check]
fn any_text_reads_with_any_men_from_any_side() {
    for_all(60, &("\\PC{0,30}", 0..4usize, 0..7u8), |(text, turns, men)| {
        let written = encode(&text, Scheme::Tabletop);
        let changed = |board: &Document| {
            let turned =
                (0..turns).fold(board.clone(), |one, _| one.transformed(Transform::TurnLeft));
            with_men(&turned, |square, color| match men {
                0 => Piece::unnamed(color),
                _ => Role::DESCENDING[usize::from(square.file * men + square.rank) % 6]
                    .of(color)
                    .into(),
            })
        };
        prop_assert_eq!(read(&written.iter().map(changed).collect::<Vec<_>>(), None), Ok(text));
        for board in &written {
            let count = |man| board.diagram.pieces().filter(|one| one.1.man() == Some(man)).count();
            let men = board.diagram.pieces().filter_map(|(_, piece)| piece.man());
            prop_assert!(men.into_iter().all(|man| count(man) <= man.role.in_a_set() as usize));
        }
        Ok(())
    });
}

#[check]
fn a_four_digit_code_takes_few_men_and_one_sealed_board() {
    for code in (0..10_000).step_by(37) {
        let boards = encode(&format!("{code:04}"), Scheme::Tabletop);
        assert!(boards.len() == 1 && boards[0].diagram.pieces().count() <= 14, "{code}");
    }
    let key = Key::derive("plum anvil");
    let sealed = message::encode("9099", Scheme::Tabletop, Some(&key)).unwrap();
    assert_eq!((sealed.len(), read(&sealed, Some(&key)).as_deref()), (1, Ok("9099")));
    assert_eq!(read(&sealed, None), Err(DecodeError::NeedsPassphrase));
    assert_eq!(read(&sealed, Some(&Key::derive("pear"))), Err(DecodeError::WrongPassphrase));
}

#[check]
fn two_slips_are_mended() {
    let board = encode("Under the stairs", Scheme::Tabletop).remove(0);
    let squares: Vec<Square> = Size::ORTHODOX.squares().collect();
    for_all(6, &[(0..64usize, 0..64usize, 0..3u8), (0..64, 0..64, 0..3)], |slips| {
        let mut slipped = board.clone();
        for (from, to, kind) in slips {
            let (from, to) = (squares[from], squares[to]);
            let other =
                [slipped.diagram.get(to).clone(), Cell::Empty, Role::Pawn.of(Color::Black).into()];
            let old = slipped.diagram.set(from, other[usize::from(kind)].clone());
            if kind == 0 {
                slipped.diagram.set(to, old.unwrap());
            }
        }
        let turned = [slipped.transformed(Transform::TurnRight)];
        if read(&turned, None).is_err() {
            let offer = repairs(&turned, None, None).remove(0);
            prop_assert_eq!(offer.outcome, Mended::Text("Under the stairs".to_owned()));
            prop_assert_eq!(read(&offer.boards, None), Ok("Under the stairs".to_owned()));
        }
        Ok(())
    });
}

#[check]
fn unnamed_men_are_never_read_as_another_scheme() {
    let board = [with_men(&document("8/8/8/8/8/8/2K5/8"), |_, color| Piece::unnamed(color))];
    assert_eq!(read(&board, None), Err(DecodeError::Unnamed));
    assert_eq!(repairs(&board, None, None), []);
}
