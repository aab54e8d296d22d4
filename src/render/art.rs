//! One picture of a theme, ready to be coloured.

use super::Rgb;

/// Stands before every id in a picture. XML cannot hold this character, so no file can forge it.
pub(super) const ID_PREFIX: char = '\u{1}';
/// Built-in pictures draw inner lines in this almost-black, to have them turn light on dark pieces.
const DETAIL: &str = "=\"#010101\"";

/// Safe SVG elements that fill a box of 100 by 100.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct Art {
    pub markup: String,
    /// The colours that count as the piece's interior.
    pub interior: Vec<Rgb>,
}

impl Art {
    /// The markup with its ids made unique, and the interior in another colour if one is given.
    pub fn painted(&self, interior: Option<Rgb>, id: &str) -> String {
        let markup = self.markup.replace(ID_PREFIX, id);
        let Some(color) = interior else { return markup };
        let markup = if color.is_dark() { markup.replace(DETAIL, "=\"#f2f2f2\"") } else { markup };
        self.interior.iter().fold(markup, |markup, old| {
            markup.replace(&format!("=\"{old}\""), &format!("=\"{color}\""))
        })
    }
}
