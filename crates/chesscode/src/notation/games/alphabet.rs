//! The letters of the pieces in a game's moves, and the move that a word names.

use crate::{
    board::{Letters, Man, Role},
    chess::{Move, NoMove, Play},
    game::MoveLetters,
};

/// The letters of the king, queen, rook, bishop and knight.
const ENGLISH: (&str, &str) = ("English", MoveLetters::English.signs());
const OTHERS: [(&str, &str); 5] = [
    ("German", MoveLetters::German.signs()),
    ("French", MoveLetters::French.signs()),
    ("Spanish or Italian", MoveLetters::Spanish.signs()),
    ("Dutch", MoveLetters::Dutch.signs()),
    ("problemists’", "KQRBS"),
];
const ROLES: [Role; 6] =
    [Role::King, Role::Queen, Role::Rook, Role::Bishop, Role::Knight, Role::Pawn];

/// What letter case tells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Case {
    /// A capital is a piece, and a small letter a file.
    Exact,
    /// It decides only where a word could be two moves.
    Careless,
    /// Nothing.
    Any,
}

#[derive(Clone, Debug)]
pub(super) struct Alphabet {
    /// None if the user has named it.
    name: Option<&'static str>,
    roles: Vec<(char, Role)>,
    case: Case,
}

impl Alphabet {
    fn of((name, letters): (&'static str, &str), case: Case) -> Alphabet {
        Alphabet { name: Some(name), roles: letters.chars().zip(ROLES).collect(), case }
    }

    /// The groups of alphabets to try, the likeliest first. `loose` is for those that are not exact.
    pub fn groups(letters: &Letters, loose: Case) -> impl Iterator<Item = Vec<Alphabet>> {
        let named = letters.roles();
        let group = move |(is_english, case)| match &named {
            Some(roles) if is_english => vec![Alphabet { name: None, roles: roles.clone(), case }],
            Some(_) => Vec::new(),
            // In Dutch, P is the knight. So a pawn's P is believed only after that has been tried.
            None if is_english && case != Case::Exact => {
                vec![Alphabet::of((ENGLISH.0, "KQRBNP"), case)]
            }
            None if is_english => vec![Alphabet::of(ENGLISH, case)],
            None => OTHERS.map(|language| Alphabet::of(language, case)).to_vec(),
        };
        [(true, Case::Exact), (false, Case::Exact), (true, loose), (false, loose)]
            .into_iter()
            .map(group)
    }

    pub fn name(&self) -> &'static str {
        self.name.unwrap_or("the given")
    }

    /// Whether it is English, or the user's choice.
    pub fn is_usual(&self) -> bool {
        self.name.is_none_or(|name| name == ENGLISH.0)
    }

    /// What had to be guessed, if moves were read in it.
    pub fn guess(&self) -> Option<String> {
        let case = if self.case == Case::Exact { "" } else { ", in either case" };
        (!self.is_usual() || !case.is_empty())
            .then(|| format!("read the moves in {} letters{case}", self.name()))
    }

    fn role(&self, capital: char) -> Option<Role> {
        self.roles.iter().find(|(letter, _)| *letter == capital).map(|&(_, role)| role)
    }

    /// Whether a word's piece has a letter in it.
    pub fn spells(&self, word: &str) -> bool {
        let known = |c: char| match self.case {
            Case::Exact if c > 'h' => !c.is_ascii() || !word.contains(|c: char| c.is_ascii_digit()),
            Case::Exact => !c.is_ascii_uppercase() || self.role(c).is_some(),
            _ => {
                !c.is_ascii_alphabetic()
                    || c.to_ascii_lowercase() <= 'h'
                    || self.role(c.to_ascii_uppercase()).is_some()
            }
        };
        word.chars().take(1).all(|c| "OoZ".contains(c) || known(c))
    }

    /// A word as English SAN or UCI.
    fn in_english(&self, word: &str) -> Option<String> {
        let mut plain = String::new();
        for c in word.chars().filter(|&c| !"-:x*=()/".contains(c)) {
            match (Man::from_figurine(c).map(|man| man.role), c) {
                (_, '0' | 'o' | 'O') => plain += if plain.is_empty() { "O" } else { "-O" },
                (None, 'a'..='z' | '1'..='8') => plain.push(c),
                (role, _) => {
                    let role = role.or_else(|| self.role(c))?;
                    plain.extend((role != Role::Pawn).then(|| role.letter()));
                }
            }
        }
        if let Some(promotion) =
            plain.chars().last().filter(|&last| last != 'O' && last.is_ascii_alphabetic())
        {
            plain.pop();
            plain.extend(['=', promotion.to_ascii_uppercase()]);
        }
        Some(plain)
    }

    fn find_exactly(&self, play: &Play, word: &str) -> Result<Move, NoMove> {
        let is_standard = word.chars().all(|c| {
            !c.is_ascii_uppercase()
                || c == 'O'
                || self.role(c).is_some_and(|role| role.letter() == c)
        });
        match is_standard.then(|| play.try_find(word)) {
            Some(found) if found != Err(NoMove::Illegal) => found,
            _ => play.try_find(&self.in_english(word).ok_or(NoMove::Illegal)?),
        }
    }

    /// The legal move that a word names: SAN or UCI, with figurines, zeros for castling, or long.
    pub fn find(&self, play: &Play, word: &str) -> Result<Move, NoMove> {
        if self.case == Case::Exact || !word.is_ascii() {
            return self.find_exactly(play, word);
        }
        let mut small = word.to_ascii_lowercase();
        if let Some(found) = play.find_uci(&small) {
            return Ok(found);
        }
        let last = small.len().saturating_sub(1);
        small[last..].make_ascii_uppercase();
        let mut capital = small.clone();
        capital[..last.min(1)].make_ascii_uppercase();
        match [small, capital].map(|word| self.find_exactly(play, &word)) {
            [Ok(one), Ok(other)] if one != other && self.case == Case::Any => {
                Err(NoMove::Ambiguous)
            }
            [Ok(one), Ok(other)] if one != other => self.find_exactly(play, word),
            [by_pawn, by_piece] => by_pawn.or(by_piece),
        }
    }
}
