//! The form in which a puzzle gets its words, and the ways to hand it out.

use chesscode::{
    board::Color,
    puzzle::{Brief, Card},
};
use leptos::prelude::*;

use crate::{
    components::{
        puzzle::letters,
        widgets::{Announcement, Button, Checkbox, Choice, Hint, ValueField},
    },
    stores::{Editor, MessageStore, Notices, Panels, Popup, address, sentence},
};

const HINTS: [&str; Brief::MOST_HINTS] = ["Hint 1", "Hint 2", "Hint 3", "Hint 4", "Hint 5"];
const PIECES: [Option<Color>; 3] = [None, Some(Color::White), Some(Color::Black)];

#[component]
fn Words(
    label: &'static str,
    longest: usize,
    /// Finds the text in a brief.
    #[prop(into)]
    text: Callback<Brief, String>,
    #[prop(into)] set: Callback<(Brief, String), Brief>,
    #[prop(optional)] is_long: bool,
) -> impl IntoView {
    let editor = expect_context::<Editor>();
    let apply = move |typed: String| {
        if typed.chars().count() > longest {
            return Err(format!("there is room for {longest} characters"));
        }
        editor.change(Some(label), |work| work.brief = set.run((work.brief.clone(), typed)));
        Ok(())
    };
    let attributes = Vec::from_iter(is_long.then_some(("rows", "3")));
    view! { <ValueField label value=move || text.run(editor.with_work(|work| work.brief.clone())) apply attributes /> }
}

fn changed(mut brief: Brief, change: impl FnOnce(&mut Brief)) -> Brief {
    change(&mut brief);
    brief
}

#[component]
fn CardOptions(card: Signal<Card>) -> impl IntoView {
    let editor = expect_context::<Editor>();
    let change = move |change: &dyn Fn(&mut Card)| {
        editor.change(None, |work| work.brief.card.iter_mut().for_each(change))
    };
    view! {
        <Words
            label="Text on the card"
            longest=Brief::LONGEST_HINT
            text=|brief: Brief| brief.card.unwrap_or_default().text
            set=|(brief, text): (Brief, String)| changed(brief, |brief| brief.card.get_or_insert_default().text = text)
        />
        <div class="row">
            <Choice
                name="Pieces that count"
                options=["All pieces", "White’s", "Black’s"]
                chosen=move || card.read().pieces.map_or(0, |color| color as usize + 1)
                on_choose=move |place: usize| change(&|card| card.pieces = PIECES[place])
            />
            <Checkbox name="Show the card on the player’s page" checked=move || card.read().is_shown on_change=move |()| change(&|card| card.is_shown ^= true) />
        </div>
    }
}

#[component]
pub fn PuzzleMaker() -> impl IntoView {
    let message = expect_context::<MessageStore>();
    let editor = expect_context::<Editor>();
    let panels = expect_context::<Panels>();
    let notices = expect_context::<Notices>();
    let brief = Memo::new(move |_| editor.with_work(|work| work.brief.clone()));
    let link =
        Memo::new(move |_| editor.outgoing.read().as_ref().ok().map(|outgoing| outgoing.puzzle()));
    let card = Memo::new(move |_| brief.read().card.clone());
    let fault = Memo::new(move |_| letters(&card.get()?, link.read().as_ref()?).err());
    let enabled = Signal::derive(move || link.read().is_some() && fault.read().is_none());
    let has_text = move || !message.state.read().text().is_empty();
    let hint = move |(place, label): (usize, &'static str)| {
        let set = move |(brief, text): (Brief, String)| {
            changed(brief, |brief| {
                brief.hints.resize(brief.hints.len().max(place + 1), String::new());
                brief.hints[place] = text;
            })
        };
        let is_due = move || place <= brief.read().hints.len();
        view! { <Show when=is_due><Words label longest=Brief::LONGEST_HINT text=move |brief: Brief| brief.hints.get(place).cloned().unwrap_or_default() set /></Show> }.into_any()
    };
    let choose = move |place: usize| {
        // A card's text is stored and is in the link, which one with a passphrase must never be.
        let state = message.state.get_untracked();
        let text: String = state
            .text()
            .chars()
            .take(if state.has_had_passphrase { 0 } else { Brief::LONGEST_HINT })
            .collect();
        let card = (place == 1)
            .then(|| editor.last(|work| work.brief.card.clone()).unwrap_or(Card::new(&text)));
        editor.change(None, |work| work.brief.card = card);
    };
    let method = move || match (card.read().is_some(), has_text()) {
        (true, _) => {
            "Players lay the card beside the board, and read the squares that have pieces. Any position will do."
        }
        (_, false) => {
            "No message can be read in this board. Type one, enter its passphrase, or choose a letter card."
        }
        _ => {
            "Players need Chesscode Studio to read all of it; the classic key gives four characters. For solving by hand, choose a letter card."
        }
    };
    let secrecy = move || match card.read().is_none() && !message.state.read().passphrase.is_empty()
    {
        true => {
            "The link does not hold the passphrase, and the answer cannot be had without it. The hints can."
        }
        false if card.read().is_some() => {
            "A determined player can get the answer from the link. A letter card takes no passphrase."
        }
        false => "Without a passphrase, a determined player can get the answer from the link.",
    };
    let copy = move |()| match link.read_untracked().as_ref().map(address::of) {
        Some(Ok(address)) => editor.copy("the puzzle link", &address),
        Some(Err(error)) => notices.show(&sentence(&error)),
        None => {}
    };
    view! {
        <div class="part maker">
            <Words label="Title" longest=Brief::LONGEST_TITLE text=|brief: Brief| brief.title set=|(brief, text): (Brief, String)| changed(brief, |brief| brief.title = text) />
            <Words label="Story" longest=Brief::LONGEST_STORY is_long=true text=|brief: Brief| brief.story set=|(brief, text): (Brief, String)| changed(brief, |brief| brief.story = text) />
            {HINTS.into_iter().enumerate().map(hint).collect::<Vec<_>>()}
            <div class="row">
                <span class="hint">"Solved with"</span>
                <Choice name="Solved with" options=["The hidden text", "A letter card"] chosen=move || usize::from(card.read().is_some()) on_choose=choose />
            </div>
            <Hint text=method />
            <Show when=move || card.read().is_some()><CardOptions card=Signal::derive(move || card.get().unwrap_or_default()) /></Show>
            <Announcement class="error" text=move || sentence(&fault.get().unwrap_or_default()) />
            <Checkbox
                name="Players may ask for the answer"
                checked=move || !brief.read().forbids_reveal
                on_change=move |()| editor.change(None, |work| work.brief.forbids_reveal ^= true)
            />
            <div class="row">
                <Button name="Copy puzzle link" class="primary" enabled on_press=copy />
                <Button name="See the player’s page" enabled on_press=move |()| panels.popup.set(Some(Popup::Player)) />
                <Button name="Printable sheet" enabled on_press=move |()| panels.popup.set(Some(Popup::Kit)) />
            </div>
            <Hint text=secrecy />
        </div>
    }
}
