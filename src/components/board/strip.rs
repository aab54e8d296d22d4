//! Steps through the boards of a long message, and adds more for entering one.

use chesscode::message::BOARD_LIMIT;
use leptos::prelude::*;

use crate::{
    components::widgets::{Button, Group, icons},
    state::Step,
    stores::Editor,
};

#[component]
pub fn BoardStrip() -> impl IntoView {
    let editor = expect_context::<Editor>();
    let count = Memo::new(move |_| editor.with_work(|work| work.boards.all().len()));
    let tab = move |place: usize| {
        view! {
            <Button
                name=format!("Board {}", place + 1)
                class="icon"
                pressed=move || editor.with_work(|work| work.boards.place() == place)
                on_press=move |()| editor.select(place)
            >
                {(place + 1).to_string()}
            </Button>
        }
        .into_any()
    };
    let (has_several, has_room) = (move || count.get() > 1, move || count.get() < BOARD_LIMIT);
    view! {
        <Show when=move || has_several() || editor.message.with(|state| state.seen.is_reading && state.seen.carriers.games.is_empty())>
            <Group class="row strip" name="Boards">
                <span class="hint">"Boards"</span>
                <For each=move || 0..count.get() key=|place| *place children=tab />
                <Button name="Add a board" icon=icons::PLUS enabled=has_room on_press=move |()| editor.change(None, |work| work.boards.add()) />
                <Button name="Remove this board" icon=icons::MINUS enabled=has_several on_press=move |()| editor.change_step(None, Step::remove_board) />
            </Group>
        </Show>
    }
}
