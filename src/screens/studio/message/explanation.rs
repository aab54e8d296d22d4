//! How a message becomes a position or a game.

use chesscode::{
    message::{Scheme, classic},
    wording::list,
};
use leptos::prelude::*;

use crate::{
    components::widgets::{Hint, Pointer},
    stores::{Editor, MessageStore, Tools},
};

fn words(scheme: Scheme) -> &'static str {
    match scheme {
        Scheme::Classic => {
            "Classic makes the original Chesscode’s boards. Pieces are placed in a fixed order, and each group’s choice among the free squares spells its characters. \
            There is no check. Point at a group to see it on the board."
        }
        Scheme::Dense => {
            "Dense takes any text, and catches slips. The text is compressed, given a 16-bit check, and read as one large number. Every way to set out pieces of one \
            chess set has its own number, the emptiest boards first. All the pieces together carry all the text, so one that \
            is out of place fails the check, and can usually be found."
        }
        Scheme::Natural => {
            "Natural takes any text, and catches slips. The compressed text and a check choose the material and then each piece’s square, at the odds of a model of real \
            games. Positions with a check or a hanging piece are passed over. This fools a glance, not a statistical test."
        }
        Scheme::Tabletop => {
            "Tabletop takes any text. Only where the light and the dark men stand counts, which a camera can tell on any set. \
            A 35-bit check lets the reader try many thousands of readings of a photo, from all four sides."
        }
        Scheme::Game => {
            "The compressed text and a 32-bit check are mixed, and then choose each move at the odds of a model of how people \
            play. Tags, comments and further moves do no harm. It passes for a casual game, but anyone with this app \
            can read it unless it has a passphrase."
        }
        Scheme::ChessSteg => {
            "James Stanley’s scheme: the text is one large number, and each move is a digit of it. There is no check, and the moves look random."
        }
        _ => {
            "WintrCat’s scheme: each move is the next few bits of the text. There is no check, and the moves look random."
        }
    }
}

#[component]
pub fn Explanation() -> impl IntoView {
    let message = expect_context::<MessageStore>();
    let editor = expect_context::<Editor>();
    let tools = expect_context::<Tools>();
    let scheme = Memo::new(move |_| message.state.read().scheme);
    let row = move |classic::Part { pieces, squares, text, .. }| {
        let names = format!("{pieces}: {}", list(&squares));
        view! { <Pointer squares highlight=tools.highlight><code>{text.replace(' ', "␣")}</code><span>{names}</span></Pointer> }.into_any()
    };
    let rows = move || {
        if scheme.get() == Scheme::Classic {
            classic::explain(&editor.document.read()).into_iter().map(row).collect()
        } else {
            Vec::new()
        }
    };
    view! {
        <Show when=move || message.state.read().choice.is_none()>
            <Hint text=move || format!("Auto chose {}. It takes Classic where that holds your text exactly, and else Dense.", scheme.get().name()) />
        </Show>
        <Hint text=move || words(scheme.get()) />
        <ol class="parts">{rows}</ol>
    }
}
