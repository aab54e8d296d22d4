//! The problemists' pieces, with Popeye's codes for them.

use std::sync::LazyLock;

use super::{Figure, Kind, Language, Rotation};

/// A line has the English, German and French code and the piece's title. Its name is the title without
/// spaces and hyphens, unless another follows a `=`: the catalogue's, or one that the catalogue leaves free.
const TABLE: &str = include_str!("../../assets/problem-pieces.txt");
/// A hunter moves forwards as one piece and backwards as another. Their English codes follow this in its name.
const HUNTER: &str = "hunter_";

/// The English codes of the pieces that everybody draws upside down, each with its picture's letter.
pub(crate) const UPSIDE_DOWN: [(&str, char); 4] =
    [("G", 'Q'), ("N", 'N'), ("RH", 'R'), ("BH", 'B')];

struct Row {
    codes: [&'static str; 3],
    title: &'static str,
    kind: Kind,
}

fn row(line: &'static str) -> Option<Row> {
    let mut words = line.splitn(4, ' ');
    let (codes, rest) = ([words.next()?, words.next()?, words.next()?], words.next()?);
    let (title, name) = rest.split_once('=').unwrap_or((rest, rest));
    Some(Row { codes, title, kind: Kind::parse(&name.replace([' ', '-'], ""))? })
}

static ROWS: LazyLock<Vec<Row>> = LazyLock::new(|| TABLE.lines().filter_map(row).collect());

fn by_code(code: &str, language: Language) -> Option<&'static Row> {
    ROWS.iter().find(|row| row.codes[language as usize].eq_ignore_ascii_case(code))
}

impl Kind {
    /// The problemists' pieces that are not among [`Kind::built_in`], the grasshopper first.
    /// They are drawn as orthodox pieces turned.
    pub fn of_problems() -> impl Iterator<Item = Kind> {
        ROWS.iter().map(|row| row.kind.clone()).filter(|kind| matches!(kind, Kind::Named(_)))
    }

    /// The piece with this code of Popeye's, in any letter case: `G`, `LI`, or a hunter's `R/B`.
    pub fn from_code(code: &str, language: Language) -> Option<Kind> {
        let Some((forth, back)) = code.split_once('/') else {
            return Some(by_code(code, language)?.kind.clone());
        };
        let [forth, back] = [by_code(forth, language)?, by_code(back, language)?];
        Kind::parse(&format!("{HUNTER}{}_{}", forth.codes[0], back.codes[0]))
    }

    /// Its row, or a hunter's two.
    fn rows(&self) -> Option<Vec<&'static Row>> {
        if let Kind::Named(name) = self
            && let Some((forth, back)) =
                name.strip_prefix(HUNTER).and_then(|rest| rest.split_once('_'))
        {
            return [forth, back].iter().map(|code| by_code(code, Language::English)).collect();
        }
        Some(vec![ROWS.iter().find(|row| row.kind == *self)?])
    }

    /// Popeye's code for it.
    pub fn code(&self, language: Language) -> Option<String> {
        let codes: Vec<_> = self.rows()?.iter().map(|row| row.codes[language as usize]).collect();
        Some(codes.join("/"))
    }

    /// What problemists call it, such as `princess` for the archbishop.
    pub fn problem_title(&self) -> Option<String> {
        Some(match self.rows()?[..] {
            [forth, back] => format!("{}/{} hunter", forth.title, back.title),
            ref rows => rows[0].title.to_owned(),
        })
    }
}

impl Figure {
    /// What a problemist takes it for, if anything: a queen upside down is a grasshopper.
    pub(crate) fn problem_kind(&self) -> Option<Kind> {
        if self.rotation == Rotation::default() {
            return Some(self.kind.clone());
        }
        let is_it = |&&(_, letter): &&(&str, char)| {
            self.rotation == Rotation::steps(4) && self.kind == Kind::id(letter, None)
        };
        let (code, _) = UPSIDE_DOWN.iter().find(is_it)?;
        Kind::from_code(code, Language::English)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_code_names_one_piece_in_each_language() {
        assert_eq!(ROWS.len(), TABLE.lines().count());
        for row in ROWS.iter() {
            for &language in Language::ALL {
                let code = row.kind.code(language).unwrap();
                assert_eq!(code, row.codes[language as usize]);
                assert_eq!(Kind::from_code(&code, language).as_ref(), Some(&row.kind), "{code}");
            }
        }
    }

    #[test]
    fn only_pieces_that_move_alike_share_a_kind_with_the_catalogue() {
        let shared = ROWS.iter().filter(|row| row.kind.entry().is_some()).map(|row| row.codes[0]);
        assert_eq!(
            shared.collect::<Vec<_>>().join(" "),
            "K Q R B S P N CA Z AM EM PR FE WE AL DA GN"
        );
    }
}
