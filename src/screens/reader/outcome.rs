//! The text, or what is still needed for it.

use leptos::{html, prelude::*};

use super::tried::Tried;
use crate::{
    components::{
        offers::Findings,
        passphrase::PassphraseField,
        widgets::{Button, Disclosure, Hint, Text},
    },
    platform::dom,
    state::{Tool, message_box::MessageBox},
    stores::{Editor, Landmarks, MessageStore},
};

#[component]
pub fn Outcome() -> impl IntoView {
    let (editor, state) = (expect_context::<Editor>(), expect_context::<MessageStore>().state);
    let landmarks = expect_context::<Landmarks>();
    let text = Memo::new(move |_| state.read().text().to_owned());
    let has_text = Signal::derive(move || !text.read().is_empty());
    // While the boards are read again, these stay as they were, so that nothing flickers.
    let steady = move |read: fn(&MessageBox) -> bool| {
        Memo::new(move |last: Option<&bool>| {
            state.with(|state| read(state) || state.is_being_read() && last == Some(&true))
        })
    };
    let wants_passphrase =
        steady(|state| state.may_need_passphrase() || !state.typed_passphrase.is_empty());
    let has_failed = steady(|state| state.verdict.problem.is_some() && state.text().is_empty());
    let is_blank = move || !has_text.get() && !has_failed.get() && !state.read().is_being_read();
    let lacks_a_board = move || {
        state.with(|state| state.verdict.is_incomplete() && state.seen.carriers.games.is_empty())
            && !editor.with_work(|work| work.boards.awaits_one())
    };
    // The board must not move under a finger that is setting it up.
    let card = NodeRef::<html::Section>::new();
    let news = Memo::new(move |_| {
        (text.get(), state.read().verdict.problem.is_some(), state.read().verdict.offers.len())
    });
    Effect::watch(
        move || news.get(),
        move |_, _, _| {
            let is_at_work = editor.tools.hand.read_untracked().tool != Tool::Move
                || document()
                    .active_element()
                    .is_some_and(|active| active.matches(".stage *").unwrap_or(false));
            if !is_at_work && (has_text.get_untracked() || has_failed.get_untracked()) {
                dom::show_soon(card);
            }
        },
        false,
    );
    view! {
        <section class=move || if has_text.get() { "card reading found" } else { "card reading" } node_ref=card>
            <div class="card-head">
                <h2>"The message"</h2>
                <Show when=move || has_text.get()>
                    <Button name="Copy the text" class="small" on_press=move |()| editor.copy("the text", &text.read_untracked()) />
                </Show>
            </div>
            <div role="status">
                <Show when=move || has_text.get()><p class="found-text" data-message=""><Text of=text /></p></Show>
            </div>
            <Show when=is_blank><Hint text="It appears here as soon as it reads." /></Show>
            <Findings>
                <Show when=lacks_a_board>
                    <Button name="Set up the next board" class="small" then_focus=landmarks.square on_press=move |()| editor.change(None, |work| work.boards.add()) />
                </Show>
            </Findings>
            <Show when=move || wants_passphrase.get()><PassphraseField placeholder="Passphrase, if you were given one" /></Show>
            <Show when=move || has_failed.get()><Disclosure title="What was tried"><Tried /></Disclosure></Show>
        </section>
    }
}
