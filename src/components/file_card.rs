//! A file of positions or games: its records one by one, and the size of every notation over it.

use chesscode::{
    message::BOARD_LIMIT,
    notation::Tally,
    wording::{counted, list},
};
use leptos::prelude::*;

use super::from_file::FromFile;
use crate::{
    components::widgets::{
        Announcement, Bar, Button, Disclosure, Hint, LongList, Text, ValueField, icons, number,
    },
    state::position_file::{GAMES_MEASURED, Summary},
    stores::{Landmarks, OpenFile, sentence},
};

#[component]
fn SizeTable(name: &'static str, tallies: Vec<Tally>) -> impl IntoView {
    let largest = tallies.iter().filter_map(Tally::mean_bits).max().unwrap_or(0).max(1);
    let row = |tally: Tally| {
        let cells: Vec<_> = tally
            .cells()
            .into_iter()
            .skip(1)
            .map(|cell| view! { <td>{cell}</td> }.into_any())
            .collect();
        let percent = (tally.mean_bits().unwrap_or(0) * 100 / largest) as usize;
        view! { <tr><th><span>{tally.name}</span><Bar percent /></th>{cells}</tr> }.into_any()
    };
    view! {
        <div class="sizes" role="region" aria-label=name tabindex="0">
            <table>
                <thead><tr>{Vec::from(Tally::HEADINGS.map(|heading| view! { <th>{heading}</th> }.into_any()))}</tr></thead>
                <tbody>{tallies.into_iter().map(row).collect::<Vec<_>>()}</tbody>
            </table>
        </div>
    }
}

fn totals(Summary { percent, positions, games, errors, .. }: &Summary) -> String {
    let counts = [(*positions, "position"), (*games, "game")]
        .into_iter()
        .filter(|&(count, noun)| count > 0 || noun == "position" && *games == 0);
    let share = if *percent < 100 { format!(" in the first {percent}%") } else { String::new() };
    let failed = if errors.count > 0 {
        format!("; {} failed", counted(errors.count, "line"))
    } else {
        String::new()
    };
    format!("{}{share}{failed}.", list(counts.map(|(count, noun)| counted(count, noun))))
}

fn tables(Summary { games, position_sizes, game_sizes, .. }: Summary) -> Vec<AnyView> {
    let tables = [("Sizes by notation", position_sizes), ("Sizes by game notation", game_sizes)]
        .into_iter()
        .filter(|(_, tallies)| !tallies.is_empty());
    let sample = (games > GAMES_MEASURED).then(|| view! { <Hint text=format!("The sizes of games are over the first {GAMES_MEASURED}.") /> }.into_any());
    tables
        .map(|(name, tallies)| view! { <SizeTable name tallies /> }.into_any())
        .chain(sample)
        .collect()
}

#[component]
fn Contents() -> impl IntoView {
    let file = expect_context::<OpenFile>();
    let place = file.place;
    let go_to = move |text: String| {
        number(&text, 1, untrack(|| file.count()) as u32).map(|number| file.show(number as usize))
    };
    let game = move |index: usize| {
        let (at, title) = file.titles.read_untracked().get(index).cloned().unwrap_or_default();
        view! { <li><Button name=format!("{}. {title}", at + 1) class="quiet" pressed=move || place.get() == at + 1 on_press=move |()| file.show(at + 1) /></li> }.into_any()
    };
    let (has_previous, has_next) = (move || place.get() > 1, move || place.get() < file.count());
    let has_games = move || !file.titles.read().is_empty();
    view! {
        <div class="row fields">
            <ValueField
                label=if untrack(has_games) { "Show game" } else { "Show position" }
                numeric=true
                value=move || if place.get() == 0 { String::new() } else { place.get().to_string() }
                apply=go_to
            />
            <Button name="Previous" enabled=has_previous on_press=move |()| file.show(place.get_untracked().max(2) - 1) />
            <Button name="Next" enabled=has_next on_press=move |()| file.show(place.get_untracked() + 1) />
            <Show when=move || (2..=BOARD_LIMIT).contains(&file.count())>
                <Button name="Read them as a message" on_press=move |()| file.show_all() />
            </Show>
        </div>
        <Show when=has_games><LongList class="games" count=move || file.titles.read().len() row_height=44 rows_shown=5 row=game /></Show>
        <Disclosure title="Take diagrams for the worksheet"><FromFile /></Disclosure>
        <Disclosure title="Sizes in every notation" open=RwSignal::new(!untrack(has_games))>
            {move || tables(file.summary.get().unwrap_or_default())}
        </Disclosure>
    }
}

#[component]
pub fn FileCard(#[prop(optional)] for_worksheet: bool) -> impl IntoView {
    let file = expect_context::<OpenFile>();
    let landmarks = expect_context::<Landmarks>();
    let summary = move || file.summary.get().unwrap_or_default();
    let notes = move || {
        let Summary { errors, warnings, .. } = summary();
        let item =
            |class| move |note: String| view! { <li class=class>{sentence(&note)}</li> }.into_any();
        errors
            .lines("errors")
            .into_iter()
            .map(item("error"))
            .chain(warnings.lines("warnings").into_iter().map(item("hint")))
            .collect::<Vec<_>>()
    };
    let has_contents = move || file.count() > 0;
    view! {
        <Show when=move || file.is_open()>
            <section class="card part file">
                <div class="card-head" node_ref=file.head>
                    <h2>"File"</h2>
                    <p class="hint file-name"><Text of=file.name /></p>
                    <Button name="Close the file" icon=icons::CLOSE then_focus=landmarks.open_button on_press=move |()| file.close() />
                </div>
                <Announcement class="error" text=file.error />
                <Show when=move || file.summary.read().is_some()>
                    <div class="meter">
                        <Show when=move || summary().percent != 100><Bar percent=move || summary().percent /></Show>
                        <span><Text of=move || totals(&summary()) /></span>
                        <Show when=move || file.is_running.get()><Button name="Stop" class="small" on_press=move |()| file.is_running.set(false) /></Show>
                    </div>
                    <ul class="file-notes">{notes}</ul>
                    <Show when=move || has_contents() && for_worksheet><FromFile /></Show>
                    <Show when=move || has_contents() && !for_worksheet><Contents /></Show>
                </Show>
            </section>
        </Show>
    }
}
