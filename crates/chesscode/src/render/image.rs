//! A finished picture.

/// A finished SVG: plain attributes and paths, with no CSS and no outside files.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Image {
    /// The document.
    pub svg: String,
    /// In pixels.
    pub width: u32,
    /// In pixels.
    pub height: u32,
    /// What was drawn otherwise than asked, such as a theme that is not installed.
    pub notes: Vec<String>,
    /// Its scale on paper, if it has a printed size.
    pub pixels_per_metre: Option<u32>,
}
