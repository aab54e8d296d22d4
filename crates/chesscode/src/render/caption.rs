//! Breaks a caption into lines.

/// The size of its letters, in hundredths of a square.
pub(super) const CAPTION_SIZE: u32 = 34;
pub(super) const CAPTION_LINE: u32 = 46;

/// Breaks a text into lines, at its own line breaks too. No font is at hand, so widths are those of
/// the widest usual one, DejaVu Sans.
pub(crate) fn wrap(text: &str, room: u32, size: u32) -> Vec<String> {
    let blank_too = |lines: Vec<String>| if lines.is_empty() { vec![String::new()] } else { lines };
    text.trim().lines().flat_map(|line| blank_too(wrap_line(line, room, size))).collect()
}

pub(super) fn width_of(text: &str, size: u32) -> u32 {
    let percent = |c: char| match c {
        ' ' | '.' | ',' | 'i' | 'l' | '\'' => 34,
        'm' | 'w' | 'M' | 'W' | '@' | '%' => 100,
        '#' | '+' | '<' | '=' | '>' | '^' | '~' => 84,
        'A'..='Z' | '&' => 79,
        'Æ' | 'æ' | 'Œ' | 'œ' | 'Ж' | 'ж' | 'Ф' | 'ф' | 'Ш' | 'ш' | 'Щ' | 'щ' | 'Ы' | 'Ю' | 'ю'
        | 'Љ' | 'Њ' | 'љ' | 'њ' => 110,
        '\0'..='\u{7f}' | 'ß'..='ÿ' => 64,
        '\u{80}'..='\u{52f}' => 87,
        '\u{2e80}'..='\u{d7ff}' => 100,
        // Symbols, emoji, and scripts whose letters vary much.
        _ => 135,
    };
    text.chars().map(percent).sum::<u32>() * size / 100
}

fn wrap_line(caption: &str, room: u32, size: u32) -> Vec<String> {
    let width = |text: &str| width_of(text, size);
    let mut lines: Vec<String> = Vec::new();
    for word in
        caption.split(|c: char| c.is_whitespace() || c.is_control()).filter(|word| !word.is_empty())
    {
        match lines.last_mut() {
            Some(line) if width(line) + width(" ") + width(word) <= room => line.push(' '),
            _ => lines.push(String::new()),
        }
        for c in word.chars() {
            match lines.last_mut() {
                Some(line)
                    if line.is_empty()
                        || width(line) + width(c.encode_utf8(&mut [0; 4])) <= room =>
                {
                    line.push(c)
                }
                _ => lines.push(c.into()),
            }
        }
    }
    lines
}
