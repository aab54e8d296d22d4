//! A binary code, field by field.

use chesscode::{
    Models,
    board::Color,
    notation::{BitField, ByteForm, Label, Notation},
    wording::decimal,
};
use leptos::prelude::*;

use crate::{
    components::widgets::{Choice, Hint, Pointer},
    stores::{Editor, Tools},
};

fn fields(notation: Notation, form: ByteForm) -> Vec<AnyView> {
    let editor = expect_context::<Editor>();
    let tools = expect_context::<Tools>();
    let models = expect_context::<RwSignal<Models>>();
    let Some((bytes, fields)) = notation.inspect(&editor.document.read(), models.get()) else {
        return Vec::new();
    };
    let has_fractions = fields.iter().any(|field| field.cost != field.bits.len() as u32 * 256);
    // Hex can show a code's fields only if each is made of whole digits.
    let in_hex = form == ByteForm::Hex
        && fields.iter().all(|field| field.bits.start % 4 == 0 && field.bits.end % 4 == 0);
    let (digits, width) = if in_hex {
        (ByteForm::Hex.write(&bytes), 4)
    } else {
        (ByteForm::Bits.write(&bytes).replace(' ', ""), 1)
    };
    let chip = |BitField { label, bits, cost, .. }| {
        let class = match label {
            Label::Man(man, _) if man.color == Color::White => "field white",
            Label::Man(..) => "field black",
            Label::Empty(_) => "field empty",
            Label::Detail(..) | Label::ManWith(..) => "field state",
            _ => "field other",
        };
        let value =
            if bits.is_empty() { "·" } else { &digits[bits.start / width..bits.end / width] }
                .to_owned();
        let size =
            if has_fractions { decimal(cost.into(), 256, 1) } else { (cost / 256).to_string() };
        view! {
            <Pointer class squares=label.squares() highlight=tools.highlight>
                <code>{value}</code>
                <span>{label.to_string()}</span>
                <small>{format!("{size} b")}</small>
            </Pointer>
        }
        .into_any()
    };
    let text = if has_fractions {
        "Each field shows what it cost. An arithmetic code shares bits between fields, so the borders are approximate."
    } else {
        "Point at a field to see its squares."
    };
    let chips: Vec<_> = fields.into_iter().map(chip).collect();
    vec![
        view! { <ol class="fields-list">{chips}</ol> }.into_any(),
        view! { <Hint text /> }.into_any(),
    ]
}

#[component]
pub fn Inspector(
    name: &'static str,
    notation: Memo<Notation>,
    form: RwSignal<ByteForm>,
    #[prop(into)] on_form: Callback<ByteForm>,
) -> impl IntoView {
    view! {
        <div class="inspector">
            <Choice name options=["Hex", "Bits", "Base64url"] chosen=move || form.get() as usize on_choose=move |place: usize| on_form.run(ByteForm::ALL[place]) />
            {move || fields(notation.get(), form.get())}
        </div>
    }
}
