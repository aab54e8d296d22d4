//! The letter card: a grid of characters in which the squares of the pieces spell a text.

use blake2::{Blake2b512, Digest};

use crate::{
    board::{Color, Diagram, Size, Square},
    wording::counted,
};

/// Letters about as often as English has them.
const COMMON: &str = "EEEEEEETTTTTAAAAOOOOIIIINNNNSSSHHHRRRDDLLCUMWFGYPBVKJXQZ";

/// What a letter card spells, and by which pieces.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Card {
    /// What it spells. Without a text of its own, a card spells the message in its board.
    pub text: String,
    /// The colour whose pieces count, or `None` for all.
    pub pieces: Option<Color>,
    /// Whether the player's page shows the card. Otherwise it is only printed.
    pub is_shown: bool,
}

/// Why a position cannot carry a card's text.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)]
pub enum CardError {
    #[error("type the text that the card should spell")]
    NoText,
    #[error("a letter card needs an 8×8 board, and this one is {0}")]
    Size(Size),
    #[error(
        "the text has {}, and the board has only {} for them; shorten it, or add pieces",
        counted(*characters, "character"),
        counted(*pieces, "piece")
    )]
    TooFewPieces { characters: usize, pieces: usize },
}

/// A letter card as it is printed.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Grid {
    /// The 64 characters, in rows from the top left.
    pub letters: String,
    /// The colour whose pieces count, or `None` for all.
    pub pieces: Option<Color>,
    /// How many characters the text has.
    pub length: usize,
}

impl Grid {
    /// Whether most of a text stands in one run. Among random digits, no run stands out.
    pub(crate) fn shows(&self, text: &str) -> bool {
        let text: Vec<char> = super::guess::printed(text).chars().collect();
        let is_shown = |run: &[char]| {
            run.iter().any(|one| one.is_alphabetic())
                && self.letters.contains(&String::from_iter(run))
        };
        text.windows((text.len() * 2 / 3).max(5)).any(is_shown)
    }

    /// How a player uses it.
    pub fn rule(&self) -> String {
        let pieces = self.pieces.map_or("a piece".to_owned(), |color| format!("a {color} piece"));
        format!(
            "Read this card like a page, from the top left, but only the squares on which {pieces} \
            stands on the board. Stop after {}. Spaces are left out.",
            counted(self.length, "character")
        )
    }
}

/// Another character of the same kind, for a random number.
fn decoy(like: char, random: usize) -> char {
    let among = |kind: &str| kind.chars().nth(random % kind.chars().count());
    let of_range =
        |first: char, count: usize| char::from_u32(first as u32 + (random % count) as u32);
    let other = match like {
        '0'..='9' => of_range('0', 10),
        'A'..='Z' => among(COMMON),
        'Ѐ'..='Я' => of_range('А', 32),
        'Α'..='Ω' => among("ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ"),
        // A rare sign would stand out if the text's were the only ones.
        _ if random.is_multiple_of(3) => None,
        'À'..='ſ' => among("ÀÁÂÄÅÇÈÉÊÍŁÑÓÔÖØŠÚÜ"),
        _ if like.is_ascii() => among(".,?!-:'+=/@"),
        // Its neighbours in Unicode are of its script.
        _ => char::from_u32(like as u32 ^ (random % 32) as u32).filter(|other| {
            other.is_alphanumeric() == like.is_alphanumeric() && !other.is_control()
        }),
    };
    other.unwrap_or(like)
}

impl Card {
    /// A card on which all pieces count.
    pub fn new(text: &str) -> Card {
        Card { text: text.to_owned(), ..Card::default() }
    }

    /// Its characters for a board that is seen from `view`. Every cell that is not the text's holds a
    /// decoy of the text's own kind.
    ///
    /// # Errors
    ///
    /// If there is no text, the board is not 8×8, or it has fewer pieces than the text has characters.
    pub fn grid(&self, diagram: &Diagram, view: Color) -> Result<Grid, CardError> {
        if diagram.size() != Size::ORTHODOX {
            return Err(CardError::Size(diagram.size()));
        }
        let counts = |place: u8| {
            let piece = diagram.get(Square::from_number(place ^ view.pick(56, 7))).piece();
            piece.is_some_and(|piece| self.pieces.is_none_or(|color| color == piece.home()))
        };
        let pieces = (0..64).filter(|&place| counts(place)).count();
        let text: Vec<char> = super::guess::printed(&self.text).chars().collect();
        if text.is_empty() {
            return Err(CardError::NoText);
        } else if text.len() > pieces {
            return Err(CardError::TooFewPieces { characters: text.len(), pieces });
        }
        // Each printing gives the same card. Without the board, its decoys cannot confirm a guessed text.
        let seed = Blake2b512::new().chain_update(format!("{diagram} {}", self.text));
        let mut spelt = text.iter().copied();
        let cell = |place: u8| {
            let hash = seed.clone().chain_update([place]).finalize();
            let [like, random] =
                [0, 2].map(|at| usize::from(u16::from_be_bytes([hash[at], hash[at + 1]])));
            let own = counts(place).then(|| spelt.next()).flatten();
            own.unwrap_or_else(|| decoy(text[like % text.len()], random))
        };
        Ok(Grid { letters: (0..64).map(cell).collect(), pieces: self.pieces, length: text.len() })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_colours_pieces_spell_the_text_from_either_side() {
        let card = Card { pieces: Some(Color::White), ..Card::new("The key is under it") };
        let seen = |view| card.grid(&Diagram::start(), view).unwrap().letters;
        assert_eq!(&seen(Color::White)[48..63], "THEKEYISUNDERIT");
        assert_eq!(&seen(Color::Black)[..15], "THEKEYISUNDERIT");
    }

    #[test]
    fn every_cell_is_of_the_texts_kind_and_a_long_text_is_refused() {
        let letters =
            |text| Card::new(text).grid(&Diagram::start(), Color::White).map(|grid| grid.letters);
        assert!(letters("4711").unwrap().chars().all(|one| one.is_ascii_digit()));
        let russian: std::collections::BTreeSet<char> = letters("ключ").unwrap().chars().collect();
        assert!(russian.len() > 20 && russian.iter().all(|one| ('А'..='Я').contains(one)));
        let long = "x".repeat(33);
        assert_eq!(letters(&long), Err(CardError::TooFewPieces { characters: 33, pieces: 32 }));
    }
}
