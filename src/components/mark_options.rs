//! What the marking tool draws, and in which colour.

use chesscode::board::{MarkColor, Shape};
use leptos::prelude::*;

use super::widgets::{Choice, Select, ValueField, When};
use crate::{state::Pen, stores::Studio};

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
    let studio = expect_context::<Studio>();
    let pen = move || studio.hand.read().pen;
    let choose = move |name: String| {
        let Some(&(pen, _, help)) = PENS.iter().find(|pen| pen.1 == name) else { return };
        studio.hand.update(|hand| (hand.pen, hand.picked) = (pen, None));
        studio.say(&format!("{help} The same again removes it."));
    };
    let label = move |text: String| {
        Shape::label(&text)
            .ok_or("a label has one to three characters, without a comma or a space")?;
        studio.hand.write().label = text;
        Ok(())
    };
    view! {
        <Select
            name="Mark"
            options=Signal::stored(PENS.map(|(_, name, _)| (name.to_owned(), name.to_owned())).to_vec())
            chosen=move || PENS[pen() as usize].1.to_owned()
            on_choose=choose
        />
        <When is=move || pen() == Pen::Label>
            <ValueField label="Label" value=move || studio.hand.read().label().to_owned() apply=label attributes=[("class", "number")] />
        </When>
        <When is=move || !matches!(pen(), Pen::LastMove | Pen::Check)>
            <Choice
                name="Colour of marks"
                options=["Green", "Red", "Blue", "Yellow", "Black"]
                chosen=move || studio.hand.read().ink as usize
                on_choose=move |place: usize| studio.hand.write().ink = MarkColor::ALL[place]
            />
        </When>
    }
}
