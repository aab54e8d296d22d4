//! Stored data, version 1: a header line, then one record a line, each a word and a query.
//!
//! Records stay as text until they are needed. So a long list opens at once, a damaged record harms
//! no other, and one that a later version wrote is written back as it was.

use std::{collections::HashSet, fmt};

use chesscode::{
    link::{Link, Parameters},
    sheet::Worksheet,
    wording::excerpt,
};

use super::{Settings, Work, worksheet};

const HEADER: &str = chesscode::import::SAVED_LIST;
const WORK: &str = "work";
const DIAGRAM: &str = "diagram";
const WORKSHEET: &str = "worksheet";
const SETTINGS: &str = "settings";
const TAB: &str = "tab";

/// One line.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Record(String);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Stored {
    pub records: Vec<Record>,
    /// Whether the closing line was missing. The line before it, which may be cut too, is left out.
    pub is_cut_short: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StoredError {
    #[error("it does not start with “{HEADER}”")]
    Foreign,
    #[error("it is version {0}, which needs a newer Chesscode Studio")]
    Version(String),
    #[error("{0}")]
    Record(String),
    #[error("its last line is missing, so it was cut short")]
    CutShort,
}

impl Record {
    pub(super) fn new(word: &str, keys: &Parameters) -> Record {
        Record(format!("{word} {keys}"))
    }

    fn of(word: &str, work: &Work, name: &str) -> Record {
        let mut keys = work.to_parameters();
        keys.put("name", name);
        Record::new(word, &keys)
    }

    pub(super) fn word(&self) -> &str {
        self.parts().0
    }

    pub(super) fn keys(&self) -> Parameters {
        Parameters::parse(self.parts().1)
    }

    /// In bytes.
    pub(super) fn size(&self) -> usize {
        self.0.len()
    }

    pub fn diagram(work: &Work, name: &str) -> Record {
        Record::of(DIAGRAM, work, name)
    }

    pub fn worksheet(sheet: &Worksheet, name: &str) -> Record {
        let mut parameters = worksheet::write(sheet);
        parameters.put("name", name);
        Record::new(WORKSHEET, &parameters)
    }

    pub fn sheet(&self) -> Result<Worksheet, StoredError> {
        worksheet::read(self.parts().1).map_err(StoredError::Record)
    }

    pub fn is_worksheet(&self) -> bool {
        self.parts().0 == WORKSHEET
    }

    /// Whether the list of saved things shows it.
    pub fn is_listed(&self) -> bool {
        self.is_diagram() || self.is_worksheet()
    }

    fn parts(&self) -> (&str, &str) {
        self.0.split_once(' ').unwrap_or((&self.0, ""))
    }

    pub fn is_diagram(&self) -> bool {
        self.parts().0 == DIAGRAM
    }

    pub fn name(&self) -> String {
        let pair =
            self.parts().1.rsplit('&').find(|pair| pair.starts_with("name=")).unwrap_or_default();
        Parameters::parse(pair).get("name").unwrap_or_default().to_owned()
    }

    /// Its keys but the name, by which two diagrams are the same.
    pub fn content(&self) -> String {
        self.parts()
            .1
            .split('&')
            .filter(|pair| !pair.starts_with("name="))
            .collect::<Vec<_>>()
            .join("&")
    }

    /// The same work as a diagram of this name.
    pub fn named(&self, name: &str) -> Record {
        let mut parameters = Parameters::default();
        parameters.put("name", name);
        let word = if self.is_worksheet() { WORKSHEET } else { DIAGRAM };
        Record(format!("{word} {}&{parameters}", self.content()))
    }

    pub fn work(&self) -> Result<Work, StoredError> {
        let parameters = self.keys();
        let mut work = Work::from(
            Link::from_parameters(&parameters)
                .map_err(|error| StoredError::Record(error.to_string()))?,
        );
        work.boards.select(
            parameters
                .get("at")
                .and_then(|at| at.parse::<usize>().ok()?.checked_sub(1))
                .unwrap_or(0),
        );
        Ok(work)
    }
}

impl Stored {
    pub fn of(records: Vec<Record>) -> Stored {
        Stored { records, is_cut_short: false }
    }

    pub fn parse(text: &str) -> Result<Stored, StoredError> {
        let mut lines = text
            .trim_start_matches('\u{feff}')
            .lines()
            .map(str::trim)
            .filter(|line| !line.is_empty());
        match lines
            .next()
            .and_then(|line| line.strip_prefix(HEADER))
            .ok_or(StoredError::Foreign)?
            .trim()
        {
            "1" => {}
            version => return Err(StoredError::Version(excerpt(version))),
        }
        let mut lines: Vec<&str> = lines.collect();
        let is_cut_short = lines.last() != Some(&"end");
        if is_cut_short && !text.ends_with('\n') {
            lines.pop();
        }
        // Lists that were joined have further headers and ends.
        lines.retain(|line| *line != "end" && !line.starts_with(HEADER));
        Ok(Stored {
            records: lines.into_iter().map(|line| Record(line.to_owned())).collect(),
            is_cut_short,
        })
    }

    fn last(&self, word: &str) -> Option<&Record> {
        self.records.iter().rfind(|record| record.parts().0 == word)
    }

    pub fn work_record(&self) -> Option<&Record> {
        self.last(WORK)
    }

    /// The work in hand, if there is any and the data is whole.
    pub fn work(&self) -> Result<Option<Work>, StoredError> {
        if self.is_cut_short {
            Err(StoredError::CutShort)
        } else {
            self.work_record().map(Record::work).transpose()
        }
    }

    pub fn settings(&self) -> Settings {
        Settings::read(&Parameters::parse(
            self.last(SETTINGS).map_or("", |record| record.parts().1),
        ))
    }

    /// Its records as a list of saved diagrams takes them: the work in hand as one more, and no settings.
    pub fn into_saved(self) -> impl Iterator<Item = Record> {
        let kept =
            self.records.into_iter().filter(|record| ![SETTINGS, TAB].contains(&record.word()));
        kept.map(
            |record| if record.parts().0 == WORK { record.named("Work in hand") } else { record },
        )
    }

    /// The tab that wrote it, if it says so.
    pub fn tab(&self) -> Option<String> {
        Some(self.last(TAB)?.keys().get("id")?.to_owned())
    }

    /// The same, as this tab's.
    pub fn signed(mut self, tab: &str) -> Stored {
        let mut keys = Parameters::default();
        keys.put("id", tab);
        self.records.retain(|record| record.word() != TAB);
        self.records.push(Record::new(TAB, &keys));
        self
    }

    /// The same with other work and settings. Every other record stays.
    pub fn with(&self, work: &Work, settings: &Settings) -> Stored {
        let own = [Record::of(WORK, work, ""), Record::new(SETTINGS, &settings.to_parameters())];
        let others =
            self.records.iter().filter(|record| ![WORK, SETTINGS].contains(&record.parts().0));
        Stored::of(own.into_iter().chain(others.cloned()).collect())
    }
}

/// Those of some records that a list lacks, to add to it. A name that is taken gets a number, and
/// a diagram is the same as one that got its number that way.
pub fn additions(list: &[Record], offered: Vec<Record>) -> Vec<Record> {
    let stem = |name: &str| {
        let numbered = name.strip_suffix(')').and_then(|name| name.rsplit_once(" ("));
        numbered
            .filter(|(_, number)| number.parse::<u32>().is_ok())
            .map_or(name, |(stem, _)| stem)
            .to_owned()
    };
    let mut names: HashSet<_> = list.iter().map(Record::name).collect();
    let mut known: HashSet<_> =
        list.iter().map(|record| record.content() + &stem(&record.name())).collect();
    let add = |record: Record| {
        let name = record.name();
        if !known.insert(record.content() + &stem(&name)) {
            return None;
        } else if !record.is_listed() || names.insert(name.clone()) {
            return Some(record);
        }
        (2..)
            .map(|number| format!("{name} ({number})"))
            .find(|name| names.insert(name.clone()))
            .map(|name| record.named(&name))
    };
    offered.into_iter().filter_map(add).collect()
}

impl fmt::Display for Stored {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{HEADER} 1")?;
        self.records.iter().try_for_each(|record| writeln!(f, "{}", record.0))?;
        writeln!(f, "end")
    }
}

#[cfg(all(test, not(target_family = "wasm")))]
mod tests {
    use chesscode::{board::Color, message::Scheme, notation::Notation};
    use proptest::prelude::*;

    use super::*;
    use crate::state::Pairing;

    /// Written by version 1. It must open whole for ever.
    const FIXTURE: &str = include_str!("../../tests/data/stored-1.txt");

    #[test]
    fn version_1_opens_whole() {
        let stored = Stored::parse(FIXTURE).unwrap();
        let (work, settings) = (stored.work().unwrap().unwrap(), stored.settings());
        let [first, second] = work.boards.all() else { panic!("two boards") };
        let epd: Notation = "epd-counters".parse().unwrap();
        assert_eq!(
            epd.write(first).unwrap(),
            "r3k2r/8/8/8/3pP3/8/8/R3K2R b Kq e3 bm dxe3; id \"a; b\"; hmvc 3; fmvn 20;"
        );
        assert_eq!((first.marks.len(), first.caption.as_str()), (2, "Zug & 王"));
        assert_eq!(Notation::FAIRY.write(second).unwrap(), "*<c(wknight-bqueen)/B~2");
        assert_eq!(
            (work.boards.place(), work.puzzle, work.style.square, work.style.view_of(first)),
            (1, true, 33, Color::Black)
        );
        assert_eq!(
            (settings.pairing, settings.scheme, settings.variants.len()),
            (Pairing::Rotate, Some(Scheme::Dense), 1)
        );
        let diagram = &stored.records[2];
        assert_eq!(diagram.name(), "Lesson 1: a&b");
        assert_eq!(Record::diagram(&diagram.work().unwrap(), &diagram.name()), *diagram);
        assert_eq!(stored.with(&work, &settings).to_string(), FIXTURE);
    }

    #[test]
    fn classic_lasts_only_if_it_was_chosen() {
        let old = Stored::parse(&FIXTURE.replace("scheme=dense", "scheme=classic")).unwrap();
        assert_eq!(old.settings().scheme, None);
        for scheme in [None, Some(Scheme::Classic), Some(Scheme::Game)] {
            let settings = Settings { scheme, ..old.settings() };
            let text = old.clone().with(&Work::default(), &settings).to_string();
            assert_eq!(Stored::parse(&text).unwrap().settings(), settings);
        }
    }

    #[test]
    fn damage_is_named() {
        let work = |text: &str| Stored::parse(text)?.work();
        assert_eq!(work("{}"), Err(StoredError::Foreign));
        assert_eq!(work("chesscode-studio 2\nend"), Err(StoredError::Version("2".to_owned())));
        assert!(
            work(&FIXTURE.replace("r3k2r", "r4k2r"))
                .unwrap_err()
                .to_string()
                .contains("parameter f: rank 8")
        );
        for length in (0..FIXTURE.len() - 1).filter(|&length| FIXTURE.is_char_boundary(length)) {
            assert!(work(&FIXTURE[..length]).is_err(), "{length}");
        }
    }

    #[test]
    fn what_a_later_version_wrote_does_no_harm_and_is_kept() {
        let later = FIXTURE
            .replace("scheme=dense", "scheme=dense-2")
            .replace("gap-counters", "gap-2,gap-counters")
            .replace("\nend", "\nsheet a=1\nend");
        let stored = Stored::parse(&later).unwrap();
        let settings = stored.settings();
        assert_eq!(
            (settings.scheme, settings.pairing, &settings.variants[..]),
            (None, Pairing::Rotate, &[Notation::GAP_COUNTERS][..])
        );
        assert!(
            stored
                .with(&stored.work().unwrap().unwrap(), &settings)
                .to_string()
                .ends_with("\nsheet a=1\nend\n")
        );
    }

    #[test]
    fn adding_the_same_diagrams_again_adds_nothing() {
        let record = |board: &str| Record(format!("diagram v=1&n=1&f={board}&name=A"));
        let mut list = vec![record("K")];
        list.extend(additions(&list, vec![record("K"), record("Q"), record("Q")]));
        assert_eq!(list.iter().map(Record::name).collect::<Vec<_>>(), ["A", "A (2)"]);
        assert_eq!(additions(&list, vec![record("Q"), record("K")]), []);
    }

    proptest! {
        #[test]
        fn what_opens_is_stored_again_unchanged(at in 0..FIXTURE.len(), noise in "[ -~]{0,3}") {
            let again = |text: &str| {
                let stored = Stored::parse(text).ok()?;
                Some(stored.with(&stored.work().ok()??, &stored.settings()).to_string())
            };
            if let Some(text) = again(&format!("{}{noise}{}", &FIXTURE[..at], &FIXTURE[at + 1..])) {
                prop_assert_eq!(again(&text), Some(text));
            }
        }
    }
}
