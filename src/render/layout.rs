//! Where things go, in pixels. Without extras an image is exactly its squares.

use super::{RenderError, Style};
use crate::board::{Color, Document, Size, Square};

const LONGEST_SIDE: u32 = 8192;
const MOST_PIXELS: u64 = 32_000_000;
/// In hundredths of a square.
const MARGIN: u32 = 38;
pub(super) const CAPTION_SIZE: u32 = 34;
pub(super) const CAPTION_LINE: u32 = 46;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Layout {
    pub size: Size,
    pub view: Color,
    pub square: u32,
    /// The frame above and to the left of the squares.
    pub inset: u32,
    pub width: u32,
    pub height: u32,
    pub caption: Vec<String>,
}

impl Layout {
    pub fn of(document: &Document, style: &Style) -> Layout {
        let (size, square) = (document.diagram.size(), style.square.min(LONGEST_SIDE));
        let pixels = |hundredths: u32| (hundredths * square).div_ceil(100);
        let margin = |wanted: bool| if wanted { pixels(MARGIN) } else { 0 };
        let inset = margin(style.coordinates);
        let caption = wrap(&document.caption, u32::from(size.files()) * 100);
        let caption_height = if caption.is_empty() {
            0
        } else {
            pixels(caption.len().min(999) as u32 * CAPTION_LINE + 16)
        };
        Layout {
            size,
            view: style.view,
            square,
            inset,
            width: inset
                + u32::from(size.files()) * square
                + margin(style.coordinates || style.turn_marker),
            height: 2 * inset + u32::from(size.ranks()) * square + caption_height,
            caption,
        }
    }

    pub(super) fn of_piece(style: &Style) -> Layout {
        let (size, square) = (Size::SINGLE, style.square);
        Layout {
            size,
            view: Color::White,
            square,
            inset: 0,
            width: square,
            height: square,
            caption: Vec::new(),
        }
    }

    pub fn check(&self) -> Result<(), RenderError> {
        let Layout { square, width, height, .. } = *self;
        if !(8..=512).contains(&square) {
            Err(RenderError::SquareSize(square))
        } else if width.max(height) > LONGEST_SIDE
            || u64::from(width) * u64::from(height) > MOST_PIXELS
        {
            Err(RenderError::TooLarge { width, height })
        } else {
            Ok(())
        }
    }

    /// A square's column from the left and row from the top.
    pub fn place(&self, square: Square) -> (i32, i32) {
        self.flip(square.file.into(), square.rank.into())
    }

    pub fn square_at(&self, column: i32, row: i32) -> Option<Square> {
        let (file, rank) = self.flip(column, row);
        self.size.square(file, rank)
    }

    fn flip(&self, across: i32, along: i32) -> (i32, i32) {
        let (files, ranks) = (i32::from(self.size.files()), i32::from(self.size.ranks()));
        self.view.pick((across, ranks - 1 - along), (files - 1 - across, along))
    }
}

/// Breaks a caption into lines. No font is at hand, so widths are generous guesses.
fn wrap(caption: &str, room: u32) -> Vec<String> {
    let width = |text: &str| -> u32 {
        let percent = |c: char| match c {
            ' ' | '.' | ',' | 'i' | 'l' | '\'' => 34,
            'm' | 'w' | 'M' | 'W' | '\u{2e80}'.. => 100,
            'A'..='Z' | 'À'..='Þ' | 'Α'..='Ω' | 'А'..='Я' => 74,
            _ => 62,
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
