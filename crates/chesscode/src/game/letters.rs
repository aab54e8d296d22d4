//! Moves as readers of other languages know them.

use crate::board::Role;

/// What stands for the pieces in moves that are shown or printed. Files always have English letters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[allow(missing_docs)]
pub enum MoveLetters {
    #[default]
    English,
    Figurines,
    German,
    French,
    Spanish,
    Dutch,
}

/// Whether a run of letters and digits has the shape of a piece's move, such as `Nbxd7`.
fn is_piece_move(word: &str) -> bool {
    matches!(word.as_bytes(), [b'A'..=b'Z', middle @ .., b'a'..=b'h', b'1'..=b'8']
        if middle.len() <= 3 && middle.iter().all(|c| b"abcdefgh12345678x".contains(c)))
}

impl MoveLetters {
    /// Every choice.
    pub const ALL: [MoveLetters; 6] = {
        use MoveLetters::{Dutch, English, Figurines, French, German, Spanish};
        [English, Figurines, German, French, Spanish, Dutch]
    };

    /// Its name for people.
    pub fn name(self) -> &'static str {
        ["English", "Figurines", "German", "French", "Spanish", "Dutch"][self as usize]
    }

    /// The signs of the king, queen, rook, bishop and knight.
    pub const fn signs(self) -> &'static str {
        ["KQRBN", "♔♕♖♗♘", "KDTLS", "RDTFC", "RDTAC", "KDTLP"][self as usize]
    }

    /// A text with its English moves in these letters. Its other words stay. So does the whole of a
    /// text that has moves in another language, since an `R` there may be a king.
    pub fn spell(self, text: &str) -> String {
        let sign = |letter: char| {
            let role = Role::from_letter(letter)?;
            self.signs().chars().nth(Role::DESCENDING.iter().position(|&other| other == role)?)
        };
        let (mut spelt, mut is_after_promotion) = (String::new(), false);
        for part in text.split_inclusive(|c: char| !c.is_alphanumeric()) {
            let word = part.trim_end_matches(|c: char| !c.is_alphanumeric());
            let is_piece = is_piece_move(word) || is_after_promotion && word.len() == 1;
            match part
                .chars()
                .next()
                .filter(|first| is_piece && first.is_ascii_uppercase())
                .map(sign)
            {
                Some(Some(sign)) => spelt += &format!("{sign}{}", &part[1..]),
                Some(None) => return text.to_owned(),
                None => spelt += part,
            }
            is_after_promotion = part.ends_with("8=") || part.ends_with("1=");
        }
        spelt
    }
}

#[cfg(test)]
mod tests {
    use super::MoveLetters::*;

    #[test]
    fn only_the_pieces_of_english_moves_change() {
        let text = "1.Nbxd7+ Kf8 (1... O-O) 2. bxa8=Q# But Black wins, or R1e2!";
        assert_eq!(
            German.spell(text),
            "1.Sbxd7+ Kf8 (1... O-O) 2. bxa8=D# But Black wins, or T1e2!"
        );
        assert_eq!(Figurines.spell("Qg8+ e1=N"), "♕g8+ e1=♘");
        assert_eq!(
            [French, Spanish, Dutch].map(|to| to.spell("Kg1 Bc4 Nf3")),
            ["Rg1 Fc4 Cf3", "Rg1 Ac4 Cf3", "Kg1 Lc4 Pf3"]
        );
        assert_eq!(French.spell("1. Rg1 Dh2"), "1. Rg1 Dh2");
    }
}
