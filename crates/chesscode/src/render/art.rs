//! One picture of a theme, ready to be coloured.

use super::Rgb;

/// Stands before every id in a picture. XML cannot hold this character, so no file can forge it.
pub(super) const ID_PREFIX: char = '\u{1}';
/// Built-in pictures draw inner lines in this almost-black, to have them turn light on dark pieces.
const DETAIL: &str = "=\"#010101\"";

/// Safe SVG elements that fill a box of 100 by 100.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct Art {
    pub markup: String,
    /// The colours that count as the piece's interior.
    pub interior: Vec<Rgb>,
}

const LIGHT_LINE: &str = "=\"#f2f2f2\"";

impl Art {
    /// Every colour that an attribute of this name has.
    fn paints(&self, name: &str) -> Vec<Rgb> {
        self.markup
            .split(&format!(" {name}=\"#"))
            .skip(1)
            .filter_map(|rest| rest.get(..6)?.parse().ok())
            .collect()
    }

    /// Makes sure that there is an interior to paint: failing a near-white one, the lightest fill.
    pub fn find_interior(&mut self) {
        if !self.interior.is_empty() {
            return;
        } else if self.paints("fill").is_empty() {
            // Shapes without a fill are black.
            self.markup = format!(r##"<g fill="#000000">{}</g>"##, self.markup);
        }
        self.interior.extend(self.paints("fill").into_iter().max_by_key(|color| color.lightness()));
    }

    /// An outlined picture painted nearly black, with its dark lines made light so that they still show.
    pub fn painted_dark(&self, interior: Rgb, id: &str) -> String {
        let mut lit = self.clone();
        for name in ["fill", "stroke"] {
            for color in self
                .paints(name)
                .into_iter()
                .filter(|color| color.is_nearly_black() && !self.interior.contains(color))
            {
                lit.markup = lit
                    .markup
                    .replace(&format!("{name}=\"{color}\""), &format!("{name}=\"#b4b4b4\""));
            }
        }
        lit.painted(Some(interior), id)
    }

    /// The markup with its ids made unique, and the interior in another colour if one is given.
    pub fn painted(&self, interior: Option<Rgb>, id: &str) -> String {
        let markup = self.markup.replace(ID_PREFIX, id);
        let Some(color) = interior else { return markup };
        let markup = if color.is_dark() { markup.replace(DETAIL, LIGHT_LINE) } else { markup };
        self.interior.iter().fold(markup, |markup, old| {
            markup.replace(&format!("=\"{old}\""), &format!("=\"{color}\""))
        })
    }
}
