//! What the letters of a variant's FEN mean. Each variant has its own, and so has each language.

use std::{fmt, str::FromStr};

use super::{Kind, Role, Suffix, dialect::Dialect};
use crate::wording::{excerpt, list};

/// A capital, and whether shogi's `+` stands before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Letter {
    pub is_promoted: bool,
    pub capital: char,
}

impl Letter {
    /// Its meaning in the fen2 syntax, or with a `+` in shogi.
    pub fn usual_meaning(self) -> Kind {
        let name = match self.capital {
            capital if !self.is_promoted => return Kind::id(capital, None),
            'P' => "tokin",
            'L' => "promotedlance",
            'N' => "promotedknight",
            'S' => "promotedsilver",
            'R' => return Kind::id('R', Some(Suffix::Cross)),
            capital => return Kind::id(capital, Some(Suffix::Plus)),
        };
        Kind::Named(name.into())
    }
}

impl fmt::Display for Letter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", if self.is_promoted { "+" } else { "" }, self.capital)
    }
}

/// The letters that mean something else than in the fen2 syntax.
///
/// It parses from a list such as `A=archbishop, C=chancellor`, or from the id of a [`Dialect`].
///
/// ```
/// use chesscode::notation::Notation;
///
/// let read = Notation::VARIANT.read("rnabqkbcnr/10/RNABQKBCNR w - - 0 1")?.document;
/// let document = read.with_letters(&"A=archbishop, C=chancellor".parse()?);
/// assert_eq!(Notation::FAIRY.write(&document)?, "rnb~bqkbr~nr/10/RNB~BQKBR~NR");
/// assert_eq!(Notation::VARIANT.write(&document)?, "rnabqkbcnr/10/RNABQKBCNR w - - 0 1");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Letters(Vec<(Letter, Kind)>);

/// Text that does not say what letters mean.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct LettersError(String);

impl Letters {
    /// Whether every letter has its usual meaning.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The kind that a letter of the alphabet means, in either case.
    pub fn kind(&self, letter: char) -> Option<Kind> {
        let capital = letter.to_ascii_uppercase();
        letter.is_ascii_alphabetic().then(|| self.meaning(Letter { is_promoted: false, capital }))
    }

    /// The kinds that the letters with a meaning of their own stand for.
    pub fn kinds(&self) -> impl Iterator<Item = &Kind> {
        self.0.iter().map(|(_, kind)| kind)
    }

    /// Whether these are a dialect's letters, to which the user may have added, or one of which is changed.
    pub(super) fn follow(&self, dialect: &Letters) -> bool {
        let shared = dialect.0.iter().filter(|item| self.0.contains(item)).count();
        2 * shared > dialect.0.len()
    }

    pub(super) fn meaning(&self, letter: Letter) -> Kind {
        let given = self.0.iter().find(|(other, _)| *other == letter);
        given.map_or_else(|| letter.usual_meaning(), |(_, kind)| kind.clone())
    }

    /// What each capital means in a move, if these letters are a language's: some are given, and all are chess men.
    pub(crate) fn roles(&self) -> Option<Vec<(char, Role)>> {
        let role =
            |kind: &Kind| Role::ALL.into_iter().find(|role| *kind == Kind::id(role.letter(), None));
        let meant =
            |capital| Some((capital, role(&self.meaning(Letter { is_promoted: false, capital }))?));
        let is_language = !self.is_empty() && self.0.iter().all(|(_, kind)| role(kind).is_some());
        is_language.then(|| ('A'..='Z').filter_map(meant).collect())
    }

    /// The letter that means this kind, if one does.
    pub(crate) fn letter(&self, kind: &Kind) -> Option<Letter> {
        let given = self.0.iter().map(|(letter, _)| *letter);
        let own = if let Kind::Id(capital, _) = *kind { capital..=capital } else { 'L'..='S' };
        let usual = own
            .flat_map(|capital| [false, true].map(|is_promoted| Letter { is_promoted, capital }));
        given.chain(usual).find(|&letter| self.meaning(letter) == *kind)
    }

    /// The letter of a kind as a FEN has it for White, such as `A` or `+P`.
    pub fn spelling(&self, kind: &Kind) -> Option<String> {
        Some(self.letter(kind)?.to_string())
    }

    /// The meanings that nothing here knows, which may be misspelt.
    pub(crate) fn strange_names(&self) -> impl Iterator<Item = String> {
        let is_known = |kind: &&Kind| {
            !matches!(kind, Kind::Named(_))
                || Kind::of_shogi().chain(Kind::of_problems()).any(|other| other == **kind)
        };
        self.0.iter().map(|(_, kind)| kind).filter(move |kind| !is_known(kind)).map(Kind::root)
    }

    pub(super) fn unpromoted(&self, kind: &Kind) -> Kind {
        let plain = |letter| self.meaning(Letter { is_promoted: false, ..letter });
        self.letter(kind).map_or_else(|| kind.clone(), plain)
    }
}

fn item(text: &str) -> Option<(Letter, Kind)> {
    let (letter, name) = text.split_once(['=', ':'])?;
    let (letter, name) = (letter.trim(), name.trim());
    let capital: char = letter
        .strip_prefix('+')
        .unwrap_or(letter)
        .parse()
        .ok()
        .filter(char::is_ascii_alphabetic)?;
    let kind = Kind::known(name).or_else(|| Kind::parse(&name.replace([' ', '-'], "")))?;
    Some((
        Letter { is_promoted: letter.starts_with('+'), capital: capital.to_ascii_uppercase() },
        kind,
    ))
}

impl FromStr for Letters {
    type Err = LettersError;

    fn from_str(text: &str) -> Result<Letters, LettersError> {
        if let Some(dialect) =
            Dialect::all().find(|dialect| dialect.id().eq_ignore_ascii_case(text.trim()))
        {
            return Ok(dialect.letters());
        }
        let mut letters: Vec<(Letter, Kind)> = Vec::new();
        for text in text.split([',', ';', '\n']).map(str::trim).filter(|text| !text.is_empty()) {
            let (letter, kind) = item(text).ok_or_else(|| {
                let ids = list(Dialect::all().map(Dialect::id));
                LettersError(format!(
                    "“{}” is not a letter and a piece, like A=archbishop, nor one of {ids}",
                    excerpt(text)
                ))
            })?;
            if letters.iter().any(|(other, _)| *other == letter) {
                return Err(LettersError(format!("{letter} is given two meanings")));
            }
            letters.push((letter, kind));
        }
        Ok(Letters(letters))
    }
}

impl fmt::Display for Letters {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let items: Vec<_> =
            self.0.iter().map(|(letter, kind)| format!("{letter}={}", kind.root())).collect();
        f.write_str(&items.join(","))
    }
}

#[cfg(feature = "serde")]
crate::coding::serde_as_text!(Letters);

impl Dialect {
    /// What its letters mean.
    pub fn letters(self) -> Letters {
        Letters(self.meanings().split(',').filter_map(item).collect())
    }
}
