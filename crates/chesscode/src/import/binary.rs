//! Tells a file that is no text from one that is.

/// What a file is, such as `a GZ file`, if its first kilobyte or so shows that it is no text.
pub fn binary_kind(start: &[u8]) -> Option<String> {
    let start = &start[..start.len().min(1024)];
    // Bytes that no text has. UTF-16 has them all, but says what it is.
    let odd = start.iter().filter(|byte| matches!(byte, 1..=8 | 14..=25 | 28..=31)).count();
    if start.starts_with(&[0xff, 0xfe]) || start.starts_with(&[0xfe, 0xff]) {
        return None;
    }
    // Some signatures are two letters, which a title may start with too.
    match infer::get(start).filter(|kind| kind.matcher_type() != infer::MatcherType::Text) {
        Some(kind) if odd > 0 || ["pdf", "rtf"].contains(&kind.extension()) => {
            Some(match kind.extension() {
                "gz" => "a gzip archive".to_owned(),
                ending => format!("a .{ending} file ({})", kind.mime_type()),
            })
        }
        _ => (odd * 32 > start.len().max(64)).then(|| "binary data".to_owned()),
    }
}
