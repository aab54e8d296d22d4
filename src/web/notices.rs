//! News that stays until it is dismissed: an update, a broken link, trouble with storage.

use leptos::prelude::*;

use super::widgets::{Action, button, div, dynamic, icons, text};

#[derive(Clone)]
struct Notice {
    words: String,
    action: Option<(&'static str, Action)>,
}

#[derive(Clone, Copy)]
pub(super) struct Notices(RwSignal<Vec<Notice>>);

impl Notices {
    pub fn new() -> Notices {
        Notices(RwSignal::default())
    }

    pub fn show(self, words: &str) {
        self.offer(words, None);
    }

    pub fn offer(self, words: &str, action: Option<(&'static str, Action)>) {
        self.dismiss(words);
        self.0.write().push(Notice { words: words.to_owned(), action });
    }

    fn dismiss(self, words: &str) {
        self.0.write().retain(|notice| notice.words != words);
    }

    pub fn view(self) -> AnyView {
        let notice = move |Notice { words, action }| {
            let mut parts = vec![text("p", "", &words)];
            parts.extend(
                action.map(|(name, action)| button(name, move || action()).class("primary").view()),
            );
            parts.push(
                button("Dismiss", move || self.dismiss(&words))
                    .icon(icons::CLOSE)
                    .then_focus(".squares [tabindex='0']")
                    .view(),
            );
            div("notice", parts)
        };
        view! { <div class="notices" role="alert">{dynamic(move || self.0.get().into_iter().map(notice).collect())}</div> }.into_any()
    }
}
