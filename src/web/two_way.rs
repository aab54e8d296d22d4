//! The one text field, and the one rule for fields that both show and change something.

use std::sync::Arc;

use js_sys::Reflect;
use leptos::{html, prelude::*};
use wasm_bindgen::JsValue;
use web_sys::{Element, Event, KeyboardEvent};

use super::{
    studio::revision_of,
    widgets::{Action, Live, announcement, div, live},
};
use crate::editor::{Draft, Revision};

/// What came of some text: notes, or an error.
pub(super) type Outcome = Result<String, String>;

/// Makes typed text take effect, or says why it cannot.
type Apply<T> = Arc<dyn Fn(&str) -> Result<T, String> + Send + Sync>;

/// An `input` of some type, or a `textarea`.
pub(super) struct Field {
    label: String,
    kind: &'static str,
    attributes: Vec<(&'static str, String)>,
    value: Live<String>,
    invalid: Option<Live<bool>>,
    typed: Arc<dyn Fn(String) + Send + Sync>,
    entered: Option<Action>,
}

impl Field {
    pub fn new(
        label: &str,
        value: Live<String>,
        typed: impl Fn(String) + Send + Sync + 'static,
    ) -> Field {
        Field {
            label: label.to_owned(),
            kind: "text",
            attributes: Vec::new(),
            value,
            invalid: None,
            typed: Arc::new(typed),
            entered: None,
        }
    }

    /// A field whose text is all that it changes.
    pub fn bound(label: &str, text: RwSignal<String>) -> Field {
        Field::new(label, live(move || text.get()), move |typed| text.set(typed))
    }

    /// An input's type, or `textarea`.
    pub fn kind(self, kind: &'static str) -> Field {
        Field { kind, ..self }
    }

    #[inline(never)]
    pub fn with(mut self, attribute: &'static str, value: &str) -> Field {
        self.attributes.push((attribute, value.to_owned()));
        self
    }

    pub fn invalid(self, invalid: Live<bool>) -> Field {
        Field { invalid: Some(invalid), ..self }
    }

    pub fn on_enter(self, action: impl Fn() + Send + Sync + 'static) -> Field {
        Field { entered: Some(Arc::new(action)), ..self }
    }

    /// The field with its label above it.
    #[inline(never)]
    pub fn labelled(self) -> AnyView {
        let label = super::widgets::text("span", "", &self.label);
        super::widgets::element("label", "labelled", vec![label, self.view()])
    }

    /// The field alone; its label is for screen readers.
    #[inline(never)]
    pub fn view(self) -> AnyView {
        let Field { label, kind, mut attributes, value, invalid, typed, entered } = self;
        let is_area = kind == "textarea";
        // Spelling services and form history must never see a message.
        let private = [
            ("autocomplete", "off"),
            ("spellcheck", "false"),
            ("autocapitalize", "off"),
            ("autocorrect", "off"),
        ];
        attributes.extend(private.map(|(name, value)| (name, value.to_owned())));
        attributes.extend(
            [("aria-label", label)]
                .into_iter()
                .chain((!is_area).then(|| ("type", kind.to_owned()))),
        );
        let set_up = move |field: Element| {
            attributes.iter().for_each(|(name, value)| drop(field.set_attribute(name, value)));
            let (value, invalid) = (Arc::clone(&value), invalid.clone());
            let follow = RenderEffect::new(move |was_invalid| {
                // Writing moves the caret, so write only what differs.
                let (key, text) = ("value".into(), JsValue::from(value()));
                if Reflect::get(&field, &key).ok().as_ref() != Some(&text) {
                    drop(Reflect::set(&field, &key, &text));
                }
                let is_invalid = invalid.as_ref().is_some_and(|invalid| invalid());
                if was_invalid != Some(is_invalid) {
                    drop(field.set_attribute("aria-invalid", &is_invalid.to_string()));
                }
                is_invalid
            });
            StoredValue::new_local(follow);
        };
        html::custom(if is_area { "textarea" } else { "input" })
            .on(leptos::ev::input, move |event: Event| typed(event_target_value(&event)))
            .on(leptos::ev::keydown, move |event: KeyboardEvent| {
                entered.iter().filter(|_| event.key() == "Enter").for_each(|action| action())
            })
            .directive(set_up, ())
            .into_any()
    }
}

/// A field's raw draft and its outcome, shown until the thing that it edits changes from elsewhere.
#[derive(Clone, Copy)]
pub(super) struct TwoWay {
    draft: RwSignal<Option<Draft<Outcome>>>,
    revision: Memo<Revision>,
}

impl TwoWay {
    pub fn new(revision: Memo<Revision>) -> TwoWay {
        TwoWay { draft: RwSignal::new(None), revision }
    }

    /// Without a draft, the caller does not come to depend on the revision, which every edit changes.
    pub fn draft(self) -> Option<Draft<Outcome>> {
        self.draft.get().filter(|draft| draft.is_current(self.revision.get()))
    }

    /// Call this after the text has taken effect.
    pub fn keep(self, text: String, outcome: Outcome) {
        self.draft.set(Some(Draft { text, outcome, revision: self.revision.get_untracked() }));
    }

    pub fn forget(self) {
        self.draft.set(None);
    }

    pub fn error(self) -> Option<String> {
        self.draft()?.outcome.err()
    }

    #[inline(never)]
    pub fn field(self, label: &str, shown: Live<String>, apply: Apply<String>) -> Field {
        let value = live(move || self.draft().map_or_else(|| shown(), |draft| draft.text));
        let typed = move |text: String| {
            let outcome = apply(&text);
            self.keep(text, outcome);
        };
        Field::new(label, value, typed).invalid(live(move || self.error().is_some()))
    }

    pub fn error_line(self) -> AnyView {
        announcement(
            "error",
            live(move || self.error().map_or(String::new(), |error| sentence(&error))),
        )
    }
}

/// A labelled field for one value, with its error under it.
#[inline(never)]
pub(super) fn value_field(
    label: &str,
    shown: Live<String>,
    apply: Apply<()>,
    adjust: fn(Field) -> Field,
) -> AnyView {
    let shown = Memo::new(move |_| shown());
    let two_way = TwoWay::new(revision_of(shown));
    let field = two_way.field(
        label,
        live(move || shown.get()),
        Arc::new(move |text| apply(text).map(|()| String::new())),
    );
    div("value", vec![adjust(field).labelled(), two_way.error_line()])
}

pub(super) fn number(text: &str, least: u32, most: u32) -> Result<u32, String> {
    let number = text.trim().parse().ok().filter(|number| (least..=most).contains(number));
    number.ok_or_else(|| format!("enter a whole number from {least} to {most}"))
}

pub(super) fn numeric(field: Field) -> Field {
    field.with("inputmode", "numeric").with("class", "number")
}

/// The library's lower-case phrases, with a capital and a full stop.
pub(super) fn sentence(phrase: &str) -> String {
    let mut sentence = phrase.to_owned();
    sentence.get_mut(..1).into_iter().for_each(str::make_ascii_uppercase);
    if phrase.is_empty() || phrase.ends_with(['.', '?', '…']) { sentence } else { sentence + "." }
}
