//! News that stays until it is dismissed: an update, a broken link, trouble with storage.

use std::sync::Arc;

use leptos::prelude::*;

type Action = Arc<dyn Fn() + Send + Sync>;

#[derive(Clone)]
pub struct Notice {
    /// Tells it from an earlier one with the same words, whose action may differ.
    pub number: u32,
    pub words: String,
    /// A button's name, and what it does.
    pub action: Option<(&'static str, Action)>,
}

#[derive(Clone, Copy, Default)]
pub struct Notices {
    pub shown: RwSignal<Vec<Notice>>,
    count: StoredValue<u32>,
}

impl Notices {
    pub fn show(self, words: &str) {
        self.add(words, None);
    }

    /// Shows a notice with a button. Pressing it dismisses the notice.
    pub fn offer(self, words: &str, name: &'static str, action: impl Fn() + Send + Sync + 'static) {
        self.add(words, Some((name, Arc::new(action))));
    }

    fn add(self, words: &str, action: Option<(&'static str, Action)>) {
        self.dismiss(words);
        *self.count.write_value() += 1;
        self.shown.write().push(Notice {
            number: self.count.get_value(),
            words: words.to_owned(),
            action,
        });
    }

    pub fn dismiss(self, words: &str) {
        self.shown.write().retain(|notice| notice.words != words);
    }
}
