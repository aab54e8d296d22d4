//! What a two-way field shows: its user's raw text, until the document changes from elsewhere.

use chesscode::link::Parameters;

/// Counts the changes to the document.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Revision(u32);

impl Revision {
    pub fn next(self) -> Revision {
        Revision(self.0.wrapping_add(1))
    }
}

/// Text as it was typed, with what came of reading it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft<T> {
    pub text: String,
    pub outcome: T,
    /// The revision just after the text took effect, or failed to.
    pub revision: Revision,
}

impl<T> Draft<T> {
    pub fn is_current(&self, revision: Revision) -> bool {
        self.revision == revision
    }
}

/// Text that fields have refused, such as a story that is too long. It outlives the field, and a reload.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Refusals(Vec<[String; 4]>);

/// The field's label, the value that it was typed over, the text, and why that was refused.
const KEYS: [&str; 4] = ["field", "over", "typed", "why"];

impl Refusals {
    /// The text and the reason, while the field has the value that it had then.
    pub fn of(&self, label: &str, value: &str) -> Option<(String, String)> {
        let [.., text, why] =
            self.0.iter().find(|[field, over, ..]| field == label && over == value)?;
        Some((text.clone(), why.clone()))
    }

    /// Keeps a field's text if it was refused, in place of any earlier one.
    pub fn note(&mut self, label: &str, value: &str, text: &str, why: Option<&String>) {
        self.0.retain(|[field, ..]| field != label);
        self.0.extend(why.map(|why| [label, value, text, why].map(str::to_owned)));
    }

    pub fn write(&self, notes: &mut Parameters) {
        for (refusal, number) in self.0.iter().zip(1..) {
            KEYS.iter()
                .zip(refusal)
                .for_each(|(key, text)| notes.put(&format!("{key}{number}"), text));
        }
    }

    pub fn read(notes: &Parameters) -> Refusals {
        let refusal = |number: usize| {
            KEYS.map(|key| notes.get(&format!("{key}{number}")).unwrap_or_default().to_owned())
        };
        Refusals((1..).map(refusal).take_while(|[field, ..]| !field.is_empty()).collect())
    }
}
