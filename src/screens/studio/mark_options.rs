//! What the marking tool draws, and in which colour.

use chesscode::board::{MarkColor, Shape};
use leptos::prelude::*;

use crate::{
    components::widgets::{Choice, Select, ValueField},
    state::Pen,
    stores::{Editor, Tools},
};

const PENS: [(Pen, &str, &str); 7] = [
    (Pen::Arrow, "Arrow or ring", "Drag for an arrow, or tap for a ring."),
    (Pen::Fill, "Tinted square", "Tap squares to tint them."),
    (
        Pen::LastMove,
        "Last move",
        "Drag from where the piece was to where it is, or tap both squares.",
    ),
    (Pen::Check, "Check", "Tap the king that is in check."),
    (Pen::Dot, "Dot", "Tap squares to put dots on them."),
    (Pen::Cross, "Cross", "Tap squares to cross them."),
    (Pen::Label, "Label", "Tap a square to label it. "),
];

#[component]
pub fn MarkOptions() -> impl IntoView {
    let editor = expect_context::<Editor>();
    let tools = expect_context::<Tools>();
    let pen = move || tools.hand.read().pen;
    let choose = move |name: String| {
        let Some(&(pen, _, help)) = PENS.iter().find(|pen| pen.1 == name) else { return };
        tools.hand.update(|hand| (hand.pen, hand.picked) = (pen, None));
        editor.say(&format!("{help} The same again removes it."));
    };
    let label = move |text: String| {
        Shape::label(&text)
            .ok_or("a label has one to three characters, without a comma or a space")?;
        tools.hand.write().label = text;
        Ok(())
    };
    view! {
        <Select
            name="Mark"
            options=Signal::stored(PENS.map(|(_, name, _)| (name.to_owned(), name.to_owned())).to_vec())
            chosen=move || PENS[pen() as usize].1.to_owned()
            on_choose=choose
        />
        <Show when=move || pen() == Pen::Label>
            <ValueField label="Label" value=move || tools.hand.read().label().to_owned() apply=label attributes=[("class", "number")] />
        </Show>
        <Show when=move || !matches!(pen(), Pen::LastMove | Pen::Check)>
            <Choice
                name="Colour of marks"
                options=["Green", "Red", "Blue", "Yellow", "Black"]
                chosen=move || tools.hand.read().ink as usize
                on_choose=move |place: usize| tools.hand.write().ink = MarkColor::ALL[place]
            />
        </Show>
    }
}
