//! Small pieces of the sentences that users read.

/// A user's text, cut short and made printable, to be quoted in an error.
pub(crate) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 40;
    let mut quoted = String::new();
    for c in text.chars().take(LONGEST) {
        if c.is_control() {
            quoted.extend(c.escape_default());
        } else {
            quoted.push(c);
        }
    }
    if text.chars().nth(LONGEST).is_some() {
        quoted.push('…');
    }
    quoted
}

/// Joins items as in a sentence: `a, b and c`.
pub(crate) fn list<T: ToString>(items: impl IntoIterator<Item = T>) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// A number with its noun: `1 board`, `2 boards`.
pub(crate) fn counted(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// A quotient with a fixed number of decimals. Printing floats would add 10 KB to the page.
pub(crate) fn decimal(numerator: u64, denominator: u64, places: u32) -> String {
    let scale = 10u64.pow(places);
    let scaled = (numerator * scale + denominator / 2) / denominator.max(1);
    format!("{}.{:0width$}", scaled / scale, scaled % scale, width = places as usize)
}
