//! Writes a scene as SVG. Inside the frame, a square is 100 units wide.

use super::{
    caption::CAPTION_SIZE,
    glyphs,
    layout::{CAPTION_LINE, Layout},
    scene::{Ground, Place, Scene, Sprite},
};
use crate::{
    board::{Mark, Square, file_name},
    wording::decimal,
};

const INK: &str = "#33302b";
const HOLE: &str = "#3b3b3b";
/// By `MarkColor`.
const INKS: [&str; 5] = ["#15803d", "#c62828", "#1d5fc2", "#e69500", "#111111"];
const PRINT_INKS: [&str; 5] = ["#333333", "#666666", "#4c4c4c", "#808080", "#111111"];
/// From the board's edge to the middle of the frame.
const FRAME_MIDDLE: i32 = 20;

/// Makes text safe inside an XML or HTML element or attribute.
pub fn escape(text: &str) -> String {
    let text = text.replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}");
    [('&', "&amp;"), ('<', "&lt;"), ('>', "&gt;"), ('"', "&quot;")]
        .iter()
        .fold(text, |text, (c, entity)| text.replace(*c, entity))
}

/// An SVG in parts, so that a page can replace only those that change.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Parts {
    /// Up to and including the start tag of the group that holds the elements.
    pub opening: String,
    /// Each is one element. The first must be painted first and the last last; the pieces between
    /// them do not overlap, so their order is free.
    pub elements: Vec<String>,
}

impl Parts {
    /// What follows the elements.
    pub const CLOSING: &str = "</g></svg>";
}

pub(super) fn write(scene: &Scene) -> String {
    let Parts { opening, elements } = parts(scene);
    opening + &elements.concat() + Parts::CLOSING
}

pub(super) fn parts(scene: &Scene) -> Parts {
    let Layout { width, height, inset, square, size, .. } = scene.layout;
    let mut opening = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="{width}" height="{height}" viewBox="0 0 {width} {height}">"#
    );
    let mut elements = Vec::new();
    if let Some(ground) = &scene.ground {
        if (width, height) != (u32::from(size.files()) * square, u32::from(size.ranks()) * square) {
            opening += &format!(
                r#"<rect width="{width}" height="{height}" fill="{}"/>"#,
                ground.light.pale()
            );
        }
        elements.push(format!(
            "<g>{}{}</g>",
            squares(ground, &scene.layout, if scene.is_print { "#555555" } else { "#9bc700" }),
            frame(ground, &scene.layout)
        ));
    }
    opening += &format!(
        r#"<g transform="translate({inset} {inset}) scale({})">"#,
        decimal(square.into(), 100, 2)
    );
    for Sprite { id, markup, places } in &scene.sprites {
        elements.push(format!(r#"<defs><g id="{id}">{markup}</g></defs>"#));
        let placed = |(column, row): &Place| {
            format!(r##"<use xlink:href="#{id}" x="{}" y="{}"/>"##, column * 100, row * 100)
        };
        elements.extend(places.iter().map(placed));
    }
    let marks: String = scene
        .marks
        .iter()
        .map(|&m| inked(m, if scene.is_print { PRINT_INKS } else { INKS }, &scene.layout))
        .collect();
    let above = marks + &caption(&scene.layout);
    elements.extend((!above.is_empty()).then(|| format!("<g>{above}</g>")));
    Parts { opening, elements }
}

fn extent(layout: &Layout) -> (i32, i32) {
    (i32::from(layout.size.files()) * 100, i32::from(layout.size.ranks()) * 100)
}

fn centre(square: Square, layout: &Layout) -> (i32, i32) {
    let (column, row) = layout.place(square);
    (column * 100 + 50, row * 100 + 50)
}

fn squares(ground: &Ground, layout: &Layout, tint: &str) -> String {
    let filled = |places: &[Place], color: &str| {
        let path: String = places
            .iter()
            .map(|(column, row)| format!("M{} {}h100v100h-100z", column * 100, row * 100))
            .collect();
        if path.is_empty() { path } else { format!(r#"<path d="{path}" fill="{color}"/>"#) }
    };
    let (width, height) = extent(layout);
    format!(r#"<rect width="{width}" height="{height}" fill="{}"/>"#, ground.light)
        + &filled(&ground.dark_squares, &ground.dark.to_string())
        + &filled(&ground.last_move, tint).replace("/>", r#" fill-opacity=".42"/>"#)
        + &filled(&ground.holes, HOLE)
}

fn frame(ground: &Ground, layout: &Layout) -> String {
    let ((width, height), mut svg) = (extent(layout), String::new());
    if ground.coordinates {
        let (outer_width, outer_height) = (width + 2, height + 2);
        svg += &format!(
            r#"<rect x="-1" y="-1" width="{outer_width}" height="{outer_height}" fill="none" stroke="{INK}" stroke-width="2"/>"#
        );
        for file in 0..layout.size.files() {
            let (x, _) = centre(Square::new(file, 0), layout);
            svg += &glyphs::text(&file_name(file), (x, height + FRAME_MIDDLE - 1), 15, INK);
        }
        for rank in 0..layout.size.ranks() {
            let (_, y) = centre(Square::new(0, rank), layout);
            svg += &glyphs::text(&(rank + 1).to_string(), (-FRAME_MIDDLE, y), 15, INK);
        }
    }
    if let Some((turn, color)) = ground.turn {
        let (x, y) = (width + FRAME_MIDDLE, if turn == layout.view { height - 18 } else { 18 });
        svg += &format!(
            r##"<circle cx="{x}" cy="{y}" r="12" fill="{color}" stroke="#000000" stroke-width="2.5"/>"##
        );
    }
    svg
}

/// An arrow or a ring as an SVG element, in which a square is 100 units wide.
pub fn mark(mark: Mark, layout: &Layout) -> String {
    inked(mark, INKS, layout)
}

fn inked(mark: Mark, inks: [&str; 5], layout: &Layout) -> String {
    let color = inks[mark.color as usize];
    let ((x, y), (to_x, to_y)) = (centre(mark.from, layout), centre(mark.to, layout));
    if !mark.is_arrow() {
        return format!(
            r#"<circle cx="{x}" cy="{y}" r="45" fill="none" stroke="{color}" stroke-width="8" stroke-opacity=".85"/>"#
        );
    }
    let (across, down) = (to_x - x, to_y - y);
    let length = (across * across + down * down).isqrt();
    let (tip, neck) = (length - 8, length - 48);
    let outline = [(22, -8), (neck, -8), (neck, -25), (tip, 0), (neck, 25), (neck, 8), (22, 8)];
    let turned = |(along, aside): (i32, i32)| {
        format!(
            "{},{} ",
            x + (along * across - aside * down) / length,
            y + (along * down + aside * across) / length
        )
    };
    format!(
        r#"<polygon points="{}" fill="{color}" fill-opacity=".85"/>"#,
        outline.map(turned).concat().trim_end()
    )
}

fn caption(layout: &Layout) -> String {
    let (width, height) = extent(layout);
    let top = height as u32 + layout.inset * 100 / layout.square.max(1);
    let line = |(text, number): (&String, u32)| {
        let (x, y) = (width / 2, top + number * CAPTION_LINE - 4);
        format!(
            r#"<text x="{x}" y="{y}" text-anchor="middle" font-family="sans-serif" font-size="{CAPTION_SIZE}" fill="{INK}">{}</text>"#,
            escape(text)
        )
    };
    layout.caption.iter().zip(1..).map(line).collect()
}
