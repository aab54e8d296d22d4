//! Steps through the boards of a long message, and adds more for entering one.

use leptos::prelude::*;

use crate::{
    message::BOARD_LIMIT,
    web::{
        studio::Studio,
        widgets::{button, dynamic, group, icons, text, when},
    },
};

pub(super) fn view(studio: Studio) -> AnyView {
    let count = Memo::new(move |_| studio.history.read().present().boards.all().len());
    let tab = move |place: usize| {
        button(&format!("Board {}", place + 1), move || studio.select(place))
            .class("icon")
            .face(text("span", "", &(place + 1).to_string()))
            .pressed(move || studio.history.read().present().boards.place() == place)
            .view()
    };
    let strip = move || {
        let parts = vec![
            text("span", "hint", "Boards"),
            dynamic(move || (0..count.get()).map(tab).collect()),
            button("Add a board", move || studio.change(None, |work| work.boards.add()))
                .icon(icons::PLUS)
                .enabled(move || count.get() < BOARD_LIMIT)
                .view(),
            button("Remove this board", move || {
                studio.change(None, |work| work.boards.remove_current())
            })
            .icon(icons::MINUS)
            .enabled(move || count.get() > 1)
            .view(),
        ];
        vec![group("row strip", "Boards", parts)]
    };
    when(move || count.get() > 1 || studio.is_reading.get(), strip)
}
