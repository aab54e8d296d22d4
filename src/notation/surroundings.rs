//! Finds a position inside other text: markup, code, JSON, or an item of a list.

use super::table::has_board;

/// What may stand just before a position.
const OPENERS: &str = "\"'`“‘([]<>=?*";

/// The link or the FEN in a text that does not start with one, up to where its markup closes.
pub(super) fn extract(text: &str) -> Option<String> {
    let text = text.replace("\\/", "/");
    let start = link_start(&text).or_else(|| board_start(&text)).filter(|&start| start > 0)?;
    let closer = match text[..start].chars().next_back()? {
        quote @ ('"' | '\'' | '`' | '*') => quote,
        '“' => '”',
        '‘' => '’',
        '(' => ')',
        '[' => ']',
        ']' => '[',
        '<' => '>',
        '>' => '<',
        _ => '\n',
    };
    let part = text[start..].split(closer).next()?;
    // A second position would be dropped without a word.
    (!has_board(&text[start + part.len()..])).then(|| part.to_owned())
}

fn link_start(text: &str) -> Option<usize> {
    text.find("https://")
        .or_else(|| text.find("http://"))
        .filter(|&start| start > 0 && has_position(&text[start..]))
}

fn has_position(link: &str) -> bool {
    has_board(link) || link.contains("f=") || link.contains("fen=")
}

fn board_start(text: &str) -> Option<usize> {
    let is_boundary = |c: char| c.is_whitespace() || OPENERS.contains(c);
    let word = text.split(is_boundary).find(|word| has_board(word) && !word.contains("://"))?;
    let start = text.find(word)?;
    // A slash or a lone `*` before it belongs to a fairy board, whose own fault should be reported.
    let before = text[..start].rsplit(char::is_whitespace).next().unwrap_or_default();
    let is_fairy = before.contains('/') && !before.contains("://")
        || before.ends_with('*') && !before.ends_with("**");
    (!is_fairy).then_some(start)
}
