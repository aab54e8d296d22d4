//! The three ways in which a binary panel shows and takes its bytes.

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};

use crate::{
    coding::{bits, hex},
    notation::{Notation, Reading},
    phrase::excerpt,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum ByteForm {
    /// The notation's own text, which is hex for a binary one.
    #[default]
    Hex,
    Bits,
    Base64Url,
}

pub(super) fn digits(bits: &[bool]) -> String {
    bits.iter().map(|&bit| if bit { '1' } else { '0' }).collect()
}

impl ByteForm {
    pub const ALL: [ByteForm; 3] = [ByteForm::Hex, ByteForm::Bits, ByteForm::Base64Url];

    /// Rewrites a notation's own text in this form.
    pub fn write(self, text: String) -> String {
        let bytes = || hex::parse(&text).unwrap_or_default();
        match self {
            ByteForm::Hex => text,
            ByteForm::Bits => {
                bits::unpack(&bytes()).chunks(8).map(digits).collect::<Vec<_>>().join(" ")
            }
            ByteForm::Base64Url => BASE64_URL_SAFE_NO_PAD.encode(bytes()),
        }
    }

    pub fn read(self, notation: Notation, text: &str) -> Result<Reading, String> {
        let symbols = || text.chars().zip(1..).filter(|(c, _)| !c.is_whitespace());
        let stray = |fits: fn(char) -> bool, what: &str| {
            let stray = symbols().find(|&(c, _)| !fits(c));
            stray.map_or(Ok(()), |(c, column): (char, usize)| {
                Err(format!("character {column}: “{}” is not {what}", excerpt(&c.to_string())))
            })
        };
        let bytes = match self {
            ByteForm::Hex => return notation.read(text).map_err(|error| error.to_string()),
            ByteForm::Bits => {
                stray(|c| c == '0' || c == '1', "a bit")?;
                bits::pack(&symbols().map(|(c, _)| c == '1').collect::<Vec<_>>())
            }
            ByteForm::Base64Url => {
                stray(|c| c.is_ascii_alphanumeric() || "-_=".contains(c), "base64url")?;
                let packed: String = symbols().map(|(c, _)| c).collect();
                BASE64_URL_SAFE_NO_PAD
                    .decode(packed.trim_end_matches('='))
                    .map_err(|_| "the base64url does not end on a whole byte")?
            }
        };
        notation.read(&hex::write(&bytes)).map_err(|error| error.to_string())
    }
}
