//! The printed kit, with a choice of its parts.

use chesscode::sheet::{Kit, KitPart, Paper};
use leptos::prelude::*;

use crate::{
    components::{
        game::MoveLettersChoice,
        pages::{Pages, PaperChoice},
        widgets::Checkbox,
    },
    state::Settings,
    stores::{Editor, address},
    worker::pages::Printable,
};

const PARTS: [(KitPart, &str); 4] = [
    (KitPart::Handout, "Handout"),
    (KitPart::Key, "Key or letter card"),
    (KitPart::Hints, "Hint cards"),
    (KitPart::Answer, "Game master’s page"),
];

#[component]
pub fn PrintedKit() -> impl IntoView {
    let settings = expect_context::<RwSignal<Settings>>();
    let editor = expect_context::<Editor>();
    let (left_out, paper) = (RwSignal::new([false; 4]), RwSignal::new(Paper::A4));
    let outgoing = editor.outgoing.get_untracked().ok()?;
    let has_games = !outgoing.puzzle().games.is_empty();
    let kit = Memo::new(move |_| {
        let mut kit = Kit::new(outgoing.puzzle());
        (kit.message, kit.move_letters) = (outgoing.message(), settings.read().move_letters);
        kit.address = address::of(&kit.puzzle).unwrap_or_default();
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
    Some(view! {
        <div class="row">{Vec::from(PARTS.map(part))}<Show when=move || has_games><MoveLettersChoice /></Show></div>
        <Pages of=Signal::derive(move || Printable::Kit(kit.get().into()))>
            <PaperChoice name="Paper of the kit" paper on_choose=move |chosen| paper.set(chosen) />
        </Pages>
    })
}
