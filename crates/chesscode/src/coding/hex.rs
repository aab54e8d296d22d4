//! Bytes as hexadecimal text.

use crate::wording::excerpt;

/// Lower-case hex without spaces.
pub(crate) fn write(bytes: &[u8]) -> String {
    let digits =
        |byte: &u8| [byte >> 4, byte & 15].map(|digit| b"0123456789abcdef"[usize::from(digit)]);
    let pairs: Vec<[u8; 2]> = bytes.iter().map(digits).collect();
    String::from_utf8(pairs.into_flattened()).expect("hex digits are ASCII")
}

/// Whether a text is hex digits and nothing else.
pub(crate) fn is_plain(text: &str) -> bool {
    !text.is_empty() && text.bytes().fold(true, |all, byte| all & byte.is_ascii_hexdigit())
}

/// The value of one or two hex digits. A letter has its seventh bit set.
fn byte(digits: &[u8]) -> u8 {
    digits.iter().fold(0, |byte, digit| byte << 4 | ((digit & 15) + (digit >> 6) * 9))
}

/// Why text is not hex.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct HexError {
    /// Counted in characters from 1.
    pub column: usize,
    pub cause: String,
}

/// Reads hex as programs and people print it: `c1f0`, `C1 F0`, `[C1][F0]`, `$C1 $F0`,
/// `{0xc1, 0xf0}` or `b"\xc1\xf0"`. A lone digit is a byte only after `0x` or `$`.
pub(crate) fn parse(text: &str) -> Result<Vec<u8>, HexError> {
    if is_plain(text) && text.len().is_multiple_of(2) {
        return Ok(text.as_bytes().chunks(2).map(byte).collect());
    }
    let fail = |rest: &str, cause: String| {
        Err(HexError { column: text[..text.len() - rest.len()].chars().count() + 1, cause })
    };
    let separates = |c: char| c.is_whitespace() || ",;:[]{}()\"'`“”".contains(c);
    let mut bytes = Vec::with_capacity(text.len() / 2);
    let mut rest = text.trim_start();
    if rest.starts_with("b\"\\x") || rest.starts_with("b'\\x") {
        rest = &rest[1..];
    }
    loop {
        rest = rest.trim_start_matches(separates);
        let Some(first) = rest.chars().next() else { return Ok(bytes) };
        let marked = ["0x", "0X", "\\x", "$"].iter().find_map(|mark| rest.strip_prefix(mark));
        let group = marked.unwrap_or(rest);
        let digits = group.bytes().take_while(u8::is_ascii_hexdigit).count();
        let after = &group[digits..];
        match after.chars().next() {
            Some(c) if !separates(c) && (digits == 0 || !"\\$".contains(c)) => {
                return fail(after, format!("“{}” is not a hex digit", excerpt(&c.to_string())));
            }
            _ if digits == 0 => return fail(rest, format!("no digits follow “{first}”")),
            _ if digits % 2 == 1 && !(digits == 1 && marked.is_some()) => {
                return fail(&group[digits - 1..], "a byte needs two hex digits".to_owned());
            }
            _ => {}
        }
        bytes.extend(group.as_bytes()[..digits].chunks(2).map(byte));
        rest = after;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_the_usual_spellings() {
        for text in
            ["c10f", "C1 0F", "[C1][0F]", "{0xc1, 0xf};", "$C1$0F", r"b'\xc1\x0f'", "0xc10f"]
        {
            assert_eq!(parse(text), Ok(vec![0xc1, 0x0f]), "{text}");
        }
    }

    #[test]
    fn names_the_column() {
        for (text, column) in [("c1f", 3), ("c1 g0", 4), ("c1 é", 4), ("c 1", 1), ("c1 0x", 4)] {
            assert_eq!(parse(text).unwrap_err().column, column, "{text}");
        }
    }
}
