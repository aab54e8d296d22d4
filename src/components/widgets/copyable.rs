//! A text to copy.

use leptos::prelude::*;

use super::{Button, Field, icons};
use crate::stores::{Editor, sentence};

#[component]
pub fn Copyable(
    label: &'static str,
    /// Or why there is none.
    #[prop(into)]
    text: Signal<Result<String, String>>,
    #[prop(optional)] notation: Option<&'static str>,
) -> impl IntoView {
    let editor = expect_context::<Editor>();
    let attributes: Vec<_> = [("readonly", ""), ("class", "code")]
        .into_iter()
        .chain(notation.map(|id| ("data-notation", id)))
        .collect();
    view! {
        <div class="copyable">
            <Field label labelled=true value=move || text.get().unwrap_or_else(|error| sentence(&error)) on_input=|_: String| {} attributes />
            <Button
                name=format!("Copy {label}")
                icon=icons::COPY
                enabled=move || text.read().is_ok()
                on_press=move |()| editor.copy(label, &text.get_untracked().unwrap_or_default())
            />
        </div>
    }
}
