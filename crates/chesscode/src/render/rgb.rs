//! Colours.

use std::{fmt, str::FromStr};

use crate::{coding::hex, wording::excerpt};

/// Red, green and blue. It parses from `RRGGBB` or `RGB`, with or without `#`, and prints as `#rrggbb`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Rgb(pub [u8; 3]);

/// Text that is not a colour.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("“{0}” is not a colour; write six hex digits, like FF0000")]
pub struct RgbError(String);

impl Rgb {
    pub(crate) const WHITE: Rgb = Rgb::new(0xffffff);
    /// The black that selects a theme's solid images.
    pub(crate) const SOLID: Rgb = Rgb::new(0x202020);

    pub(crate) const fn new(value: u32) -> Rgb {
        Rgb([(value >> 16) as u8, (value >> 8) as u8, value as u8])
    }

    /// Whether light lines show better on it than black ones.
    pub(crate) fn is_dark(self) -> bool {
        self.lightness() < 70 * 100
    }

    pub(crate) fn lightness(self) -> u32 {
        let [red, green, blue] = self.0.map(u32::from);
        red * 30 + green * 59 + blue * 11
    }

    pub(crate) fn is_nearly_black(self) -> bool {
        self.0.iter().all(|&channel| channel <= 0x40)
    }

    pub(crate) fn is_nearly_white(self) -> bool {
        self.0.iter().all(|&channel| channel >= 0xc0)
            && self.0.iter().any(|&channel| channel >= 0xf0)
    }

    /// Two thirds of the way to white.
    pub(crate) fn pale(self) -> Rgb {
        Rgb(self.0.map(|channel| 255 - (255 - channel) / 3))
    }
}

impl FromStr for Rgb {
    type Err = RgbError;

    fn from_str(text: &str) -> Result<Rgb, RgbError> {
        let digits = text
            .trim()
            .trim_start_matches('#')
            .chars()
            .map(|c| c.to_digit(16).map(|digit| digit as u8));
        match digits.collect::<Option<Vec<u8>>>().as_deref() {
            Some(&[r, g, b]) => Ok(Rgb([r, g, b].map(|digit| digit * 17))),
            Some(&[r, rr, g, gg, b, bb]) => Ok(Rgb([r << 4 | rr, g << 4 | gg, b << 4 | bb])),
            _ => Err(RgbError(excerpt(text))),
        }
    }
}

impl fmt::Display for Rgb {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{}", hex::write(&self.0))
    }
}
