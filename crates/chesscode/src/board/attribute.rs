//! What a piece may be besides its kind and its side. A picture does not show it.

use super::Language;

/// In English, German and French. All but the first are Popeye's.
const NAMES: [[&str; 3]; 21] = [
    ["Promoted"; 3],
    ["Royal", "Koeniglich", "Royale"],
    ["Kamikaze"; 3],
    ["Paralysing", "Paralysierend", "Paralysante"],
    ["Chameleon", "Chamaeleon", "Cameleon"],
    ["Jigger"; 3],
    ["Volage"; 3],
    ["Functionary", "Beamtet", "Fonctionnaire"],
    ["HalfNeutral", "HalbNeutral", "DemiNeutre"],
    ["HurdleColourChanging", "SprungbockFarbeWechselnd", "CouleurEchangeantSautoir"],
    ["Protean", "Proteisch", "Protee"],
    ["Magic", "Magisch", "Magique"],
    ["Uncapturable", "Unschlagbar", "Imprenable"],
    ["Patrol", "Patrouille", "Patrouille"],
    ["Frischauf"; 3],
    ["Bul"; 3],
    ["Dob"; 3],
    ["Anda"; 3],
    ["AndaInverse", "AndaInvers", "AndaInverse"],
    ["AliceA"; 3],
    ["AliceB"; 3],
];

/// A property of one piece, which goes where the piece goes: promoted, royal, paralysing and so on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Attribute(u8);

impl Attribute {
    /// In crazyhouse: it was a pawn, and is one again when it is taken.
    pub const PROMOTED: Attribute = Attribute(0);
    /// It can be checked and mated, as a king can.
    pub const ROYAL: Attribute = Attribute(1);

    /// Every attribute.
    pub fn all() -> impl Iterator<Item = Attribute> + Clone {
        (0..NAMES.len() as u8).map(Attribute)
    }

    /// Finds one by its English name, in any letter case.
    pub fn named(name: &str) -> Option<Attribute> {
        Attribute::all().find(|attribute| attribute.name().eq_ignore_ascii_case(name))
    }

    /// Its English name, such as `HalfNeutral`.
    pub fn name(self) -> &'static str {
        self.name_in(Language::English)
    }

    pub(crate) fn name_in(self, language: Language) -> &'static str {
        NAMES[usize::from(self.0)][language as usize]
    }

    pub(super) fn bit(self) -> u32 {
        1 << self.0
    }
}
