//! The tabs themselves.

use leptos::prelude::*;
use web_sys::KeyboardEvent;

use crate::{
    components::{
        later::{Later, Part},
        panels::PasteBox,
        widgets::{Checkbox, When},
    },
    platform::dom,
    stores::{Studio, Tab},
};

const TABS: [(Tab, &str); 8] = [
    (Tab::Notations, "Notations"),
    (Tab::Position, "Position"),
    (Tab::Style, "Style"),
    (Tab::Variant, "Variant"),
    (Tab::Problem, "Problem"),
    (Tab::Export, "Export"),
    (Tab::Sheet, "Worksheet"),
    (Tab::Saved, "Saved"),
];

#[component]
pub fn Tabs() -> impl IntoView {
    let studio = expect_context::<Studio>();
    let (active, explains) = (studio.tab, RwSignal::new(false));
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
        dom::focus(&format!("#tab-{}", TABS[place].1));
    };
    let button = move |(tab, name): (Tab, &'static str)| {
        view! {
            <button
                type="button"
                role="tab"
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
    let is = move |tab| Signal::derive(move || active.get() == tab);
    view! {
        <section class=move || if explains.get() { "card tabs explained" } else { "card tabs" }.to_owned()>
            <div role="tablist" aria-label="Tools" on:keydown=step>{Vec::from(TABS.map(button))}</div>
            <div id="tab-content" role="tabpanel" aria-labelledby=move || format!("tab-{}", TABS[active.get() as usize].1)>
                <When is=is(Tab::Notations)>
                    <div class="notations-head">
                        <PasteBox />
                        <Checkbox name="Explain" checked=explains on_change=move |()| explains.update(|explains| *explains ^= true) />
                    </div>
                    <When is=move || studio.game.read().is_some()><Later part=Part::GamePanels /></When>
                    <Later part=Part::Notations />
                </When>
                <When is=is(Tab::Position)><Later part=Part::Position /></When>
                <When is=is(Tab::Style)><Later part=Part::Style /></When>
                <When is=is(Tab::Variant)><Later part=Part::Variant /></When>
                <When is=is(Tab::Problem)><Later part=Part::Problem /></When>
                <When is=is(Tab::Export)><Later part=Part::Export /></When>
                <When is=is(Tab::Sheet)><Later part=Part::Worksheet /></When>
                <When is=is(Tab::Saved)><Later part=Part::Saved /></When>
            </div>
        </section>
    }
}
