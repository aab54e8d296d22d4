//! Letters and digits as strokes, so that images need no font.

use crate::wording::decimal;

/// A character and its path on each line. A glyph is 10 wide, and its middle is at a height of 8.
const GLYPHS: &str = include_str!("../../assets/glyphs.txt");

/// Text centred on a point, with each glyph `advance` wide.
pub(super) fn text(text: &str, (x, y): (i32, i32), advance: u32, color: &str) -> String {
    let (scale, left) = (decimal(advance.into(), 10, 1), text.len() as i32 * -5);
    let mut markup = format!(
        r#"<g transform="translate({x} {y}) scale({scale})" fill="none" stroke="{color}" stroke-width="1.6" stroke-linecap="round" stroke-linejoin="round">"#
    );
    for (c, x) in text.chars().zip((left..).step_by(10)) {
        let path = GLYPHS.lines().find_map(|line| line.strip_prefix(c)).unwrap_or_default().trim();
        markup += &format!(r#"<path transform="translate({x} -8)" d="{path}"/>"#);
    }
    markup + "</g>"
}
