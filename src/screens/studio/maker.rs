//! The form in which each stage of a puzzle gets its words, its answer and its way to be solved.

use chesscode::{
    board::Color,
    puzzle::{Brief, Card, Method},
};
use leptos::prelude::*;

use super::hand_out::HandOut;
use crate::{
    components::widgets::{Button, Checkbox, Choice, Group, Hint, ValueField},
    state::Step,
    stores::{Editor, Landmarks},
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
    /// For a text of several lines, how many to show.
    #[prop(optional)]
    rows: Option<&'static str>,
) -> impl IntoView {
    let editor = expect_context::<Editor>();
    let apply = move |typed: String| {
        if typed.chars().count() > longest {
            return Err(format!("there is room for {longest} characters"));
        }
        editor.change(Some(label), |work| work.brief = set.run((work.brief.clone(), typed)));
        Ok(())
    };
    let attributes = Vec::from_iter(rows.map(|rows| ("rows", rows)));
    view! { <ValueField label value=move || text.run(editor.with_work(|work| work.brief.clone())) apply attributes /> }
}

fn changed(mut brief: Brief, change: impl FnOnce(&mut Brief)) -> Brief {
    change(&mut brief);
    brief
}

fn change_card(brief: &mut Brief, change: impl FnOnce(&mut Card)) {
    if let Method::Card(card) = &mut brief.method {
        change(card);
    }
}

#[component]
fn CardOptions(card: Signal<Card>) -> impl IntoView {
    let editor = expect_context::<Editor>();
    let change = move |change: &dyn Fn(&mut Card)| {
        editor.change(None, |work| change_card(&mut work.brief, change))
    };
    view! {
        <Words
            label="Text on the card"
            longest=Brief::LONGEST_HINT
            text=|brief: Brief| brief.card().map_or(String::new(), |card| card.text.clone())
            set=|(brief, text): (Brief, String)| changed(brief, |brief| change_card(brief, |card| card.text = text))
        />
        <Hint text="Leave it empty, and the card spells your message." />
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
fn Stages() -> impl IntoView {
    let (editor, landmarks) = (expect_context::<Editor>(), expect_context::<Landmarks>());
    let stage = Memo::new(move |_| editor.with_work(|work| work.stage));
    let count = Memo::new(move |_| editor.with_work(|work| work.others.len() + 1));
    // A stage that waits remembers the scheme that its maker meant.
    let leave = move |go: &dyn Fn(&mut Step)| {
        let scheme =
            editor.message.with_untracked(|state| state.has_message().then_some(state.scheme));
        editor.change_step(None, |step| {
            step.work.brief.scheme = scheme;
            go(step);
        })
    };
    let button = move |place: usize| {
        let on_press = move |()| leave(&|step| step.show_stage(place));
        view! { <Button name=format!("Stage {}", place + 1) class="icon" pressed=move || stage.get() == place on_press>{(place + 1).to_string()}</Button> }
    };
    let (is_trail, has_room) = (move || count.get() > 1, move || count.get() < Brief::MOST_STAGES);
    view! {
        <Group class="row" name="Stages">
            <Show when=is_trail><span class="hint">"Stage"</span><For each=move || 0..count.get() key=|place| *place children=button /></Show>
            <Button name="Add a stage" class="small" enabled=has_room on_press=move |()| leave(&Step::add_stage) />
            <Show when=is_trail>
                <Button name="Move it earlier" class="small" enabled=move || stage.get() != 0 on_press=move |()| editor.change_step(None, Step::move_stage_earlier) />
                <Button name="Remove this stage" class="small" then_focus=landmarks.message_box on_press=move |()| editor.change_step(None, Step::remove_stage) />
            </Show>
        </Group>
    }
}

const METHODS: [(&str, &str); 4] = [
    (
        "The hidden text",
        "Players read the message with Chesscode Studio. For solving by hand, choose a letter card.",
    ),
    (
        "A letter card",
        "Players lay the card beside the board, and read the squares that have pieces. Any scattered position will do.",
    ),
    (
        "Moves to play",
        "Players play the game’s moves from the position in view, or from its start if you are at its end. The replies come by themselves.",
    ),
    ("The story alone", "The board holds no message, and may be empty."),
];

#[component]
pub fn PuzzleMaker() -> impl IntoView {
    let editor = expect_context::<Editor>();
    let brief = Memo::new(move |_| editor.with_work(|work| work.brief.clone()));
    let method = Memo::new(move |_| match editor.with_work(|work| work.brief.method.clone()) {
        Method::Message => 0,
        Method::Card(_) => 1,
        Method::Moves => 2,
        Method::Story => 3,
    });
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
        let card = editor.last(|work| work.brief.card().cloned()).unwrap_or_default();
        let methods = [Method::Message, Method::Card(card), Method::Moves, Method::Story];
        editor.change(None, |work| work.brief.method = methods[place].clone());
    };
    let switch = move |name: &str, is_on: bool, flag: fn(&mut Brief) -> &mut bool| {
        view! { <Checkbox name checked=move || *flag(&mut brief.get()) == is_on on_change=move |()| editor.change(None, |work| *flag(&mut work.brief) ^= true) /> }.into_any()
    };
    let usual = move || match method.get() {
        3 => "Give each right answer a line. Capitals, spaces and dots do not count.",
        _ => "Leave it empty to ask for the text itself. Give each right answer a line.",
    };
    let is_typed = move || method.get() != 2;
    view! {
        <div class="part maker">
            <Stages />
            <Words label="Title" longest=Brief::LONGEST_TITLE text=|brief: Brief| brief.title set=|(brief, text): (Brief, String)| changed(brief, |brief| brief.title = text) />
            <Words label="Story" longest=Brief::LONGEST_STORY rows="3" text=|brief: Brief| brief.story set=|(brief, text): (Brief, String)| changed(brief, |brief| brief.story = text) />
            {HINTS.into_iter().enumerate().map(hint).collect::<Vec<_>>()}
            <div class="row look">
                <span class="hint">"Solved with"</span>
                <Choice name="Solved with" options=METHODS.map(|(name, _)| name) chosen=method on_choose=choose />
            </div>
            <Hint text=move || METHODS[method.get()].1 />
            <Show when=move || method.get() == 1><CardOptions card=Signal::derive(move || brief.read().card().cloned().unwrap_or_default()) /></Show>
            <Show when=is_typed>
                <Words label="Answer" longest=Brief::LONGEST_STORY rows="1" text=|brief: Brief| brief.answers set=|(brief, text): (Brief, String)| changed(brief, |brief| brief.answers = text) />
                <Hint text=usual />
            </Show>
            <Words label="What the player sees on success" longest=Brief::LONGEST_STORY rows="1" text=|brief: Brief| brief.success set=|(brief, text): (Brief, String)| changed(brief, |brief| brief.success = text) />
            <div class="row">
                {switch("Players may ask for the answer", false, |brief| &mut brief.forbids_reveal)}
                <Show when=is_typed>
                    {switch("The boards are in the room, and not on the player’s page", true, |brief| &mut brief.is_in_room)}
                    {switch("The player’s page has the reader", true, |brief| &mut brief.has_reader)}
                </Show>
            </div>
            <HandOut />
        </div>
    }
}
