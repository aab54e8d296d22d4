//! The list of moves. Thousands of them share one listener, and only the one in view is ever changed.

use chesscode::{
    board::Color,
    game::{Game, MoveLetters, Token},
    render::escape,
};
use leptos::{html, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use crate::{components::widgets::Select, platform::dom, state::Settings};

const GLYPHS: [&str; 20] = [
    "", "!", "?", "!!", "??", "!?", "?!", "□", "", "", "=", "", "", "∞", "⩲", "⩱", "±", "∓", "+−",
    "−+",
];

/// A comment without the commands that programs put in it, such as `[%clk 0:03:00]`.
fn prose(comment: &str) -> String {
    let mut parts = comment.split("[%");
    let first = parts.next().into_iter();
    first
        .chain(parts.map(|part| part.split_once(']').map_or(part, |(_, after)| after)))
        .collect::<String>()
        .trim()
        .to_owned()
}

fn markup(game: &Game, letters: MoveLetters) -> String {
    let (mut html, mut needs_number) = (String::new(), true);
    for token in game.tokens() {
        match token {
            Token::Move(node) => {
                let ply = &game.plies()[node - 1];
                let label = if needs_number || ply.color == Color::White {
                    format!("<small>{}</small> ", ply.label())
                } else {
                    String::new()
                };
                html += &format!(
                    r#" <button type="button" tabindex="-1" data-node="{node}">{label}{}</button>"#,
                    letters.spell(&ply.san)
                );
                needs_number = false;
                continue;
            }
            Token::Glyph(number) => {
                html += GLYPHS.get(usize::from(*number)).unwrap_or(&"");
                continue;
            }
            Token::Comment(comment) if prose(comment).is_empty() => continue,
            Token::Comment(comment) => html += &format!(" <i>{}</i>", escape(&prose(comment))),
            Token::Open => html += r#" <span class="variation">("#,
            Token::Close => html += ")</span>",
        }
        needs_number = true;
    }
    format!("{html} <b>{}</b>", game.outcome())
}

#[component]
pub fn MoveList(
    #[prop(into)] game: Signal<Option<Game>>,
    #[prop(into)] node: Signal<usize>,
    #[prop(into)] on_choose: Callback<usize>,
) -> impl IntoView {
    let settings = expect_context::<RwSignal<Settings>>();
    let (list, html) = (
        NodeRef::<html::Div>::new(),
        Memo::new(move |_| {
            game.read()
                .as_ref()
                .map_or(String::new(), |game| markup(game, settings.read().move_letters))
        }),
    );
    let (mut shown, mut current) = (String::new(), None::<HtmlElement>);
    Effect::new(move || {
        let (Some(list), node) = (list.get(), node.get()) else { return };
        if *html.read() != shown {
            shown = html.get();
            list.set_inner_html(&shown);
        }
        current.iter().for_each(|old| drop(old.remove_attribute("aria-current")));
        current = list
            .query_selector(&format!("[data-node='{node}']"))
            .ok()
            .flatten()
            .map(JsCast::unchecked_into);
        current.iter().for_each(|new| drop(new.set_attribute("aria-current", "true")));
        // Only the list scrolls, never the page.
        list.set_scroll_top(
            current.as_ref().map_or(0, HtmlElement::offset_top) - list.client_height() / 2,
        );
    });
    let click = move |event: web_sys::MouseEvent| {
        let node = dom::closest(&event, "[data-node]")
            .and_then(|button| button.get_attribute("data-node")?.parse().ok());
        node.into_iter().for_each(|node| on_choose.run(node));
    };
    view! { <div class="moves" role="group" aria-label="Move list" tabindex="0" node_ref=list on:click=click></div> }
}

/// One choice for all moves that are shown or printed.
#[component]
pub fn MoveLettersChoice() -> impl IntoView {
    let settings = expect_context::<RwSignal<Settings>>();
    let option = |letters: MoveLetters| {
        (letters.name().to_owned(), format!("{} ({})", letters.name(), letters.spell("Nf3")))
    };
    let choose = move |name: String| {
        settings.write().move_letters =
            MoveLetters::ALL.into_iter().find(|one| one.name() == name).unwrap_or_default()
    };
    view! {
        <Select
            name="Write moves in"
            options=Signal::stored(MoveLetters::ALL.map(option).to_vec())
            chosen=move || settings.read().move_letters.name().to_owned()
            on_choose=choose
        />
    }
}
