//! Colours and extras.

use chesscode::{
    board::{Color, Document},
    render::{Preset, Style},
};
use leptos::prelude::*;

use super::theme::ThemeChoice;
use crate::{
    components::widgets::{Button, Checkbox, Choice, Field, Group, Hint, Part, ValueField, When},
    state::Edit,
    stores::Studio,
};

#[component]
pub fn StyleTab() -> impl IntoView {
    view! { <Colors /><Extras /><ThemeChoice /> }
}

#[component]
fn Colors() -> impl IntoView {
    let studio = expect_context::<Studio>();
    let preset = move |&preset: &Preset| {
        let on_press = move |()| {
            studio.change(None, |work| {
                work.style.set_colors(preset.colors);
                // White squares on white paper need a line round them.
                work.style.border |= preset == Preset::PRINT;
            });
        };
        view! { <Button name=preset.name pressed=move || studio.style.read().colors() == preset.colors on_press /> }.into_any()
    };
    let picker = move |(place, label): (usize, &'static str)| {
        let on_input = move |text: String| {
            studio.change(Some(label), |work| {
                let mut colors = work.style.colors();
                colors[place] = text.parse().ok();
                work.style.set_colors(colors);
            });
        };
        let value = move || studio.themes.read().colors(&studio.style.read())[place].to_string();
        view! { <Field label labelled=true kind="color" value on_input /> }.into_any()
    };
    let labels = ["Light squares", "Dark squares", "White pieces", "Black pieces"];
    view! {
        <Part title="Colours">
            <Group class="row" name="Presets">{Preset::ALL.iter().map(preset).collect::<Vec<_>>()}</Group>
            <div class="row fields">{labels.into_iter().enumerate().map(picker).collect::<Vec<_>>()}</div>
        </Part>
    }
}

/// A box to tick for one of the style's flags.
pub fn style_switch(studio: Studio, name: &str, flag: fn(&mut Style) -> &mut bool) -> AnyView {
    view! { <Checkbox name checked=move || *flag(&mut studio.style.get()) on_change=move |()| studio.change(None, |work| *flag(&mut work.style) ^= true) /> }.into_any()
}

#[component]
fn Extras() -> impl IntoView {
    let studio = expect_context::<Studio>();
    let has_best_moves = move || !studio.document.read().move_arrows().is_empty();
    let has_marks = move || {
        studio.pictured.with(|board| {
            !board.marks.is_empty()
                || !board.signs.is_empty()
                || board.last_move.is_some()
                || !board.movements.is_empty()
        })
    };
    let clear = move |()| {
        let (board, remark) = Edit::ClearMarks.apply(&studio.document.read_untracked());
        studio.change(None, |work| {
            work.style.hides_best_moves |= !board.move_arrows().is_empty();
            *work.boards.current_mut() = board;
        });
        studio.say(&remark);
    };
    let set_caption = move |text: String| {
        if text.chars().count() > Document::LONGEST_CAPTION {
            return Err(format!("a caption has room for {} characters", Document::LONGEST_CAPTION));
        }
        studio.change(Some("caption"), |work| work.boards.current_mut().caption = text);
        Ok(())
    };
    view! {
        <Part title="Extras">
            <div class="row">
                {style_switch(studio, "Show coordinates", |style| &mut style.coordinates)}
                {style_switch(studio, "Border", |style| &mut style.border)}
                {style_switch(studio, "a1 is light", |style| &mut style.light_corner)}
                {style_switch(studio, "Side to move at the bottom", |style| &mut style.mover_below)}
                {style_switch(studio, "Turn marker", |style| &mut style.turn_marker)}
                <When is=has_best_moves>{style_switch(studio, "Hide the best move’s arrow", |style| &mut style.hides_best_moves)}</When>
            </div>
            <When is=move || studio.style.with(|style| style.turn_marker || style.mover_below)>
                <Choice
                    name="Side to move"
                    options=["White to move", "Black to move"]
                    chosen=move || studio.document.read().turn as usize
                    on_choose=move |place: usize| studio.edit(&Edit::SetTurn(Color::ALL[place]))
                />
            </When>
            <ValueField label="Caption" value=move || studio.document.read().caption.clone() apply=set_caption attributes=[("rows", "2")] />
            <div class="row">
                <Button name="Clear arrows and marks" enabled=has_marks on_press=clear />
                <Hint text="Draw them with the right button, or with the marking tool under the board." />
            </div>
        </Part>
    }
}
