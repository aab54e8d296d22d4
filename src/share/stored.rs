//! The stored form: a header line, then one record a line, each a word and a query.

use std::fmt;

use super::Work;
use crate::{
    editor::Pairing,
    image_query::{QueryError, parameters::Parameters},
    message::Scheme,
    notation::Notation,
    phrase::excerpt,
};

const HEADER: &str = "chesscode-studio";

/// Choices that are no part of the diagram.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Settings {
    pub pairing: Pairing,
    pub scheme: Scheme,
    /// The notations whose switch is on.
    pub variants: Vec<Notation>,
    /// The address of an image service, or empty for the default.
    pub service: String,
}

/// A named diagram.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Saved {
    pub name: String,
    pub work: Work,
}

/// The work in hand, the saved diagrams, or both.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Stored {
    pub work: Option<Work>,
    pub settings: Option<Settings>,
    pub diagrams: Vec<Saved>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum StoredError {
    #[error("it does not start with “{HEADER}”")]
    Foreign,
    #[error("it is version {0}, which needs a newer Chesscode Studio")]
    Version(String),
    #[error("line {line}: {cause}")]
    Record { line: usize, cause: String },
    #[error("its last line is missing, so it was cut short")]
    CutShort,
}

const PAIRINGS: [(&str, Pairing); 3] =
    [("off", Pairing::Off), ("mirror", Pairing::Mirror), ("rotate", Pairing::Rotate)];

impl Settings {
    fn from_parameters(parameters: &Parameters) -> Result<Settings, QueryError> {
        let notations = |text: &str| {
            text.split(',').map(|id| id.parse::<Notation>().map_err(|e| e.to_string())).collect()
        };
        Ok(Settings {
            pairing: parameters.choice("pairs", &PAIRINGS)?.unwrap_or_default(),
            scheme: parameters.parsed("scheme")?.unwrap_or_default(),
            variants: parameters.read("variants", notations)?.unwrap_or_default(),
            service: parameters.get("service").unwrap_or_default().to_owned(),
        })
    }

    fn to_parameters(&self) -> Parameters {
        let mut parameters = Parameters::default();
        parameters.put("pairs", PAIRINGS[self.pairing as usize].0);
        parameters.put("scheme", self.scheme);
        parameters.put(
            "variants",
            self.variants.iter().map(|variant| variant.id()).collect::<Vec<_>>().join(","),
        );
        parameters.put("service", &self.service);
        parameters
    }
}

impl Stored {
    pub fn parse(text: &str) -> Result<Stored, StoredError> {
        let mut lines = text
            .trim_start_matches('\u{feff}')
            .lines()
            .map(str::trim)
            .zip(1..)
            .filter(|(line, _)| !line.is_empty());
        match lines
            .next()
            .and_then(|(line, _)| line.strip_prefix(HEADER))
            .ok_or(StoredError::Foreign)?
            .trim()
        {
            "1" => {}
            version => return Err(StoredError::Version(excerpt(version))),
        }
        let (mut stored, mut is_closed) = (Stored::default(), false);
        for (text, line) in lines {
            let (word, query) = text.split_once(' ').unwrap_or((text, ""));
            is_closed = word == "end";
            stored
                .add(word, &Parameters::parse(query))
                .map_err(|cause| StoredError::Record { line, cause })?;
        }
        if is_closed { Ok(stored) } else { Err(StoredError::CutShort) }
    }

    fn add(&mut self, word: &str, parameters: &Parameters) -> Result<(), String> {
        let work = || {
            let mut work = Work::from_parameters(parameters)?;
            work.boards.select(parameters.number("at", 1, 64)?.unwrap_or(1) as usize - 1);
            Ok(work)
        };
        let name = || parameters.get("name").unwrap_or_default().to_owned();
        match word {
            "work" => work().map(|work| self.work = Some(work)),
            "diagram" => work().map(|work| self.diagrams.push(Saved { name: name(), work })),
            "settings" => {
                Settings::from_parameters(parameters).map(|settings| self.settings = Some(settings))
            }
            "end" | HEADER => Ok(()),
            _ => return Err(format!("“{}” is no kind of record", excerpt(word))),
        }
        .map_err(|error: QueryError| error.to_string())
    }
}

impl fmt::Display for Stored {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let record = |work: &Work, name: &str| {
            let mut parameters = work.to_parameters();
            parameters.put_if(work.boards.place() > 0, "at", work.boards.place() + 1);
            parameters.put("name", name);
            parameters
        };
        writeln!(f, "{HEADER} 1")?;
        self.work.iter().try_for_each(|work| writeln!(f, "work {}", record(work, "")))?;
        self.settings
            .iter()
            .try_for_each(|settings| writeln!(f, "settings {}", settings.to_parameters()))?;
        self.diagrams
            .iter()
            .try_for_each(|saved| writeln!(f, "diagram {}", record(&saved.work, &saved.name)))?;
        writeln!(f, "end")
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::board::Color;

    /// Written by version 1. It must open whole for ever.
    const FIXTURE: &str = include_str!("../../tests/data/stored-1.txt");

    #[test]
    fn version_1_opens_whole() {
        let stored = Stored::parse(FIXTURE).unwrap();
        let work = stored.work.as_ref().unwrap();
        let [first, second] = work.boards.all() else { panic!("two boards") };
        let epd: Notation = "epd-counters".parse().unwrap();
        assert_eq!(
            epd.write(first).unwrap(),
            "r3k2r/8/8/8/3pP3/8/8/R3K2R b Kq e3 bm dxe3; id \"a; b\"; hmvc 3; fmvn 20;"
        );
        assert_eq!((first.marks.len(), first.caption.as_str()), (2, "Zug & 王"));
        assert_eq!(Notation::FAIRY.write(second).unwrap(), "*<c(wknight-bqueen)/B~2");
        assert_eq!(
            (work.boards.place(), work.puzzle, work.style.square, work.style.view),
            (1, true, 33, Color::Black)
        );
        let settings = stored.settings.as_ref().unwrap();
        assert_eq!(
            (settings.pairing, settings.scheme, settings.variants.len()),
            (Pairing::Rotate, Scheme::Dense, 1)
        );
        assert_eq!(stored.diagrams[0].name, "Lesson 1: a&b");
        assert_eq!(stored.to_string(), FIXTURE);
    }

    #[test]
    fn damage_is_named() {
        assert_eq!(Stored::parse("{}"), Err(StoredError::Foreign));
        assert_eq!(
            Stored::parse("chesscode-studio 2\nend"),
            Err(StoredError::Version("2".to_owned()))
        );
        assert!(
            Stored::parse(&FIXTURE.replace("r3k2r", "r4k2r"))
                .unwrap_err()
                .to_string()
                .contains("line 2: parameter f: rank 8")
        );
        for length in (0..FIXTURE.len() - 1).filter(|&length| FIXTURE.is_char_boundary(length)) {
            assert!(Stored::parse(&FIXTURE[..length]).is_err(), "{length}");
        }
    }

    proptest! {
        #[test]
        fn what_opens_is_stored_again_unchanged(at in 0..FIXTURE.len(), noise in "[ -~]{0,3}") {
            if let Ok(stored) = Stored::parse(&format!("{}{noise}{}", &FIXTURE[..at], &FIXTURE[at + 1..])) {
                let text = stored.to_string();
                prop_assert_eq!(Stored::parse(&text).unwrap().to_string(), text);
            }
        }
    }
}
