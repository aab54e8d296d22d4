//! Text in markup.

/// Makes text safe inside an XML or HTML element or attribute.
pub fn escape(text: &str) -> String {
    let text = text.replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}");
    [('&', "&amp;"), ('<', "&lt;"), ('>', "&gt;"), ('"', "&quot;")]
        .iter()
        .fold(text, |text, (c, entity)| text.replace(*c, entity))
}
