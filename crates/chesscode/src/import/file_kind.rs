//! Tells what a file is.

use std::fmt;

use super::file_text::Packing;

/// How an exported list of saved diagrams begins.
pub const SAVED_LIST: &str = "chesscode-studio";

const PICTURE_ENDINGS: [&str; 7] = [".png", ".jpg", ".jpeg", ".gif", ".webp", ".heic", ".avif"];
const THEME_ENDINGS: [&str; 3] = [".zip", ".svg", "theme.txt"];

/// What a file is. It prints as that, such as `a picture`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum FileKind {
    /// Text, which may be packed, for [`file_text`](super::file_text()).
    Text,
    /// A list of diagrams that the page exported.
    SavedList,
    /// A puzzle that was too long for a link.
    Puzzle,
    /// A picture.
    Picture,
    /// A PDF, of which a screenshot can be read.
    Pdf,
    /// A theme, or one of its files.
    Theme,
    /// Anything else, with what it is.
    Other(String),
}

impl fmt::Display for FileKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            FileKind::Text => "text",
            FileKind::SavedList => "a list of saved diagrams",
            FileKind::Puzzle => "a puzzle, which the page plays",
            FileKind::Picture => "a picture",
            FileKind::Pdf => "a .pdf file (application/pdf)",
            FileKind::Theme => "a theme",
            FileKind::Other(what) => what,
        })
    }
}

/// In any encoding, and after any blank lines.
pub(super) fn is_saved_list(start: &[u8]) -> bool {
    start.iter().copied().filter(u8::is_ascii_graphic).take(SAVED_LIST.len()).eq(SAVED_LIST.bytes())
}

/// Whether a file that starts like this is in Parquet's format.
pub fn is_parquet(start: &[u8]) -> bool {
    start.strip_prefix(b"PAR1").is_some_and(|rest| rest.first().is_none_or(|&byte| byte == 0x15))
}

/// Tells what a file is from its name, which may be empty, and its first kilobyte or so.
pub fn file_kind(name: &str, start: &[u8]) -> FileKind {
    let (name, start) = (name.to_ascii_lowercase(), &start[..start.len().min(1024)]);
    // Bytes that no text has. UTF-16 has them all, but says what it is.
    let odd = start.iter().filter(|byte| matches!(byte, 1..=8 | 14..=25 | 28..=31)).count();
    let is_utf16 = start.starts_with(&[0xff, 0xfe]) || start.starts_with(&[0xfe, 0xff]);
    // Some signatures are two letters, which a title may start with too.
    let signature = infer::get(start).filter(|kind| {
        kind.matcher_type() != infer::MatcherType::Text
            && (odd > 0 || ["pdf", "rtf"].contains(&kind.extension()))
    });
    match signature {
        _ if THEME_ENDINGS.iter().any(|ending| name.ends_with(ending)) => FileKind::Theme,
        _ if PICTURE_ENDINGS.iter().any(|ending| name.ends_with(ending)) => FileKind::Picture,
        _ if is_parquet(start) => {
            FileKind::Other("a Parquet file, which the command reads".to_owned())
        }
        _ if memchr::memmem::find(start, b"#play=").is_some() => FileKind::Puzzle,
        _ if is_saved_list(start) => FileKind::SavedList,
        _ if is_utf16 || Packing::of(start).is_some() => FileKind::Text,
        Some(kind) if kind.matcher_type() == infer::MatcherType::Image => FileKind::Picture,
        Some(kind) => match kind.extension() {
            "pdf" => FileKind::Pdf,
            ending => FileKind::Other(format!("a .{ending} file ({})", kind.mime_type())),
        },
        None if odd * 32 > start.len().max(64) => FileKind::Other("binary data".to_owned()),
        None => FileKind::Text,
    }
}
