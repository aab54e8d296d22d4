//! What shows on the board for a moment and is never exported: previews, highlights and hints.

use chesscode::{
    board::{Mark, Piece, Role, Square},
    render,
};
use leptos::prelude::*;

use super::{Drag, drag::Grip, picture::piece_uri};
use crate::state::{Hand, Tool, Work};

/// `hints` are the marks of the likeliest repair, each with the place of its board.
pub fn markup(drag: Drag, hints: Vec<(usize, Mark)>) -> String {
    let Drag { editor, tools, themes, .. } = drag;
    let (layout, hand, hover, press) =
        (drag.layout.get(), tools.hand.get(), drag.hover.get(), drag.press.get());
    let at = |square: Square| {
        let (column, row) = layout.place(square);
        format!(r#"x="{}" y="{}" width="100" height="100""#, column * 100, row * 100)
    };
    let tinted = |class: &str, square: Square| format!(r#"<rect class="{class}" {}/>"#, at(square));
    let previewed = |(square, piece): (Square, Piece)| {
        format!(
            r#"<image opacity=".5" href="{}" {}/>"#,
            piece_uri(&piece, editor.style.get(), &themes.read()),
            at(square)
        )
    };
    let (diagram, pairing) = (&editor.document.read().diagram, editor.pairing.get());

    let mut parts: Vec<String> =
        hand.picked.iter().map(|&square| tinted("picked", square)).collect();
    parts.extend(
        tools
            .highlight
            .get()
            .into_iter()
            .filter(|&square| layout.size.contains(square))
            .map(|square| tinted("lit", square)),
    );
    let place = editor.with_work(|work| work.boards.place());
    parts.extend(editor.review.read().doubts_on(place).into_iter().map(|square| {
        let (column, row) = layout.place(square);
        let (x, y) = (column * 100, row * 100);
        format!(r#"<g class="doubt" transform="translate({x} {y})"><rect x="3" y="3" width="94" height="94"/><text x="9" y="33">?</text></g>"#)
    }));
    parts.extend(
        hints
            .into_iter()
            .filter(|hint| hint.0 == place)
            .map(|(_, mark)| render::mark(&mark, &layout)),
    );
    let lifted = hand.picked.or(drag.carried().and_then(|(_, from)| from));
    if let Some(from) = lifted.filter(|_| hand.tool == Tool::Play) {
        let moves = editor.with_work(Work::legal_moves).into_iter();
        parts.extend(
            moves
                .filter(|one| {
                    one.from == from && one.promotion.is_none_or(|role| role == Role::Queen)
                })
                .map(|one| {
                    let (column, row) = layout.place(one.to);
                    let (class, radius) = if diagram.get(one.to).piece().is_some() {
                        ("capture", 45)
                    } else {
                        ("legal", 14)
                    };
                    format!(
                        r#"<circle class="{class}" cx="{}" cy="{}" r="{radius}"/>"#,
                        column * 100 + 50,
                        row * 100 + 50
                    )
                }),
        );
    }
    match (drag.carried(), press.map(|press| press.grip), hover) {
        (Some((piece, from)), grip, _) => {
            parts.extend(from.map(|square| tinted("left", square)));
            parts.extend(hover.map(|square| tinted("target", square)));
            if let (Some(Grip::Palette(_)), Some(square)) = (grip, hover) {
                let placing = Hand { tool: Tool::Place(piece), picked: None, ..hand };
                parts.extend(
                    placing.preview(diagram, square, pairing).into_iter().skip(1).map(previewed),
                );
            }
        }
        (None, Some(Grip::Marking(from)), Some(to)) => {
            parts.push(render::mark(&Mark::between(from, to, hand.ink), &layout))
        }
        (None, Some(Grip::Square(from)), Some(to)) if hand.draws_lines() => {
            parts.push(render::mark(&Mark::between(from, to, hand.ink), &layout))
        }
        (None, _, Some(square)) => {
            parts.extend(hand.preview(diagram, square, pairing).into_iter().map(previewed))
        }
        (None, _, None) => {}
    }
    let (width, height) =
        (u32::from(layout.size.files()) * 100, u32::from(layout.size.ranks()) * 100);
    format!(r#"<svg viewBox="0 0 {width} {height}">{}</svg>"#, parts.concat())
}
