//! Writes a scene as SVG. Inside the frame, a square is 100 units wide.

use super::{
    caption::CAPTION_SIZE,
    glyphs,
    layout::{CAPTION_LINE, Layout},
    marks::{self, centre},
    scene::{Ground, Place, Scene, Sprite},
    xml::escape,
};
use crate::{
    board::{Square, file_name},
    wording::decimal,
};

const INK: &str = "#33302b";
const HOLE: &str = "#3b3b3b";
/// From the board's edge to the middle of the frame.
const FRAME_MIDDLE: i32 = 20;

/// An SVG in parts, so that a page can replace only those that change.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Parts {
    /// Up to and including the start tag of the group that holds the elements.
    pub opening: String,
    /// Each is one element. The first must be painted first and the last last; the pieces between
    /// them do not overlap, so their order is free.
    pub elements: Vec<String>,
    /// What was drawn otherwise than asked.
    pub notes: Vec<String>,
}

impl Parts {
    /// What follows the elements.
    pub const CLOSING: &str = "</g></svg>";
}

pub(super) fn write(scene: &Scene) -> String {
    let Parts { opening, elements, .. } = parts(scene);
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
            "<g>{}{}{}{}</g>",
            squares(ground, &scene.layout),
            ground
                .last_move
                .iter()
                .map(|&square| marks::last_move(square, scene.inks, &scene.layout))
                .collect::<String>(),
            scene
                .signs
                .iter()
                .map(|(sign, _)| marks::under(sign, scene.inks, &scene.layout))
                .collect::<String>(),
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
    let marks: String =
        scene
            .marks
            .iter()
            .map(|&m| marks::inked(m, scene.inks, &scene.layout))
            .chain(scene.signs.iter().map(|(sign, is_occupied)| {
                marks::over(sign, *is_occupied, scene.inks, &scene.layout)
            }))
            .collect();
    let above = marks + &caption(&scene.layout);
    elements.extend((!above.is_empty()).then(|| format!("<g>{above}</g>")));
    Parts { opening, elements, notes: scene.all_notes() }
}

fn extent(layout: &Layout) -> (i32, i32) {
    (i32::from(layout.size.files()) * 100, i32::from(layout.size.ranks()) * 100)
}

fn squares(ground: &Ground, layout: &Layout) -> String {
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
        + &filled(&ground.holes, HOLE)
}

fn frame(ground: &Ground, layout: &Layout) -> String {
    let ((width, height), mut svg) = (extent(layout), String::new());
    if ground.border && !ground.coordinates {
        // Inside the squares, so that the image keeps its size.
        let (inner_width, inner_height) = (width - 3, height - 3);
        svg += &format!(
            r#"<rect x="1.5" y="1.5" width="{inner_width}" height="{inner_height}" fill="none" stroke="{INK}" stroke-width="3"/>"#
        );
    }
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
