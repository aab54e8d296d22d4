//! Which text a step's boards hold, without the text. It lets a passphrase find every step that
//! would give that text away, after a reload too.

use std::fmt;

/// After more edits by hand than this, a board is a diagram of its own.
const MOST_EDITS: u32 = 4;
const OPENING: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lineage {
    /// The same for texts that grew out of each other by typing.
    pub thread: u32,
    /// The same for texts that begin alike. The boards say far more than this does.
    opening: u32,
    /// Which of the tab's passphrases it is under.
    pub key: u32,
    /// The edits by hand since it held the text.
    edits: u32,
    /// Whether it was written here, and not received.
    pub is_own: bool,
}

impl Lineage {
    pub const NO_KEY: u32 = 0;
    /// A passphrase from before the last reload, which may be the present one.
    const EARLIER_KEY: u32 = 1;

    pub fn of(text: &str, thread: u32, key: u32) -> Lineage {
        let mix =
            |sum: u32, c: char| sum.wrapping_mul(31).wrapping_add(c.to_ascii_uppercase().into());
        let opening = text.chars().take(OPENING).fold(0, mix);
        Lineage { thread, opening, key, edits: 0, is_own: true }
    }

    pub fn edited(self) -> Option<Lineage> {
        (self.edits < MOST_EDITS).then_some(Lineage { edits: self.edits + 1, ..self })
    }

    pub fn is_intact(self) -> bool {
        self.edits == 0
    }

    /// Whether it holds the text of a secret, or some of it, without that secret's passphrase.
    pub fn betrays(self, secret: Lineage) -> bool {
        (self.thread == secret.thread || self.opening == secret.opening)
            && ![secret.key, Lineage::EARLIER_KEY].contains(&self.key)
    }

    pub fn parse(text: &str) -> Option<Lineage> {
        let numbers: Vec<u32> = text.split('-').filter_map(|number| number.parse().ok()).collect();
        let [thread, opening, key, edits, is_own] = numbers[..] else { return None };
        Some(Lineage { thread, opening, key, edits, is_own: is_own == 1 })
    }
}

/// As it is stored. Beside enciphered boards the opening would let guesses be tested, so it is left out.
impl fmt::Display for Lineage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (opening, key) = match self.key {
            Lineage::NO_KEY => (self.opening, Lineage::NO_KEY),
            _ => (0, Lineage::EARLIER_KEY),
        };
        write!(f, "{}-{opening}-{key}-{}-{}", self.thread, self.edits, u8::from(self.is_own))
    }
}

/// Whether a text is an edit of the one before, and not another in its place.
pub fn continues(old: &str, new: &str) -> bool {
    let shared = |old: &mut dyn Iterator<Item = char>, new: &mut dyn Iterator<Item = char>| {
        old.zip(new).take_while(|(old, new)| old == new).count()
    };
    let kept = shared(&mut old.chars(), &mut new.chars())
        + shared(&mut old.chars().rev(), &mut new.chars().rev());
    let (old_length, new_length) = (old.chars().count(), new.chars().count());
    // The first key over a selected text is a new start, even if it is the same letter.
    kept > 0 && 2 * kept >= old_length.min(new_length) && (new_length > 1 || old_length <= 2)
}
