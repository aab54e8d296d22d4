//! The tabs under the message box.

use leptos::{html, prelude::*, tachys::html::node_ref::NodeRefContainer};
use web_sys::KeyboardEvent;

use super::{
    notations::{GameRows, PositionRows},
    position::PositionTab,
    saved::SavedDiagrams,
    style::StyleTab,
};
use crate::{
    platform::dom::Target,
    stores::{Editor, Landmarks, Panels, Tab},
};

const TABS: [(Tab, &str); 4] = [
    (Tab::Notations, "Notations"),
    (Tab::Position, "Position"),
    (Tab::Style, "Style"),
    (Tab::Saved, "Saved"),
];

#[component]
pub fn Tabs() -> impl IntoView {
    let editor = expect_context::<Editor>();
    let panels = expect_context::<Panels>();
    let landmarks = expect_context::<Landmarks>();
    let active = panels.tab;
    let buttons = TABS.map(|_| NodeRef::<html::Button>::new());
    Effect::new(move || {
        let open = buttons[active.get() as usize].get();
        open.iter().for_each(|open| NodeRefContainer::<html::Button>::load(landmarks.tab, open));
    });
    let step = move |event: KeyboardEvent| {
        let here = active.get_untracked() as usize;
        let place = match event.key().as_str() {
            "ArrowRight" => here + 1,
            "ArrowLeft" => here + TABS.len() - 1,
            "Home" => 0,
            "End" => TABS.len() - 1,
            _ => return,
        } % TABS.len();
        event.prevent_default();
        active.set(TABS[place].0);
        Target::from(buttons[place]).focus();
    };
    let button = move |(tab, name): (Tab, &'static str)| {
        view! {
            <button
                type="button"
                role="tab"
                node_ref=buttons[tab as usize]
                id=format!("tab-{name}")
                aria-controls="tab-content"
                aria-selected=move || (active.get() == tab).to_string()
                tabindex=move || if active.get() == tab { "0" } else { "-1" }.to_owned()
                on:click=move |_| active.set(tab)
            >
                {name}
            </button>
        }
        .into_any()
    };
    let is = move |tab| move || active.get() == tab;
    view! {
        <section class="card tabs">
            <div role="tablist" aria-label="Tools" on:keydown=step>{Vec::from(TABS.map(button))}</div>
            <div id="tab-content" role="tabpanel" aria-labelledby=move || format!("tab-{}", TABS[active.get() as usize].1)>
                <Show when=is(Tab::Notations)>
                    <Show when=move || editor.game.read().is_some()><GameRows /></Show>
                    <PositionRows />
                </Show>
                <Show when=is(Tab::Position)><PositionTab /></Show>
                <Show when=is(Tab::Style)><StyleTab /></Show>
                <Show when=is(Tab::Saved)><SavedDiagrams /></Show>
            </div>
        </section>
    }
}
