//! A board in the page, as the renderer's own SVG. A change replaces only the elements that differ: laying out
//! every piece again would take most of a frame, and several on a large board.

use chesscode::{
    board::{Document, Piece},
    render::{self, Layout, Parts, Style, Themes},
    wording::decimal,
};
use leptos::{html, prelude::*};
use web_sys::Element;

use crate::state::snippets;

#[derive(Default)]
struct Shown {
    opening: String,
    /// Each element with its markup.
    elements: Vec<(String, Element)>,
}

/// What a piece's markup has before its place, and that place.
fn placed(markup: &str) -> Option<(&str, &str, &str)> {
    let (piece, place) = markup.strip_prefix("<use ")?.split_once(r#" x=""#)?;
    let (x, y) = place.strip_suffix(r#""/>"#)?.split_once(r#"" y=""#)?;
    Some((piece, x, y))
}

/// Moves a like piece that is no longer wanted, which costs far less than building a new one.
fn reuse(spare: &mut Vec<(String, Element)>, markup: &str) -> Option<Element> {
    let (piece, x, y) = placed(markup)?;
    let is_like =
        |(other, _): &(String, Element)| placed(other).is_some_and(|other| other.0 == piece);
    let (_, element) = spare.swap_remove(spare.iter().position(is_like)?);
    element.set_attribute("x", x).and(element.set_attribute("y", y)).ok()?;
    Some(element)
}

impl Shown {
    fn update(&mut self, holder: &Element, parts: Parts) -> Option<()> {
        if self.opening != parts.opening {
            holder.set_inner_html(&format!("{}{}", parts.opening, Parts::CLOSING));
            *self = Shown { opening: parts.opening, elements: Vec::new() };
        }
        let group = holder.first_element_child()?.last_element_child()?;
        let (mut old, count) = (std::mem::take(&mut self.elements), parts.elements.len());
        let keep = |markup| Some(old.remove(old.iter().position(|(other, _)| other == markup)?).1);
        let kept: Vec<_> = parts.elements.iter().map(keep).collect();
        for (markup, kept) in parts.elements.into_iter().zip(kept) {
            let previous = self.elements.last().map(|(_, element)| element);
            let element = match (kept.or_else(|| reuse(&mut old, &markup)), previous) {
                (Some(element), _) => element,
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
            self.elements.push((markup, element));
        }
        old.iter().for_each(|(_, element)| element.remove());
        Some(())
    }
}

/// A style at a size in which the frame is a whole number of units. CSS scales the result.
pub fn on_screen(mut style: Style) -> Style {
    style.square = 100;
    style
}

/// A piece's picture, as an address for an `img`.
pub fn piece_uri(piece: &Piece, style: Style, themes: &Themes) -> String {
    snippets::data_uri(&render::draft_piece(piece, &on_screen(style), themes))
}

/// The image's width over its height, and the margins around its squares.
fn geometry(layout: &Layout) -> [String; 2] {
    let Layout { size, inset, top, width, height, .. } = *layout;
    let percent = |part: u32, whole: u32| decimal(u64::from(part) * 100, whole.into(), 3) + "%";
    let (across, down) = (u32::from(size.files()) * 100, u32::from(size.ranks()) * 100);
    let margins = [
        percent(top, height),
        percent(width - inset - across, width),
        percent(height - top - down, height),
        percent(inset, width),
    ];
    [decimal(width.into(), height.into(), 5), margins.join(" ")]
}

/// Shows a document. Its children lie over it, and find the squares' margins in `--squares`.
#[component]
pub fn Board(
    #[prop(into)] document: Signal<Document>,
    #[prop(into)] style: Signal<Style>,
    #[prop(into)] themes: Signal<Themes>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let (holder, mut shown) = (NodeRef::<html::Div>::new(), Shown::default());
    Effect::new(move || {
        let parts = render::draft_parts(&document.read(), &on_screen(style.get()), &themes.read());
        holder.get().and_then(|holder| shown.update(&holder, parts));
    });
    let geometry =
        Memo::new(move |_| geometry(&Layout::of(&document.read(), &on_screen(style.get()))));
    view! {
        <div class="board" style=("--ratio", move || geometry.read()[0].clone()) style=("--squares", move || geometry.read()[1].clone())>
            <div class="picture" aria-hidden="true" node_ref=holder></div>
            {Vec::from_iter(children.map(|children| children()))}
        </div>
    }
}
