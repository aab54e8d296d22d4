//! The printed kit, with a choice of its parts.

use std::sync::Arc;

use chesscode::sheet::{Kit, KitPart, Paper};
use leptos::prelude::*;

use super::hand_out::Verdict;
use crate::{
    components::{
        game::MoveLettersChoice,
        pages::{Pages, PaperChoice},
        widgets::Checkbox,
    },
    state::Settings,
    stores::{Sealed, address, sealing},
    worker::pages::Printable,
};

const PARTS: [(KitPart, &str); 4] = [
    (KitPart::Handout, "Handout"),
    (KitPart::Key, "Key or letter card"),
    (KitPart::Hints, "Hint cards"),
    (KitPart::Answer, "Game master’s page"),
];

#[component]
fn KitPages(sealed: Arc<Sealed>) -> impl IntoView {
    let settings = expect_context::<RwSignal<Settings>>();
    let (left_out, paper) = (RwSignal::new([false; 4]), RwSignal::new(Paper::A4));
    let has_games = sealed.proofs.iter().any(|proof| !proof.puzzle.games.is_empty());
    let kit = Memo::new(move |_| {
        let mut kit = Kit::new(sealed.proofs.clone());
        kit.move_letters = settings.read().move_letters;
        kit.address = format!("{}#{}", address::folder(), sealed.fragment);
        kit.parts.retain(|&part| !left_out.get()[part as usize]);
        kit.paper = paper.get();
        kit
    });
    let part = move |(part, name): (KitPart, &'static str)| {
        view! {
            <Show when=move || kit.read().has(part)>
                <Checkbox name checked=move || !left_out.get()[part as usize] on_change=move |()| left_out.write()[part as usize] ^= true />
            </Show>
        }
        .into_any()
    };
    view! {
        <div class="row">{Vec::from(PARTS.map(part))}<Show when=move || has_games><MoveLettersChoice /></Show></div>
        <Pages of=Signal::derive(move || Printable::Kit(kit.get().into()))>
            <PaperChoice name="Paper of the kit" paper on_choose=move |chosen| paper.set(chosen) />
        </Pages>
    }
}

#[component]
pub fn PrintedKit() -> impl IntoView {
    let sealed = sealing(expect_context());
    view! {
        <Verdict sealed />
        <For each=move || sealed.get().and_then(Result::ok) key=|sealed| sealed.fragment.clone() let:sealed><KitPages sealed /></For>
    }
}
