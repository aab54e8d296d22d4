//! Presets, hands and lines.

use chesscode::{
    render::{Labels, Lines, Style},
    variant::Variant,
};
use leptos::prelude::*;

use super::{letters::LetterMeanings, movement::MovementDiagram};
use crate::{
    components::widgets::{
        Announcement, Button, Checkbox, Choice, Field, Group, Hint, Part, Select, ValueField,
        number,
    },
    screens::studio::style::style_switch,
    stores::{Editor, sentence},
};

const LINES: [Lines; 3] = [Lines::Chequered, Lines::Grid, Lines::Points];
const LABELS: [(Labels, &str); 4] = [
    (Labels::Letters, "a, b, c"),
    (Labels::LettersBack, "c, b, a"),
    (Labels::Numbers, "1, 2, 3"),
    (Labels::NumbersBack, "3, 2, 1"),
];

#[component]
pub fn VariantOptions() -> impl IntoView {
    view! { <Presets /><MovementDiagram /><HandOptions /><BoardLines /><LetterMeanings /> }
}

#[component]
fn Presets() -> impl IntoView {
    let editor = expect_context::<Editor>();
    let [array, error] = [RwSignal::new("518".to_owned()), RwSignal::default()];
    let set_up = move |variant: Variant| {
        editor.change_step(None, |step| {
            step.open_boards(vec![variant.document()]);
            step.work.style = variant.styled(&step.work.style);
        });
        editor.say(&format!("Set up {}.", variant.name()));
    };
    let preset = move |&variant: &Variant| {
        view! { <Button name=variant.name() on_press=move |()| set_up(variant) /> }.into_any()
    };
    let numbered = Callback::new(move |()| {
        let chosen = number(&array.get_untracked(), 0, 959)
            .map(|number| Variant::chess960(number as u16).into_iter().for_each(set_up));
        error.set(sentence(&chosen.err().unwrap_or_default()));
    });
    view! {
        <Part title="Set up a variant">
            <Group class="row" name="Variants">{Variant::ALL.iter().map(preset).collect::<Vec<_>>()}</Group>
            <div class="row fields">
                <Field label="Chess960 number" labelled=true value=array on_input=move |text| array.set(text) on_enter=numbered attributes=[("inputmode", "numeric"), ("class", "number")] />
                <Button name="Chess960" on_press=numbered />
            </div>
            <Announcement class="error" text=error />
        </Part>
    }
}

#[component]
fn HandOptions() -> impl IntoView {
    let editor = expect_context::<Editor>();
    let has_hands = Signal::derive(move || editor.document.read().hands.is_some());
    let toggle = move |()| {
        let hands = (!has_hands.get_untracked())
            .then(|| editor.last(|work| work.boards.current().hands.clone()).unwrap_or_default());
        editor.change(None, |work| work.boards.current_mut().hands = hands);
    };
    let apply = move |text: String| {
        let mut document = editor.document.get_untracked();
        document.set_hands(&text).map_err(|error| error.to_string())?;
        editor.change(Some("hands"), |work| work.boards.current_mut().hands = document.hands);
        Ok(())
    };
    let text = move || editor.document.read().hands_text();
    view! {
        <Part title="Hands">
            <Checkbox name="Show the hands" checked=has_hands on_change=toggle />
            <Show when=move || has_hands.get()>
                <ValueField label="Pieces in hand" value=text apply attributes=[("class", "code"), ("placeholder", "Q2Pn")] />
                <Hint text="Drag pieces into and out of a hand, or pick a piece and tap where it goes. More pieces can mark one as promoted." />
            </Show>
        </Part>
    }
}

#[component]
fn BoardLines() -> impl IntoView {
    let editor = expect_context::<Editor>();
    let labels = move |name: &'static str, field: fn(&mut Style) -> &mut Labels| {
        let chosen = move || {
            LABELS
                .iter()
                .find(|(labels, _)| labels == field(&mut editor.style.get()))
                .map_or("", |(_, text)| text)
                .to_owned()
        };
        let choose = move |text: String| {
            editor.change(None, |work| {
                *field(&mut work.style) = LABELS
                    .iter()
                    .find(|(_, other)| *other == text)
                    .map_or(Labels::Letters, |(labels, _)| *labels);
                work.style.coordinates = true;
            });
        };
        view! { <Select name options=|| LABELS.map(|(_, text)| (text.to_owned(), text.to_owned())).to_vec() chosen on_choose=choose /> }
    };
    view! {
        <Part title="Lines">
            <div class="row">
                <Choice
                    name="Kind of board"
                    options=["Chequered", "Grid", "On the points"]
                    chosen=move || editor.style.read().lines as usize
                    on_choose=move |place: usize| editor.change(None, |work| work.style.lines = LINES[place])
                />
                {style_switch(editor, "River", |style| &mut style.river)}
                {style_switch(editor, "Palaces", |style| &mut style.palaces)}
            </div>
            <div class="row fields">
                {labels("Names across", |style| &mut style.file_labels)}
                {labels("Names upwards", |style| &mut style.rank_labels)}
            </div>
        </Part>
    }
}
