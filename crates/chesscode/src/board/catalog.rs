//! The pieces that have an ID in the fen2 syntax.

/// One piece of the table.
#[derive(Debug)]
pub(crate) struct Entry {
    /// The letter and suffix of the white piece.
    pub id: &'static str,
    /// The root of its image's file name.
    pub name: &'static str,
    /// Its name in a sentence.
    pub title: &'static str,
    /// Other roots, Alfaerie's and XBoard's among them.
    pub aliases: &'static [&'static str],
}

const fn entry(
    id: &'static str,
    name: &'static str,
    title: &'static str,
    aliases: &'static [&'static str],
) -> Entry {
    Entry { id, name, title, aliases }
}

/// The orthodox pieces come first.
pub(crate) const ENTRIES: [Entry; 34] = [
    entry("K", "king", "king", &[]),
    entry("Q", "queen", "queen", &[]),
    entry("R", "rook", "rook", &[]),
    entry("B", "bishop", "bishop", &[]),
    entry("N", "knight", "knight", &[]),
    entry("P", "pawn", "pawn", &[]),
    entry("B~", "archbishop", "archbishop", &["cardinal"]),
    entry("R~", "chancellor", "chancellor", &[]),
    entry("Q~", "amazon", "amazon", &[]),
    entry("F", "ferz", "ferz", &[]),
    entry("W", "wazir", "wazir", &[]),
    entry("D", "dabbaba", "dabbaba", &["warmachine", "dababba"]),
    entry("C", "camel", "camel", &[]),
    entry("Z", "zebra", "zebra", &[]),
    entry("E", "elephant", "elephant", &["alfil"]),
    entry("A", "alibaba", "alibaba", &["elephantwarmachine"]),
    entry("T", "tiger", "tiger", &[]),
    entry("L", "lion", "lion", &[]),
    entry("O", "ox", "ox", &[]),
    entry("H", "hawk", "hawk", &["bird"]),
    entry("M", "man", "man", &["commoner"]),
    entry("S", "silvergeneral", "silver general", &["silver"]),
    entry("G", "goldgeneral", "gold general", &["gold"]),
    entry("C~", "wildebeest", "wildebeest", &["gnu"]),
    entry("N'", "wazirknight", "wazir-knight", &["knightwazir"]),
    entry("N`", "ferzknight", "ferz-knight", &["knightferz"]),
    entry("R`", "dragonking", "dragon king", &["promotedrook", "crownedrook"]),
    entry("B'", "dragonhorse", "dragon horse", &["promotedbishop", "crownedbishop"]),
    entry("C`", "wizard", "wizard", &["mage"]),
    entry("A'", "champion", "champion", &[]),
    entry("R:", "cannon", "cannon", &["canon"]),
    entry("N^", "nightrider", "nightrider", &[]),
    entry("D^", "dabbabarider", "dabbaba-rider", &["warmachinerider"]),
    entry("D!", "dragon", "dragon", &[]),
];

/// Letters with no public meaning, drawn as a disc with the letter.
pub(crate) const SPARE_LETTERS: &str = "IJUVXY";

/// Finds a piece by any of its names, in any letter case.
pub(crate) fn by_name(name: &str) -> Option<&'static Entry> {
    let name = name.replace('_', " ");
    let is_it = |other: &&str| other.eq_ignore_ascii_case(&name);
    ENTRIES.iter().find(|entry| [entry.name, entry.title].iter().chain(entry.aliases).any(is_it))
}

pub(crate) fn by_id(letter: char, suffix: Option<char>) -> Option<&'static Entry> {
    ENTRIES.iter().find(|entry| entry.id.starts_with(letter) && entry.id.chars().nth(1) == suffix)
}

/// The names and titles of the pieces of shogi that have no ID. `lance` alone is XBoard's picture.
pub(crate) const SHOGI: [(&str, &str); 6] = [
    ("shogilance", "lance"),
    ("shogiknight", "shogi knight"),
    ("tokin", "tokin"),
    ("promotedlance", "promoted lance"),
    ("promotedknight", "promoted knight"),
    ("promotedsilver", "promoted silver"),
];

pub(crate) fn shogi_title(name: &str) -> Option<&'static str> {
    SHOGI.iter().find(|(other, _)| *other == name).map(|(_, title)| *title)
}
