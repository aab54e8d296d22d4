//! The text coder, version 1: any UTF-8 text to a short string of bits and back.
//!
//! The first symbol picks a mode. A writer tries every mode and keeps the shortest code, the
//! earliest mode among equals. Every number in this folder is part of the format.

mod english;
mod flat;
mod lexicon;
mod tokens;

pub(super) use english::code_number;
use flat::Alphabet;
pub(super) use flat::{Characters, LONGEST};
use lexicon::{CONTENT, LEXICON};

use crate::coding::{arithmetic::Channel, bits::trimmed};

#[derive(Clone, Copy, Debug)]
enum Mode {
    English,
    Flat(Alphabet),
}

const MODES: [(Mode, u32); 6] = [
    (Mode::English, 52),
    (Mode::Flat(Alphabet::Classic), 4),
    (Mode::Flat(Alphabet::ClassicLower), 4),
    (Mode::Flat(Alphabet::Ascii), 1),
    (Mode::Flat(Alphabet::Unicode), 2),
    (Mode::Flat(Alphabet::Bytes), 1),
];

/// Codes a mode and a text. A reader passes 0 and an empty text.
fn code(channel: &mut Channel, mode: usize, text: &str) -> Option<String> {
    match MODES[channel.choose(&MODES.map(|(_, weight)| weight), mode)].0 {
        Mode::English => english::code(channel, text),
        Mode::Flat(alphabet) => flat::code(channel, alphabet, text),
    }
}

/// The code of a text, unless it is over [`LONGEST`]. It never ends in a zero.
pub(crate) fn compress(text: &str) -> Option<Vec<bool>> {
    let in_mode = |mode| {
        let mut channel = Channel::writer();
        code(&mut channel, mode, text).map(|_| channel.finish())
    };
    (0..MODES.len()).filter(|_| text.len() <= LONGEST).filter_map(in_mode).min_by_key(Vec::len)
}

/// The text whose code this is. Most bit strings are the code of none, which strengthens every check.
pub(crate) fn expand(bits: &[bool]) -> Option<String> {
    let bits = trimmed(bits);
    let text = code(&mut Channel::reader(bits), 0, "")?;
    (compress(&text)? == bits).then_some(text)
}

/// Whether a text ends within these bits, whatever follows them.
pub(crate) fn ends_within(bits: Vec<bool>) -> bool {
    let text = |bits: Vec<bool>| code(&mut Channel::reader(&bits), 0, "");
    let highest = [&bits[..], &[true; 64]].concat();
    text(bits).is_some_and(|lowest| Some(lowest) == text(highest))
}

/// Whether the table has this word, which is in small letters.
pub(super) fn has_word(word: &str) -> bool {
    LEXICON.has(word)
}

/// Codes one word of small ASCII letters, for a text in another language.
pub(super) fn code_word(channel: &mut Channel, word: &str) -> Option<String> {
    LEXICON.code(channel, CONTENT, word).map(|word| word.text)
}

/// How surprising a text is, in 256ths of a bit. A code can be far shorter than this by luck.
pub(crate) fn surprise(text: &str) -> u32 {
    let in_mode = |mode| {
        let mut channel = Channel::writer();
        code(&mut channel, mode, text).map(|_| channel.cost())
    };
    (0..MODES.len()).filter_map(in_mode).min().unwrap_or(u32::MAX)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #[test]
        fn every_mode_returns_its_text(text in "[ -~]{0,30}|[a-zA-Z' .]{0,30}|[0-9A-Z]{0,30}|(?s:.){0,20}") {
            for mode in 0..MODES.len() {
                let mut writer = Channel::writer();
                if code(&mut writer, mode, &text).is_some() {
                    prop_assert_eq!(code(&mut Channel::reader(&writer.finish()), 0, ""), Some(text.clone()));
                }
            }
            prop_assert_eq!(expand(&compress(&text).unwrap()), Some(text));
        }

        #[test]
        fn arbitrary_bits_give_their_own_text_or_none(mut bits in prop::collection::vec(any::<bool>(), 0..130)) {
            bits.push(true);
            prop_assert!(expand(&bits).is_none_or(|text| compress(&text) == Some(bits)));
        }
    }
}
