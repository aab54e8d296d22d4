//! What a two-way field shows: its user's raw text, until the document changes from elsewhere.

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
