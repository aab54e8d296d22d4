//! Writes a scene as SVG. Inside the frame, a square is 100 units wide.

use super::{
    Lines,
    caption::{CAPTION_LINE, CAPTION_SIZE},
    glyphs,
    layout::Layout,
    lines,
    margins::{LEGEND_PICTURE, SLOT, Words},
    marks::{self, centre},
    scene::{Ground, Place, Scene, Sprite},
    xml::escape,
};
use crate::{
    board::{Piece, Square},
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
    let Layout { width, height, inset, top, square, size, .. } = scene.layout;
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
            "<g>{}{}{}{}{}</g>",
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
            frame(ground, &scene.layout),
            under_pieces(scene, ground)
        ));
    }
    opening += &format!(
        r#"<g transform="translate({inset} {top}) scale({})">"#,
        decimal(square.into(), 100, 2)
    );
    let is_on_points = scene.ground.as_ref().is_some_and(|ground| ground.lines == Lines::Points);
    for Sprite { id, markup, places } in &scene.sprites {
        elements.push(format!(r#"<defs><g id="{id}">{markup}</g></defs>"#));
        let placed = |(column, row): &Place| {
            format!(r##"<use xlink:href="#{id}" x="{}" y="{}"/>"##, column * 100, row * 100)
        };
        let in_disc = |&(column, row): &Place| shrunk(id, (column * 100 + 12, row * 100 + 10), 76);
        elements.extend(
            places.iter().map(|place| if is_on_points { in_disc(place) } else { placed(place) }),
        );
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
    let targets =
        scene.movements.iter().map(|(_, reach)| marks::targets(reach, scene.inks, &scene.layout));
    let badges = scene.promoted.iter().map(|&square| marks::promoted(square, &scene.layout));
    let above = badges.chain(targets).collect::<String>()
        + &marks
        + &margins(scene)
        + &caption(&scene.layout);
    elements.extend((!above.is_empty()).then(|| format!("<g>{above}</g>")));
    Parts { opening, elements, notes: scene.all_notes() }
}

/// A sprite with its top left corner at a point, and sides of this length.
fn shrunk(id: &str, (x, y): (i32, i32), side: i32) -> String {
    format!(r##"<use xlink:href="#{id}" transform="translate({x} {y}) scale(.{side})"/>"##)
}

/// The trays of the hands, the rays of movements, and the discs of pieces on points.
fn under_pieces(scene: &Scene, ground: &Ground) -> String {
    let (layout, (width, _)) = (&scene.layout, extent(&scene.layout));
    let trays = layout.trays().iter().map(|tray| format!(r#"<rect y="{}" width="{width}" height="{}" rx="10" fill="{}" stroke="{}" stroke-width="2"/>"#, tray.top, tray.height, ground.light, ground.dark));
    let rays =
        scene.movements.iter().map(|(from, reach)| marks::rays(*from, reach, scene.inks, layout));
    let places = scene
        .sprites
        .iter()
        .filter(|_| ground.lines == Lines::Points)
        .flat_map(|sprite| &sprite.places);
    trays.chain(rays).chain(places.map(|&place| lines::disc(ground, place))).collect()
}

/// The pieces in hand with their counts, and a problem's words with the pictures of its legend.
fn margins(scene: &Scene) -> String {
    let (margins, mut svg) = (&scene.layout.margins, String::new());
    let id =
        |piece: &Piece| scene.ids.iter().find(|(other, _)| other == piece).map_or("", |(_, id)| id);
    for (piece, count, (x, y)) in margins.trays.iter().flat_map(|tray| &tray.slots) {
        svg += &shrunk(id(piece), (x + 2, y + 2), SLOT - 4);
        if *count > 1 {
            let (x, y) = (x + SLOT - 17, y + SLOT - 18);
            svg += &format!(
                r##"<circle cx="{x}" cy="{y}" r="16" fill="#ffffff" stroke="#111111" stroke-width="2"/>"##
            );
            svg += &glyphs::text(
                &count.to_string(),
                (x, y),
                if *count > 9 { 12 } else { 16 },
                "#111111",
            );
        }
    }
    svg.extend(margins.legend.iter().map(|(piece, at)| shrunk(id(piece), *at, LEGEND_PICTURE)));
    svg + &margins.words.iter().map(text).collect::<String>()
}

fn text(Words { text, at: (x, y), anchor, is_bold }: &Words) -> String {
    let weight = if *is_bold { r#" font-weight="bold""# } else { "" };
    format!(
        r#"<text x="{x}" y="{y}" text-anchor="{anchor}" font-family="sans-serif" font-size="{CAPTION_SIZE}"{weight} fill="{INK}">{}</text>"#,
        escape(text)
    )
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
        + &filled(if ground.lines == Lines::Points { &[] } else { &ground.holes }, HOLE)
        + &lines::write(ground, layout.size)
}

fn frame(ground: &Ground, layout: &Layout) -> String {
    let ((width, height), mut svg) = (extent(layout), String::new());
    if ground.border && ground.coordinates.is_none() {
        // Inside the squares, so that the image keeps its size.
        let (inner_width, inner_height) = (width - 3, height - 3);
        svg += &format!(
            r#"<rect x="1.5" y="1.5" width="{inner_width}" height="{inner_height}" fill="none" stroke="{INK}" stroke-width="3"/>"#
        );
    }
    if let Some([file_labels, rank_labels]) = ground.coordinates {
        let (outer_width, outer_height) = (width + 2, height + 2);
        svg += &format!(
            r#"<rect x="-1" y="-1" width="{outer_width}" height="{outer_height}" fill="none" stroke="{INK}" stroke-width="2"/>"#
        );
        for file in 0..layout.size.files() {
            let (x, _) = centre(Square::new(file, 0), layout);
            svg += &glyphs::text(
                &file_labels.name(file, layout.size.files()),
                (x, height + FRAME_MIDDLE - 1),
                15,
                INK,
            );
        }
        for rank in 0..layout.size.ranks() {
            let (_, y) = centre(Square::new(0, rank), layout);
            svg += &glyphs::text(
                &rank_labels.name(rank, layout.size.ranks()),
                (-FRAME_MIDDLE, y),
                15,
                INK,
            );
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
    let top = height as u32 + layout.inset * 100 / layout.square.max(1) + layout.margins.below;
    let line = |(line, number): (&String, u32)| {
        let at = (width / 2, (top + number * CAPTION_LINE - 4) as i32);
        text(&Words { text: line.clone(), at, anchor: "middle", is_bold: false })
    };
    layout.caption.iter().zip(1..).map(line).collect()
}
