//! The pages with which a puzzle is solved by hand: the classic key, and the letter card.

use super::flow::{BODY, Flow, HEADING, MARGIN, SMALL, TITLE, Type};
use crate::{
    board::{Color, Document, Square, file_name},
    message::classic,
    puzzle::Grid,
    render::Style,
    wording::counted,
};

/// An 8×8 grid of characters with a board's shading and coordinates.
fn grid(flow: &mut Flow, cells: &[String], view: Color, cell: u32) {
    let (left, top, side) = (MARGIN + (flow.width() - 8 * cell) / 2, flow.y + 6, 8 * cell);
    let corner = |place: u32| [left + place % 8 * cell, top + place / 8 * cell];
    let dark = (0..64).filter(|place| (place + place / 8) % 2 == 1).map(corner);
    flow.fill(
        &dark.map(|[x, y]| format!("M{x} {y}h{cell}v{cell}h-{cell}z")).collect::<String>(),
        "#e0e0e0",
        "translate(0)",
    );
    flow.stroke(&format!("M{left} {top}h{side}v{side}h-{side}z"), "none");
    for (text, [x, y]) in cells.iter().zip((0..).map(corner)).filter(|(text, _)| !text.is_empty()) {
        let set = Type::plain(if text.chars().count() > 1 { cell / 4 } else { cell / 2 })
            .bold()
            .centred();
        flow.lines_at(std::slice::from_ref(text), [x, y + cell / 2 - set.size * 2 / 3], cell, set);
    }
    for index in 0..8u8 {
        let (along, square) =
            (u32::from(index) * cell, Square::from_number((index * 9) ^ view.pick(56, 7)));
        flow.text_at(
            &file_name(square.file),
            [left + along, top + side + 3],
            cell,
            SMALL.centred(),
        );
        flow.text_at(
            &(square.rank + 1).to_string(),
            [left - 20, top + along + cell / 2 - 6],
            20,
            SMALL.centred(),
        );
    }
    flow.y = top + side + 30;
}

pub(super) fn letter_card(flow: &mut Flow, title: &str, card: &Grid, view: Color) {
    flow.paragraph(title, TITLE);
    flow.paragraph(&card.rule(), BODY);
    grid(flow, &card.letters.chars().map(String::from).collect::<Vec<_>>(), view, 58);
}

/// How each of the first four men of a word's board gives its character.
fn worked_steps(parts: &[classic::Part]) -> Vec<String> {
    let squares: Vec<Square> =
        parts.iter().take(4).filter_map(|part| part.squares.first().copied()).collect();
    let step = |(index, (part, square)): (usize, (&classic::Part, &Square))| {
        let before =
            squares[..index].iter().filter(|other| other.number() < square.number()).count();
        let start = format!("The {} is on {square}", part.pieces);
        let read = Square::from_number(square.number() - before as u8);
        match before {
            0 if index == 0 => format!("{start}, which is {}.", part.text),
            0 => format!(
                "{start}. No piece that you have read comes before it, so it is {}.",
                part.text
            ),
            _ => format!(
                "{start}, after {} that you have read. Step back {before}, to {read}: {}.",
                counted(before, "piece"),
                part.text
            ),
        }
    };
    parts.iter().zip(&squares).enumerate().map(step).collect()
}

pub(super) fn classic_key(flow: &mut Flow, answer: &str, style: &Style) {
    let view = style.view_of(&Document::default());
    flow.paragraph("Key to the first four characters", TITLE);
    flow.paragraph(
        "Read the white king, the black king, the white queen and the black queen, in that order. Find each one’s \
        square below. Squares run a1, b1 … h1, a2 and so on. For each piece that you have already read and that \
        stands earlier in this run, step back one square.",
        BODY,
    );
    let cell = |place: u8| match classic::ALPHABET.get(usize::from(place ^ view.pick(56, 7))) {
        Some(b' ') => "space".to_owned(),
        other => other.map_or(String::new(), |&letter| char::from(letter).to_string()),
    };
    grid(flow, &(0..64).map(cell).collect::<Vec<_>>(), view, 40);
    let word = if answer.to_ascii_uppercase().starts_with("FORK") { "GRIP" } else { "FORK" };
    let Ok(example) = classic::encode(word) else { return };
    flow.paragraph("An example", HEADING);
    flow.diagram(&example, style, [MARGIN, flow.y], [180, 180]);
    let steps = worked_steps(&classic::explain(&example))
        .into_iter()
        .chain([format!("So this board says {word}.")]);
    steps.fold(flow.y + 6, |y, step| {
        flow.text_at(&step, [MARGIN + 195, y], flow.width() - 195, BODY) + 5
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_worked_example_steps_back_to_the_squares_of_its_letters() {
        let steps = worked_steps(&classic::explain(&classic::encode("FORK").unwrap()));
        assert_eq!(steps[0], "The white king is on h2, which is F.");
        assert_eq!(
            steps[1],
            "The black king is on b4, after 1 piece that you have read. Step back 1, to a4: O."
        );
        assert_eq!((classic::ALPHABET[24], steps.len()), (b'O', 4));
    }
}
