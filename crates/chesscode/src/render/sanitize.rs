//! Rewrites a stranger's SVG from an allow-list. Nothing is copied that is not named here.

use roxmltree::{Document, Node, ParsingOptions};

use super::{
    Rgb,
    art::{Art, ID_PREFIX},
    css::Styles,
};
use crate::wording::decimal;

const SHAPES: &str = "path rect circle ellipse line polyline polygon";
const CONTAINERS: &str =
    "g svg a switch use symbol defs clipPath mask marker linearGradient radialGradient stop";
const ATTRIBUTES: &str = "d points x y x1 y1 x2 y2 cx cy r rx ry fx fy width height viewBox preserveAspectRatio \
    transform fill fill-rule fill-opacity stroke stroke-width stroke-linecap stroke-linejoin stroke-miterlimit \
    stroke-dasharray stroke-dashoffset stroke-opacity opacity paint-order display visibility overflow color \
    clip-path clip-rule clipPathUnits mask maskUnits maskContentUnits offset stop-color stop-opacity \
    gradientUnits gradientTransform spreadMethod marker-start marker-mid marker-end markerWidth \
    markerHeight markerUnits refX refY orient id href";
/// What places the root in a page, and must not follow its contents into a square.
const ROOT_ONLY: &str = "x y width height viewBox preserveAspectRatio overflow id";
const FUNCTIONS: &str = "matrix translate scale rotate skewX skewY rgb rgba hsl hsla";

/// The parser recurses, so this also bounds its depth.
const MOST_NODES: u32 = 3000;
const DEEPEST: usize = 48;
/// References can multiply a small file into a huge drawing.
const MOST_DRAWN: usize = 20_000;
const LARGEST_OUTPUT: usize = 512 * 1024;

fn lists(list: &str, name: &str) -> bool {
    list.split(' ').any(|item| item == name)
}

/// Entities can multiply a small file too. Illustrator declares a few short ones, which may stay.
fn check_entities(text: &str) -> Result<(), String> {
    let (Some(first), Some(last)) = (text.find("<!ENTITY"), text.rfind("<!ENTITY")) else {
        return Ok(());
    };
    let end = text[last..].find("]>").map_or(text.len(), |length| last + length);
    let declarations = &text[first..end];
    let is_closed =
        declarations.matches('"').count().is_multiple_of(2) && !declarations.contains('\'');
    if declarations.len() > 4096
        || !is_closed
        || declarations.contains('&')
        || text.matches('&').count() > 500
    {
        return Err("it declares too many entities".to_owned());
    }
    Ok(())
}

pub(super) fn sanitize(text: &str) -> Result<Art, String> {
    check_entities(text)?;
    let options =
        ParsingOptions { allow_dtd: true, nodes_limit: MOST_NODES, ..ParsingOptions::default() };
    let document = Document::parse_with_options(text, options)
        .map_err(|error| format!("it is not sound XML ({error})"))?;
    let root = document.root_element();
    if root.tag_name().name() != "svg" {
        return Err("its root element is not svg".to_owned());
    }
    let view_box = view_box(root).ok_or("it has neither a viewBox nor a width and height")?;
    let targets =
        document.descendants().filter_map(|node| Some((node.attribute("id")?, node))).collect();
    let mut writer = Writer {
        styles: Styles::of(&document)?,
        targets,
        art: Art { markup: String::new(), interior: Vec::new() },
        shapes: 0,
    };
    writer.weigh(root, 0, &mut 0)?;
    writer.art.markup = format!(r#"<svg width="100" height="100" viewBox="{view_box}">"#);
    writer.element(root)?;
    writer.art.markup += "</svg>";
    if writer.styles.is_exhausted() {
        Err("its style sheet is too intricate".to_owned())
    } else if writer.shapes == 0 {
        Err("it has no shapes (text and embedded images are not drawn)".to_owned())
    } else {
        Ok(writer.art)
    }
}

fn view_box(root: Node) -> Option<String> {
    let is_numeric =
        |text: &&str| text.chars().all(|c| c.is_ascii_digit() || " ,.-+eE".contains(c));
    let has_four =
        |text: &&str| text.split([' ', ',']).filter(|part| !part.is_empty()).count() == 4;
    let given = root.attribute("viewBox").filter(is_numeric).filter(has_four);
    given.map(str::to_owned).or_else(|| {
        Some(format!(
            "0 0 {} {}",
            pixels(root.attribute("width")?)?,
            pixels(root.attribute("height")?)?
        ))
    })
}

fn pixels(length: &str) -> Option<String> {
    let number = length.trim().trim_end_matches(|c: char| c.is_ascii_alphabetic());
    let units = [
        ("", 1000),
        ("px", 1000),
        ("pt", 1333),
        ("pc", 16_000),
        ("mm", 3780),
        ("cm", 37_795),
        ("in", 96_000),
    ];
    let (_, factor) =
        units.into_iter().find(|(unit, _)| *unit == &length.trim()[number.len()..])?;
    let (whole, fraction) = number.split_once('.').unwrap_or((number, ""));
    let thousandths: u32 = format!("{whole}{}", format!("{fraction}000").get(..3)?).parse().ok()?;
    Some(decimal(u64::from(thousandths) * factor, 1_000_000, 3))
}

fn color(value: &str) -> Option<Rgb> {
    let channels = value.strip_prefix("rgb(").and_then(|rest| rest.strip_suffix(')'));
    match channels {
        Some(channels) => {
            let channel = |text: &str| {
                if text.trim().starts_with("100") && text.ends_with('%') {
                    Some(255)
                } else {
                    text.trim().parse().ok()
                }
            };
            Some(Rgb(channels
                .split(',')
                .map(channel)
                .collect::<Option<Vec<u8>>>()?
                .try_into()
                .ok()?))
        }

        None if value.starts_with(|c: char| c.is_ascii_alphabetic()) => value
            .parse::<svgtypes::Color>()
            .ok()
            .filter(|named| named.alpha == 255)
            .map(|named| Rgb([named.red, named.green, named.blue])),
        None => value.strip_prefix('#')?.parse().ok(),
    }
}

/// The id that a value such as `#a` or `url("#a")` points to.
fn reference<'a>(name: &str, value: &'a str) -> Option<&'a str> {
    let target =
        if name == "href" { value } else { value.strip_prefix("url(")?.split(')').next()? };
    target.trim().trim_matches(['"', '\'']).strip_prefix('#')
}

/// Numbers, keywords and the known functions, with no character that could leave an attribute.
fn is_inert(value: &str) -> bool {
    let function = |head: &str| {
        head.trim_end()
            .rsplit(|c: char| !c.is_ascii_alphabetic())
            .next()
            .is_some_and(|name| lists(FUNCTIONS, name))
    };
    value
        .chars()
        .all(|c| c.is_ascii_alphanumeric() || c.is_ascii_whitespace() || ".,+-%#()".contains(c))
        && value.rsplit('(').skip(1).all(function)
}

struct Writer<'a, 'input> {
    styles: Styles<'a>,
    /// Elements with an id. Their places here become their new ids.
    targets: Vec<(&'a str, Node<'a, 'input>)>,
    art: Art,
    shapes: usize,
}

impl<'a, 'input> Writer<'a, 'input> {
    fn target(&self, id: &str) -> Option<usize> {
        self.targets.iter().position(|(other, _)| *other == id)
    }

    /// Counts what would be drawn, following every reference. A loop ends at the depth limit.
    fn weigh(&self, node: Node<'a, 'input>, depth: usize, drawn: &mut usize) -> Result<(), String> {
        *drawn += 1;
        if depth > DEEPEST || *drawn > MOST_DRAWN {
            return Err("it nests too deeply, or refers to its own parts too often".to_owned());
        }
        let properties = self.styles.properties(node);
        let referred = properties.iter().filter_map(|(name, value)| {
            Some(self.targets[self.target(reference(name, value)?)?].1)
        });
        node.children()
            .filter(Node::is_element)
            .chain(referred)
            .try_for_each(|next| self.weigh(next, depth + 1, drawn))
    }

    fn value(&mut self, name: &str, value: &str) -> Option<String> {
        let new_id = |id: &str| self.target(id).map(|place| format!("{ID_PREFIX}{place}"));
        let is_paint = ["fill", "stroke", "stop-color", "color"].contains(&name);
        match (name, reference(name, value), color(value).filter(|_| is_paint)) {
            ("id", ..) => new_id(value),
            ("href", id, _) => Some(format!("#{}", new_id(id?)?)),
            (_, Some(id), _) => {
                Some(new_id(id).map_or("none".to_owned(), |id| format!("url(#{id})")))
            }
            (_, _, Some(color)) => {
                if color.is_nearly_white()
                    && !self.art.interior.contains(&color)
                    && self.art.interior.len() < 16
                {
                    self.art.interior.push(color);
                }
                Some(color.to_string())
            }
            _ => is_inert(value).then(|| value.to_owned()),
        }
    }

    fn element(&mut self, node: Node<'a, 'input>) -> Result<(), String> {
        let is_root = node.parent_element().is_none();
        let tag = match node.tag_name().name() {
            _ if node.tag_name().namespace().is_some_and(|space| !space.ends_with("/2000/svg")) => {
                return Ok(());
            }
            "a" | "switch" => "g",
            "svg" if is_root => "g",
            tag if lists(SHAPES, tag) || lists(CONTAINERS, tag) => tag,
            _ => return Ok(()),
        };
        self.shapes += usize::from(lists(SHAPES, tag));
        self.art.markup += &format!("<{tag}");
        let mut written = Vec::new();
        for (name, value) in self.styles.properties(node).into_iter().rev() {
            let is_misplaced = is_root && lists(ROOT_ONLY, name) || tag == "g" && name == "href";
            if !lists(ATTRIBUTES, name) || is_misplaced || written.contains(&name) {
                continue;
            }
            if let Some(value) = self.value(name, value.trim()) {
                let prefix = if name == "href" { "xlink:" } else { "" };
                self.art.markup += &format!(r#" {prefix}{name}="{value}""#);
                written.push(name);
            }
        }
        if self.art.markup.len() > LARGEST_OUTPUT {
            return Err("it is too large once its styles are applied".to_owned());
        }
        self.art.markup.push('>');
        node.children().filter(Node::is_element).try_for_each(|child| self.element(child))?;
        self.art.markup += &format!("</{tag}>");
        Ok(())
    }
}
