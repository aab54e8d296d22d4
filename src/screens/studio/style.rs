//! Colours and extras.

use chesscode::{
    board::{Color, Document},
    render::{Preset, Style, Themes, View},
};
use leptos::prelude::*;

use super::theme::ThemeChoice;
use crate::{
    components::widgets::{Button, Checkbox, Choice, Field, Group, Hint, Part, ValueField},
    state::Edit,
    stores::Editor,
};

#[component]
pub fn StyleTab() -> impl IntoView {
    view! { <Colors /><Extras /><ThemeChoice /> }
}

#[component]
fn Colors() -> impl IntoView {
    let editor = expect_context::<Editor>();
    let themes = expect_context::<RwSignal<Themes>>();
    let preset = move |&preset: &Preset| {
        let on_press = move |()| {
            editor.change(None, |work| {
                work.style.set_colors(preset.colors);
                // White squares on white paper need a line round them.
                work.style.border |= preset == Preset::PRINT;
            });
        };
        view! { <Button name=preset.name pressed=move || editor.style.read().colors() == preset.colors on_press /> }.into_any()
    };
    let picker = move |(place, label): (usize, &'static str)| {
        let on_input = move |text: String| {
            editor.change(Some(label), |work| {
                let mut colors = work.style.colors();
                colors[place] = text.parse().ok();
                work.style.set_colors(colors);
            });
        };
        let value = move || themes.read().colors(&editor.style.read())[place].to_string();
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
pub fn style_switch(editor: Editor, name: &str, flag: fn(&mut Style) -> &mut bool) -> AnyView {
    view! { <Checkbox name checked=move || *flag(&mut editor.style.get()) on_change=move |()| editor.change(None, |work| *flag(&mut work.style) ^= true) /> }.into_any()
}

pub fn toggle_mover_below(style: &mut Style) {
    style.view = if style.view == View::Mover { View::White } else { View::Mover };
}

#[component]
fn Extras() -> impl IntoView {
    let editor = expect_context::<Editor>();
    let has_best_moves = move || !editor.document.read().move_arrows().is_empty();
    let has_marks = move || {
        editor.pictured.with(|board| {
            !board.marks.is_empty() || board.last_move.is_some() || !board.movements.is_empty()
        })
    };
    let clear = move |()| {
        let mut remark = String::new();
        editor.change_step(None, |step| {
            remark = step.edit(&Edit::ClearMarks);
            step.work.style.hides_best_moves |=
                !step.work.boards.current().move_arrows().is_empty();
        });
        editor.say(&remark);
    };
    let set_caption = move |text: String| {
        if text.chars().count() > Document::LONGEST_CAPTION {
            return Err(format!("a caption has room for {} characters", Document::LONGEST_CAPTION));
        }
        editor.change(Some("caption"), |work| work.boards.current_mut().caption = text);
        Ok(())
    };
    view! {
        <Part title="Around the board">
            <div class="row">
                {style_switch(editor, "Show coordinates", |style| &mut style.coordinates)}
                {style_switch(editor, "Border", |style| &mut style.border)}
                {style_switch(editor, "a1 is light", |style| &mut style.light_corner)}
                <Checkbox
                    name="Side to move at the bottom"
                    checked=move || editor.style.read().view == View::Mover
                    on_change=move |()| editor.change(None, |work| toggle_mover_below(&mut work.style))
                />
                {style_switch(editor, "Mark the side to move", |style| &mut style.turn_marker)}
                <Show when=has_best_moves>{style_switch(editor, "Hide the best move’s arrow", |style| &mut style.hides_best_moves)}</Show>
            </div>
            <Show when=move || editor.style.with(|style| style.turn_marker || style.view == View::Mover)>
                <Choice
                    name="Side to move"
                    options=["White to move", "Black to move"]
                    chosen=move || editor.document.read().turn as usize
                    on_choose=move |place: usize| editor.edit(&Edit::SetTurn(Color::ALL[place]))
                />
            </Show>
            <ValueField label="Caption" value=move || editor.document.read().caption.clone() apply=set_caption attributes=[("rows", "2")] />
            <div class="row">
                <Button name="Clear arrows and marks" enabled=has_marks on_press=clear />
                <Hint text="Draw them with the right button, or with the arrow under the board." />
            </div>
        </Part>
    }
}
