//! Breaks a caption into lines.

/// The size of its letters, in hundredths of a square.
pub(super) const CAPTION_SIZE: u32 = 34;

/// Breaks a caption into lines. No font is at hand, so widths are those of the widest usual one, DejaVu Sans.
pub(super) fn wrap(caption: &str, room: u32) -> Vec<String> {
    let width = |text: &str| -> u32 {
        let percent = |c: char| match c {
            ' ' | '.' | ',' | 'i' | 'l' | '\'' => 34,
            'm' | 'w' | 'M' | 'W' | '@' | '%' => 100,
            '#' | '+' | '<' | '=' | '>' | '^' | '~' => 84,
            'A'..='Z' | '&' => 79,
            'Æ' | 'æ' | 'Œ' | 'œ' | 'Ж' | 'ж' | 'Ф' | 'ф' | 'Ш' | 'ш' | 'Щ' | 'щ' | 'Ы' | 'Ю'
            | 'ю' | 'Љ' | 'Њ' | 'љ' | 'њ' => 110,
            '\0'..='\u{7f}' | 'ß'..='ÿ' => 64,
            '\u{80}'..='\u{52f}' => 87,
            '\u{2e80}'..='\u{d7ff}' => 100,
            // Symbols, emoji, and scripts whose letters vary much.
            _ => 135,
        };
        text.chars().map(percent).sum::<u32>() * CAPTION_SIZE / 100
    };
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
