//! A binary code, field by field.

use std::sync::Arc;

use leptos::prelude::*;

use super::{ByteForm, Panel, byte_form::digits};
use crate::{
    board::Color,
    coding::{bits, hex},
    notation::fields::{Field, Label},
    phrase::decimal,
    web::widgets::{choice, div, dynamic, element, hint, live, pointer, text},
};

pub(super) fn view(panel: Panel) -> Vec<AnyView> {
    let choose = move |place: usize| {
        panel.typed.forget();
        panel.form.set(ByteForm::ALL[place]);
    };
    let forms = choice(
        panel.base.name(),
        &["Hex", "Bits", "Base64url"],
        live(move || panel.form.get() as usize),
        Arc::new(choose),
    );
    vec![div("inspector", vec![forms, dynamic(move || fields(panel))])]
}

fn fields(panel: Panel) -> Vec<AnyView> {
    panel.written.track();
    let Some((bytes, fields)) = panel.notation.get().inspect(&panel.studio.document.read()) else {
        return Vec::new();
    };
    let (all_bits, all_hex) = (bits::unpack(&bytes), hex::write(&bytes));
    let has_fractions = fields.iter().any(|field| field.cost != field.bits.len() as u32 * 256);
    // Hex can show a code's fields only if each is made of whole digits.
    let in_hex = panel.form.get() == ByteForm::Hex
        && fields.iter().all(|field| field.bits.start % 4 == 0 && field.bits.end % 4 == 0);
    let chip = |Field { label, bits, cost }: Field| {
        let class = match label {
            Label::Man(man, _) if man.color == Color::White => "field white",
            Label::Man(..) => "field black",
            Label::Empty(_) => "field empty",
            Label::State(..) => "field state",
            Label::Other(..) => "field other",
        };
        let value = if in_hex {
            all_hex[bits.start / 4..bits.end / 4].to_owned()
        } else {
            digits(&all_bits[bits])
        };
        let size =
            if has_fractions { decimal(cost.into(), 256, 1) } else { (cost / 256).to_string() };
        let parts = vec![
            text("code", "", if value.is_empty() { "·" } else { &value }),
            text("span", "", &label.to_string()),
            text("small", "", &format!("{size} b")),
        ];
        pointer(class, panel.studio.highlight, label.squares(), parts)
    };
    let words = if has_fractions {
        "Each field shows what it cost. An arithmetic code shares bits between fields, so the borders are approximate."
    } else {
        "Point at a field to see its squares."
    };
    vec![element("ol", "fields-list", fields.into_iter().map(chip).collect()), hint(words)]
}
