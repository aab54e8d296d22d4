//! The one text field.

use js_sys::Reflect;
use leptos::{html, prelude::*};
use wasm_bindgen::JsValue;
use web_sys::{Element, Event, KeyboardEvent};

use super::Announcement;
use crate::{
    platform::dom::FieldRef,
    state::Refusals,
    stores::{TextDraft, revision_of},
};

type Attributes = Vec<(&'static str, &'static str)>;

/// Spelling services and form history must never see a message.
const PRIVATE: [(&str, &str); 4] = [
    ("autocomplete", "off"),
    ("spellcheck", "false"),
    ("autocapitalize", "off"),
    ("autocorrect", "off"),
];

/// An `input`, or with the attribute `rows` a `textarea`.
#[component]
pub fn Field(
    label: &'static str,
    #[prop(into)] value: Signal<String>,
    #[prop(into)] on_input: Callback<String>,
    #[prop(optional, into)] attributes: Attributes,
    /// The input's type.
    #[prop(default = "text".into(), into)]
    kind: Signal<String>,
    #[prop(optional, into)] invalid: Option<Signal<bool>>,
    #[prop(optional, into)] on_enter: Option<Callback<()>>,
    /// Shows the label above it. Otherwise that is for screen readers.
    #[prop(optional)]
    labelled: bool,
    #[prop(optional)] node_ref: FieldRef,
) -> impl IntoView {
    let is_area = attributes.iter().any(|(name, _)| *name == "rows");
    let set_up = move |field: Element| {
        PRIVATE
            .iter()
            .chain(&attributes)
            .chain([&("aria-label", label)])
            .for_each(|(name, value)| drop(field.set_attribute(name, value)));
        let (own, is_invalid) =
            (field.clone(), Memo::new(move |_| invalid.is_some_and(|invalid| invalid.get())));
        // Apart from the text, which changes at every key.
        let describe = RenderEffect::new(move |_| {
            let states = [("aria-invalid", is_invalid.get().to_string()), ("type", kind.get())];
            states[..if is_area { 1 } else { 2 }]
                .iter()
                .for_each(|(name, state)| drop(own.set_attribute(name, state)));
        });
        let follow = RenderEffect::new(move |_| {
            // Writing moves the caret, so write only what differs.
            let (key, text) = ("value".into(), JsValue::from(value.get()));
            if Reflect::get(&field, &key).ok().as_ref() != Some(&text) {
                drop(Reflect::set(&field, &key, &text));
            }
        });
        StoredValue::new_local([describe, follow]);
    };
    let field = html::custom(if is_area { "textarea" } else { "input" })
        .on(leptos::ev::input, move |event: Event| on_input.run(event_target_value(&event)))
        .on(leptos::ev::keydown, move |event: KeyboardEvent| {
            on_enter.filter(|_| event.key() == "Enter").into_iter().for_each(|enter| enter.run(()))
        })
        .node_ref(node_ref)
        .directive(set_up, ())
        .into_any();
    if labelled {
        view! { <label class="labelled"><span>{label}</span>{field}</label> }.into_any()
    } else {
        field
    }
}

/// A labelled field for one value. It keeps text that `apply` refuses, over a reload too, and shows the reason under it.
#[component]
pub fn ValueField(
    label: &'static str,
    #[prop(into)] value: Signal<String>,
    #[prop(into)] apply: Callback<String, Result<(), String>>,
    #[prop(optional, into)] mut attributes: Attributes,
    #[prop(optional)] numeric: bool,
    /// Follows whether the text is refused.
    #[prop(optional)]
    refused: Option<RwSignal<bool>>,
    #[prop(optional)] node_ref: FieldRef,
) -> impl IntoView {
    let value = Memo::new(move |_| value.get());
    let draft = TextDraft::new(revision_of(value));
    let refusals = expect_context::<RwSignal<Refusals>>();
    if let Some((text, why)) = refusals.read_untracked().of(label, &value.read_untracked()) {
        draft.keep(text, Err(why));
    }
    let invalid = Signal::derive(move || !draft.error().is_empty());
    if let Some(refused) = refused {
        Effect::new(move || refused.set(invalid.get()));
        on_cleanup(move || _ = refused.try_set(false));
    }
    attributes
        .extend([("inputmode", "numeric"), ("class", "number")].into_iter().filter(|_| numeric));
    let on_input = move |text: String| {
        let outcome = apply.run(text.clone());
        refusals.write().note(label, &value.read_untracked(), &text, outcome.as_ref().err());
        draft.keep(text, outcome.map(|()| String::new()));
    };
    view! {
        <div class="value">
            <Field label labelled=true value=move || draft.text().unwrap_or_else(|| value.get()) on_input attributes invalid node_ref />
            <Announcement class="error" text=move || draft.error() />
        </div>
    }
}

pub fn number(text: &str, least: u32, most: u32) -> Result<u32, String> {
    let number = text.trim().parse().ok().filter(|number| (least..=most).contains(number));
    number.ok_or_else(|| format!("enter a whole number from {least} to {most}"))
}
