//! Leptos's `Show` and `For`, each compiled once.

use leptos::prelude::*;

/// Its children exist only while a condition holds.
#[component]
pub fn When(#[prop(into)] is: Signal<bool>, children: ChildrenFn) -> impl IntoView {
    view! { <Show when=move || is.get()>{untrack(|| children())}</Show> }
}

/// Views that are built anew whenever what they read changes.
#[component]
pub fn Each(#[prop(into)] of: Callback<(), Vec<AnyView>>) -> impl IntoView {
    // A new key for each round, or Leptos would patch the old elements and keep the state of their components.
    let rounds = StoredValue::new(0usize);
    let round = move || {
        *rounds.write_value() += 1;
        [(rounds.get_value(), of.run(()))]
    };
    view! { <For each=round key=|(round, _)| *round children=|(_, views)| views /> }
}
