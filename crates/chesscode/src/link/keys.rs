//! The keys that describe a board and a style. Links and stored work use them too.

use super::{QueryError, parameters::Parameters};
use crate::{
    board::{Color, Document, Mark, MarkColor, Size, Square},
    notation::ReadError,
    render::Style,
    wording::excerpt,
};

pub(crate) const SIDES: &[(&str, Color)] =
    &[("w", Color::White), ("b", Color::Black), ("white", Color::White), ("black", Color::Black)];
const COLOR_KEYS: [&str; 4] = ["l", "d", "w", "b"];

/// Reads the value of `f`. How much it forgives is up to the caller.
pub(crate) type ReadBoard = fn(&str) -> Result<Document, ReadError>;

/// Reads the board whose keys end in `suffix`: `f`, `arrows` and so on, or `f2`, `arrows2`.
pub(crate) fn read_board(
    parameters: &Parameters,
    suffix: &str,
    board: ReadBoard,
) -> Result<Option<Document>, QueryError> {
    let key = |name: &str| format!("{name}{suffix}");
    let board = |text: &str| board(text).map_err(|error| error.to_string());
    let Some(mut document) = parameters.read(&key("f"), board)? else { return Ok(None) };
    let size = document.diagram.size();
    for name in ["marks", "arrows"] {
        document.marks.extend(
            parameters.read(&key(name), |text| parse_marks(text, size))?.unwrap_or_default(),
        );
    }
    let caption = |text: &str| match text.chars().count() {
        0..=Document::LONGEST_CAPTION => Ok(text.to_owned()),
        _ => Err(format!("it is over the limit of {} characters", Document::LONGEST_CAPTION)),
    };
    document.caption = parameters.read(&key("caption"), caption)?.unwrap_or_default();
    document.turn = parameters.choice(&key("turn"), SIDES)?.unwrap_or(document.turn);
    // Other sites' addresses have this key in other forms, which are passed over.
    let last_move =
        parameters.get(&key("lastMove")).and_then(|text| parse_marks(text, size).ok()?.pop());
    document.last_move = last_move.map(|mark| [mark.from, mark.to]);
    document.drop_impossible_rights();
    Ok(Some(document))
}

pub(crate) fn write_board(document: &Document, suffix: &str, parameters: &mut Parameters) {
    let key = |name: &str| format!("{name}{suffix}");
    parameters.put(&key("f"), &document.diagram);
    for (name, is_arrow) in [("marks", false), ("arrows", true)] {
        let marks = document.marks.iter().filter(|mark| mark.is_arrow() == is_arrow).map(|mark| {
            let head = if is_arrow { mark.to.to_string() } else { String::new() };
            format!("{}{}{head}", mark.color.letter(), mark.from)
        });
        parameters.put(&key(name), marks.collect::<Vec<_>>().join(","));
    }
    parameters.put(&key("caption"), &document.caption);
    if let Some([from, to]) = document.last_move {
        parameters.put(&key("lastMove"), format!("{from}{to}"));
    }
}

/// Reads a list such as `e4,Rd5` or `Ge2e4,g1f3`. A capital before the square is the colour.
fn parse_marks(text: &str, size: Size) -> Result<Vec<Mark>, String> {
    let parse = |item: &str| {
        let colored = MarkColor::ALL.iter().copied().find_map(|color| {
            let rest = item
                .strip_prefix(color.letter())
                .filter(|rest| rest.starts_with(|c: char| c.is_ascii_alphabetic()))?;
            Some((color, rest))
        });
        let (color, squares) = colored.unwrap_or((MarkColor::Green, item));
        let (from, rest) = Square::parse_prefix(squares)?;
        let to = if rest.is_empty() { from } else { rest.trim_start_matches('-').parse().ok()? };
        (size.contains(from) && size.contains(to)).then_some(Mark { from, to, color })
    };
    let items: Vec<&str> = text.split([',', ' ']).filter(|item| !item.is_empty()).collect();
    if items.len() > Document::MOST_MARKS {
        return Err(format!("it is over the limit of {} marks", Document::MOST_MARKS));
    }
    let wrong = |item: &str| {
        format!("“{}” is not one or two squares of this board, like Re4 or Ge2e4", excerpt(item))
    };
    items.into_iter().map(|item| parse(item).ok_or_else(|| wrong(item))).collect()
}

pub(crate) fn read_style(parameters: &Parameters) -> Result<Style, QueryError> {
    let mut style = Style::default();
    let [light, dark, white, black] = COLOR_KEYS.map(|key| parameters.parsed(key));
    style.set_colors([light?, dark?, white?, black?]);
    style.square = parameters.number("s", 8, 512)?.unwrap_or(style.square);
    style.theme = parameters.get("t").unwrap_or_default().to_owned();
    style.view = parameters.choice("view", SIDES)?.unwrap_or_default();
    style.coordinates = parameters.flag("coords")?;
    style.turn_marker = parameters.get("turn").is_some();
    style.light_corner =
        parameters.choice("a1", &[("dark", false), ("light", true)])?.unwrap_or(false);
    Ok(style)
}

/// Writes what differs from the default. The turn marker's key also says whose turn it is.
pub(crate) fn write_style(style: &Style, turn: Color, parameters: &mut Parameters) {
    parameters.put_if(style.square != Style::default().square, "s", style.square);
    parameters.put("t", &style.theme);
    for (key, color) in COLOR_KEYS.into_iter().zip(style.colors()) {
        parameters.put(
            key,
            color.map_or(String::new(), |color| color.to_string()[1..].to_ascii_uppercase()),
        );
    }
    parameters.put_if(style.view == Color::Black, "view", "black");
    parameters.put_if(style.coordinates, "coords", 1);
    parameters.put_if(style.turn_marker, "turn", turn.letter());
    parameters.put_if(style.light_corner, "a1", "light");
}
