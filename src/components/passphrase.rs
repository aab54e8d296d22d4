//! The field for a passphrase.

use leptos::prelude::*;

use super::widgets::{Checkbox, Field, Text};
use crate::{state::message_box::Event, stores::MessageStore};

#[component]
pub fn PassphraseField(
    placeholder: &'static str,
    #[prop(optional)] is_shown: RwSignal<bool>,
) -> impl IntoView {
    let message = expect_context::<MessageStore>();
    let typed = Memo::new(move |_| message.state.read().typed_passphrase.clone());
    view! {
        <div class="row passphrase">
            <Field
                label="Passphrase"
                kind=move || if is_shown.get() { "text" } else { "password" }
                value=typed
                on_input=move |text| message.type_passphrase(text)
                on_enter=move |()| message.send(Event::PassphraseEntered)
                attributes=[("placeholder", placeholder)]
            />
            <Checkbox name="Show" checked=is_shown on_change=move |()| is_shown.update(|shown| *shown ^= true) />
        </div>
        // A phone's field is too narrow for five words.
        <Show when=move || is_shown.get()><p class="spelled-out" aria-hidden="true"><Text of=typed /></p></Show>
    }
}
