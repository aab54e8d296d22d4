//! Rasterises each different piece once, and stamps it on its squares.

use std::{
    collections::HashMap,
    sync::{Arc, LazyLock, Mutex, PoisonError},
};

use resvg::tiny_skia::Pixmap;

use super::Parts;

/// The stamps are kept for later images, and all forgotten when they come to so many bytes.
const MOST_BYTES: usize = 24 << 20;

/// Draws an SVG over what a pixmap has.
pub(super) type Draw<'a> = &'a dyn Fn(&str, &mut Pixmap) -> Option<()>;

/// A piece's square, with a quarter of its side around it: a compound reaches over the edge.
struct Stamp {
    runs: Vec<Run>,
}

/// The stretch of a row that has ink: its start from the square's corner, and its premultiplied pixels.
type Run = ((i32, i32), Vec<[u8; 4]>);

#[derive(Default)]
struct Kept {
    /// By the square's side and the piece's markup.
    stamps: HashMap<(u32, String), Arc<Stamp>>,
    bytes: usize,
}

static KEPT: LazyLock<Mutex<Kept>> = LazyLock::new(Mutex::default);

impl Stamp {
    fn draw(definition: &str, id: &str, square: u32, draw: Draw) -> Option<Stamp> {
        let (margin, scale) = (square / 4, f64::from(square) / 100.0);
        let side = square + 2 * margin;
        let svg = format!(
            r##"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="{side}" height="{side}">{definition}<use xlink:href="#{id}" transform="translate({margin} {margin}) scale({scale})"/></svg>"##
        );
        let mut pixmap = Pixmap::new(side, side)?;
        draw(&svg, &mut pixmap)?;
        let run = |(row, y): (&[[u8; 4]], i32)| {
            let (first, last) = (
                row.iter().position(|pixel| pixel[3] > 0)?,
                row.iter().rposition(|pixel| pixel[3] > 0)?,
            );
            Some(((first as i32 - margin as i32, y), row[first..=last].to_vec()))
        };
        Some(Stamp {
            runs: pixmap
                .data()
                .as_chunks()
                .0
                .chunks(side as usize)
                .zip(-(margin as i32)..)
                .filter_map(run)
                .collect(),
        })
    }

    fn of(definition: &str, id: &str, square: u32, draw: Draw) -> Option<Arc<Stamp>> {
        let (key, kept) = ((square, definition.to_owned()), || {
            KEPT.lock().unwrap_or_else(PoisonError::into_inner)
        });
        if let Some(stamp) = kept().stamps.get(&key) {
            return Some(Arc::clone(stamp));
        }
        let stamp = Arc::new(Stamp::draw(definition, id, square, draw)?);
        let bytes = definition.len()
            + stamp.runs.iter().map(|(_, pixels)| 32 + pixels.len() * 4).sum::<usize>();
        let mut kept = kept();
        if kept.bytes + bytes > MOST_BYTES {
            *kept = Kept::default();
        }
        kept.bytes += bytes;
        kept.stamps.insert(key, Arc::clone(&stamp));
        Some(stamp)
    }

    fn press(&self, pixmap: &mut Pixmap, (left, top): (i32, i32)) {
        let width = pixmap.width() as usize;
        let (all, _) = pixmap.data_mut().as_chunks_mut::<4>();
        for ((x, y), pixels) in &self.runs {
            let Some(row) =
                usize::try_from(top + y).ok().and_then(|y| all.chunks_mut(width).nth(y))
            else {
                continue;
            };
            let (start, cut) =
                ((left + x).max(0) as usize, (left + x).min(0).unsigned_abs() as usize);
            for (under, over) in row.iter_mut().skip(start).zip(pixels.iter().skip(cut)) {
                let through = u16::from(255 - over[3]);
                *under = match through {
                    0 => *over,
                    _ => std::array::from_fn(|part| {
                        over[part]
                            .saturating_add(((u16::from(under[part]) * through + 127) / 255) as u8)
                    }),
                };
            }
        }
    }
}

/// The corner of the squares and their side, from `translate(19 19) scale(0.50)`.
fn geometry(transform: &str) -> Option<((i32, i32), u32)> {
    let (corner, scale) =
        transform.strip_prefix("translate(")?.strip_suffix(')')?.split_once(") scale(")?;
    let ((left, top), (whole, hundredths)) = (corner.split_once(' ')?, scale.split_once('.')?);
    let square = format!("{whole}{hundredths}")
        .parse()
        .ok()
        .filter(|square| hundredths.len() == 2 && (8..=512).contains(square))?;
    Some(((left.parse::<u16>().ok()?.into(), top.parse::<u16>().ok()?.into()), square))
}

/// Draws a board as this library writes one: the ground, the pieces, and what lies over them. For any
/// other SVG it gives `None`, and leaves the pixmap in no useful state.
pub(super) fn board(svg: &str, pixmap: &mut Pixmap, draw: Draw) -> Option<()> {
    let tree = roxmltree::Document::parse(svg).ok().filter(|_| svg.ends_with(Parts::CLOSING))?;
    let group =
        tree.root_element().last_element_child().filter(|group| group.attributes().len() == 1)?;
    let ((left, top), square) = geometry(group.attribute("transform")?)?;
    let mut elements = group.children().peekable();
    let ground = elements.next_if(|node| node.has_tag_name("g"))?;
    let (mut definitions, mut stamps) = (String::new(), Vec::new());
    while let Some(definition) = elements.next_if(|node| node.has_tag_name("defs")) {
        let (markup, id) =
            (&svg[definition.range()], definition.first_element_child()?.attribute("id")?);
        definitions += markup;
        let mut places = Vec::new();
        while let Some(node) = elements.next_if(|node| node.has_tag_name("use")) {
            let place = |name| {
                Some(
                    i32::from(
                        node.attribute(name)?
                            .parse::<u16>()
                            .ok()
                            .filter(|units| units % 100 == 0)?
                            / 100,
                    ) * square as i32,
                )
            };
            let is_plain = node.attributes().len() == 3
                && node.attributes().next()?.value().strip_prefix('#') == Some(id);
            places.push(is_plain.then_some((left + place("x")?, top + place("y")?))?);
        }
        stamps.push((Stamp::of(markup, id, square, draw)?, places));
    }
    draw(&format!("{}{}", &svg[..ground.range().end], Parts::CLOSING), pixmap)?;
    for (stamp, places) in stamps {
        places.into_iter().for_each(|place| stamp.press(pixmap, place));
    }
    let Some(rest) = elements.next().map(|node| &svg[node.range().start..]) else {
        return Some(());
    };
    let root = &svg[..tree.root_element().first_child()?.range().start];
    let definitions = if rest.contains("href") { &definitions } else { "" };
    draw(
        &format!("{root}{}{definitions}{rest}", &svg[group.range().start..ground.range().start]),
        pixmap,
    )
}
