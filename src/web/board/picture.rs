//! The renderer's SVG in the page. A change replaces only the elements that differ: laying out
//! every piece again would take most of a frame, and several on a large board.

use leptos::{html, prelude::*};
use web_sys::Element;

use super::screen_style;
use crate::{
    render::{self, Parts},
    web::studio::Studio,
};

#[derive(Default)]
struct Shown {
    opening: String,
    /// Each element with its markup.
    elements: Vec<(String, Element)>,
}

impl Shown {
    fn update(&mut self, holder: &Element, parts: Parts) -> Option<()> {
        if self.opening != parts.opening {
            holder.set_inner_html(&format!("{}{}", parts.opening, Parts::CLOSING));
            *self = Shown { opening: parts.opening, elements: Vec::new() };
        }
        let group = holder.first_element_child()?.last_element_child()?;
        let (mut old, mut previous) = (std::mem::take(&mut self.elements), None::<Element>);
        let count = parts.elements.len();
        for markup in parts.elements {
            let element = match (old.iter().position(|(other, _)| *other == markup), &previous) {
                (Some(place), _) => old.remove(place).1,
                (None, _) if self.elements.len() + 1 == count => group
                    .insert_adjacent_html("beforeend", &markup)
                    .ok()
                    .and(group.last_element_child())?,
                (None, Some(previous)) => previous
                    .insert_adjacent_html("afterend", &markup)
                    .ok()
                    .and(previous.next_element_sibling())?,
                (None, None) => group
                    .insert_adjacent_html("afterbegin", &markup)
                    .ok()
                    .and(group.first_element_child())?,
            };
            previous = Some(element.clone());
            self.elements.push((markup, element));
        }
        old.iter().for_each(|(_, element)| element.remove());
        Some(())
    }
}

pub(super) fn view(studio: Studio) -> AnyView {
    let (holder, mut shown) = (NodeRef::<html::Div>::new(), Shown::default());
    Effect::new(move || {
        let parts = render::draft_parts(
            &studio.pictured.read(),
            &screen_style(studio),
            &studio.themes.read(),
        );
        holder.get().and_then(|holder| shown.update(&holder, parts));
    });
    view! { <div class="picture" aria-hidden="true" node_ref=holder></div> }.into_any()
}
