//! The coder of languages other than English, version 1.
//!
//! The first symbol names the language. Every number in this folder is part of the format, and so are
//! the tables. A further language takes the next free number.

mod casing;
mod coder;
mod speller;
mod table;
mod tokens;

use std::sync::OnceLock;

use table::Table;

use super::Models;
use crate::coding::{arithmetic::Channel, bits};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Script {
    Latin,
    Cyrillic,
    /// It has no spaces, no capitals and no spelling.
    Han,
}

#[derive(Debug)]
pub(super) struct Language {
    pub name: &'static str,
    pub file: &'static str,
    pub checksum: u32,
    pub script: Script,
}

const fn language(
    name: &'static str,
    file: &'static str,
    checksum: u32,
    script: Script,
) -> Language {
    Language { name, file, checksum, script }
}

/// In the order of their numbers.
pub(super) const LANGUAGES: [Language; 6] = [
    language("German", "de-1.txt", 0xedc4dd2f, Script::Latin),
    language("French", "fr-1.txt", 0x112684f5, Script::Latin),
    language("Spanish", "es-1.txt", 0x1fbb122e, Script::Latin),
    language("Russian", "ru-1.txt", 0x2edcee93, Script::Cyrillic),
    language("simplified Chinese", "zh-hans-1.txt", 0xbc947604, Script::Han),
    language("traditional Chinese", "zh-hant-1.txt", 0x7bfad697, Script::Han),
];

/// The copy of a table that is inside the program.
pub(super) fn embedded(file: &str) -> Option<Vec<u8>> {
    let tables: [&[u8]; LANGUAGES.len()] = [
        include_bytes!("../../../assets/models/de-1.txt"),
        include_bytes!("../../../assets/models/fr-1.txt"),
        include_bytes!("../../../assets/models/es-1.txt"),
        include_bytes!("../../../assets/models/ru-1.txt"),
        include_bytes!("../../../assets/models/zh-hans-1.txt"),
        include_bytes!("../../../assets/models/zh-hant-1.txt"),
    ];
    Some(tables[LANGUAGES.iter().position(|language| language.file == file)?].to_vec())
}

/// Why some bits give no text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NoText {
    /// No text has this code.
    Invalid,
    /// The table of this language is not at hand.
    TableMissing(&'static str),
    /// The language's number is one that is still free.
    UnknownLanguage,
}

/// A table is read once, and then kept.
fn table(number: usize, models: Models) -> Result<&'static Table, NoText> {
    static TABLES: [OnceLock<Table>; LANGUAGES.len()] = [const { OnceLock::new() }; _];
    let language = LANGUAGES.get(number).ok_or(NoText::UnknownLanguage)?;
    if let Some(table) = TABLES[number].get() {
        return Ok(table);
    }
    let text = models.table_of(language).ok_or(NoText::TableMissing(language.name))?;
    Ok(TABLES[number].get_or_init(|| Table::parse(&text, language.script)))
}

/// There is room for 64 languages. The first six cost 3 bits, and the others 8.
fn code_language(channel: &mut Channel, number: usize) -> usize {
    let weights: [u32; 64] = std::array::from_fn(|number| if number < 6 { 32 } else { 1 });
    channel.choose(&weights, number)
}

/// The code of a text in the language of this number. It never ends in a zero.
pub(super) fn compress(text: &str, number: usize, models: Models) -> Result<Vec<bool>, NoText> {
    let (table, mut channel) = (table(number, models)?, Channel::writer());
    code_language(&mut channel, number);
    coder::code(&mut channel, table, text).ok_or(NoText::Invalid)?;
    Ok(channel.finish())
}

/// The text whose code this is.
pub(super) fn expand(code: &[bool], models: Models) -> Result<String, NoText> {
    let code = bits::trimmed(code);
    let mut channel = Channel::reader(code);
    let number = code_language(&mut channel, 0);
    let text = coder::code(&mut channel, table(number, models)?, "").ok_or(NoText::Invalid)?;
    if compress(&text, number, models)? == code { Ok(text) } else { Err(NoText::Invalid) }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #[test]
        fn every_language_returns_any_text(
            text in "[ -~]{0,30}|[a-eA-Eßẞéœİıſ'’ .]{0,30}|([lL]['’]|qu|aujourd['’]hui|eau|Straße| ){0,9}|[а-еёА-ЕЁa-c ]{0,20}|[中国國人的龘a ，]{0,12}|(?s:.){0,20}",
        ) {
            for number in 0..LANGUAGES.len() {
                let code = compress(&text, number, Models::embedded()).unwrap();
                prop_assert_eq!(expand(&code, Models::embedded()), Ok(text.clone()));
            }
        }

        #[test]
        fn arbitrary_bits_give_their_own_text_or_none(mut bits in prop::collection::vec(any::<bool>(), 0..130)) {
            bits.push(true);
            if let Ok(text) = expand(&bits, Models::embedded()) {
                let mut codes = (0..LANGUAGES.len()).map(|number| compress(&text, number, Models::embedded()));
                prop_assert!(codes.any(|code| code == Ok(bits.clone())));
            }
        }
    }
}
