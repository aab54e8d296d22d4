//! Steps through the boards of a long message, and adds more for entering one.

use chesscode::message::BOARD_LIMIT;
use leptos::prelude::*;

use crate::{
    components::widgets::{Button, Each, Group, When, icons},
    stores::Studio,
};

#[component]
pub fn BoardStrip() -> impl IntoView {
    let studio = expect_context::<Studio>();
    let count = Memo::new(move |_| studio.with_work(|work| work.boards.all().len()));
    let tab = move |place: usize| {
        view! {
            <Button
                name=format!("Board {}", place + 1)
                class="icon"
                pressed=move || studio.with_work(|work| work.boards.place() == place)
                on_press=move |()| studio.select(place)
            >
                {(place + 1).to_string()}
            </Button>
        }
        .into_any()
    };
    let (has_several, has_room) = (move || count.get() > 1, move || count.get() < BOARD_LIMIT);
    view! {
        <When is=move || has_several() || studio.is_reading.get()>
            <Group class="row strip" name="Boards">
                <span class="hint">"Boards"</span>
                <Each of={move |()| (0..count.get()).map(tab).collect::<Vec<_>>()} />
                <Button name="Add a board" icon=icons::PLUS enabled=has_room on_press=move |()| studio.change(None, |work| work.boards.add()) />
                <Button name="Remove this board" icon=icons::MINUS enabled=has_several on_press=move |()| studio.change(None, |work| work.boards.remove_current()) />
            </Group>
        </When>
    }
}
