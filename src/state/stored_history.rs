//! A tab's history as stored data, so that Undo outlives a reload.

use chesscode::{link::Parameters, sheet::Worksheet};

use super::{
    History, Lineage, Pairing, Step,
    history::{Entry, Way},
    sheet_change::SheetChange,
    stored_v1::{Record, Stored},
    worksheet,
};

const STEP: &str = "step";
const SHEET: &str = "sheet";
/// The steps before this line are undone, and those after it redone.
const NOW: &str = "now";

impl Step {
    /// Adds all that it has besides its work. Pictures are never stored, but their doubts are.
    pub(super) fn write_notes(&self, keys: &mut Parameters) {
        let doubts = self.review.doubts.iter().map(|(place, square)| format!("{place}:{square},"));
        keys.put("doubts", doubts.collect::<String>());
        keys.put("start", self.start);
        keys.put("lineage", self.lineage.map_or(String::new(), |lineage| lineage.to_string()));
    }

    pub(super) fn read_notes(&mut self, keys: &Parameters) {
        let get = |key| keys.get(key).unwrap_or_default();
        let doubt = |text: &str| {
            text.split_once(':')
                .and_then(|(place, square)| place.parse().ok().zip(square.parse().ok()))
        };
        self.review.doubts = get("doubts").split(',').filter_map(doubt).collect();
        self.start = get("start").parse().unwrap_or(0);
        self.lineage = Lineage::parse(get("lineage"));
    }
}

fn write(way: &Way) -> Record {
    match way {
        Way::Work(step) => {
            let mut keys = step.work.to_parameters();
            keys.put("pairs", step.pairing.word());
            step.write_notes(&mut keys);
            Record::new(STEP, &keys)
        }
        Way::Worksheet(change) => {
            let tasks = [&change.removed[..], &change.added].concat();
            let mut keys =
                worksheet::write(&Worksheet { tasks, ..change.head.clone().unwrap_or_default() });
            keys.put("place", change.place);
            keys.put("removed", change.removed.len());
            keys.put("head", u8::from(change.head.is_some()));
            Record::new(SHEET, &keys)
        }
    }
}

fn read(record: Record) -> Option<Entry> {
    let keys = record.keys();
    let number = |key| keys.get(key)?.parse::<usize>().ok();
    let way = match record.word() {
        STEP => {
            let mut step = Step::new(record.work().ok()?, Pairing::named(keys.get("pairs")?));
            step.read_notes(&keys);
            Way::Work(step.into())
        }
        SHEET => {
            let mut head = record.sheet().ok()?;
            let tasks = std::mem::take(&mut head.tasks);
            let (removed, added) = tasks.split_at_checked(number("removed")?)?;
            let head = (number("head")? == 1).then_some(head);
            let (removed, added) = (removed.to_vec(), added.to_vec());
            Way::Worksheet(SheetChange { place: number("place")?, removed, added, head }.into())
        }
        _ => return None,
    };
    Some(Entry { way, record: record.into() })
}

impl History {
    /// The nearest steps that fit so many bytes, and the very nearest in any case.
    pub fn stored(&self, mut room: usize) -> String {
        let mut nearest = |entries: &[Entry]| {
            let mut records = Vec::new();
            for entry in entries.iter().rev() {
                let record = entry.record.get_or_init(|| write(&entry.way));
                if record.size() > room && !records.is_empty() {
                    break;
                }
                room = room.saturating_sub(record.size());
                records.push(record.clone());
            }
            records
        };
        let (mut records, future) = (nearest(&self.past), nearest(&self.future));
        records.reverse();
        records.push(Record::new(NOW, &Parameters::default()));
        records.extend(future);
        Stored::of(records).to_string()
    }

    /// A step that cannot be read is passed over.
    pub(super) fn restore(&mut self, text: &str) {
        let mut records = Stored::parse(text).unwrap_or_default().records.into_iter();
        self.past =
            records.by_ref().take_while(|record| record.word() != NOW).filter_map(read).collect();
        self.future = records.rev().filter_map(read).collect();
    }

    /// The highest number that a thread of text has.
    pub(super) fn last_thread(&self) -> u32 {
        let thread = |entry: &Entry| match &entry.way {
            Way::Work(step) => step.lineage,
            Way::Worksheet(_) => None,
        };
        let lineages =
            self.past.iter().chain(&self.future).filter_map(thread).chain(self.now.lineage);
        lineages.map(|lineage| lineage.thread).max().unwrap_or(0)
    }
}
