//! The one rule for fields that both show and change something.

use leptos::prelude::*;

use crate::state::{Draft, Revision};

/// What came of some text: notes, or an error.
type Outcome = Result<String, String>;

/// Counts the changes of `source`.
pub fn revision_of<T: Send + Sync + 'static>(source: Memo<T>) -> Memo<Revision> {
    // Merely tracking would leave a stale source to be computed later, and its change counted twice.
    let read: Box<dyn Fn() + Send + Sync> = Box::new(move || drop(source.read()));
    Memo::new(move |previous: Option<&Revision>| {
        read();
        previous.copied().unwrap_or_default().next()
    })
}

/// A field's raw text and its outcome, shown until the thing that it edits changes from elsewhere.
#[derive(Clone, Copy)]
pub struct TextDraft {
    draft: RwSignal<Option<Draft<Outcome>>>,
    revision: Memo<Revision>,
}

impl TextDraft {
    pub fn new(revision: Memo<Revision>) -> TextDraft {
        TextDraft { draft: RwSignal::new(None), revision }
    }

    /// Without a draft, the caller does not come to depend on the revision, which every edit changes.
    fn current(self) -> Option<Draft<Outcome>> {
        self.draft.try_get()?.filter(|draft| draft.is_current(self.revision.get()))
    }

    pub fn text(self) -> Option<String> {
        self.current().map(|draft| draft.text)
    }

    pub fn notes(self) -> String {
        self.current().and_then(|draft| draft.outcome.ok()).unwrap_or_default()
    }

    /// As a sentence, or empty.
    pub fn error(self) -> String {
        self.current()
            .and_then(|draft| draft.outcome.err())
            .map_or(String::new(), |error| super::sentence(&error))
    }

    /// Call this after the text has taken effect.
    pub fn keep(self, text: String, outcome: Outcome) {
        self.draft.try_set(Some(Draft {
            text,
            outcome,
            revision: self.revision.try_get_untracked().unwrap_or_default(),
        }));
    }

    pub fn forget(self) {
        self.draft.set(None);
    }
}
