//! What came of writing or reading: the error, and remarks.

use chesscode::message::Scheme;
use leptos::prelude::*;

use crate::{
    components::{
        later::{Later, Part},
        widgets::Announcement,
    },
    state::message_box::{MessageBox, Question},
    stores::{MessageStore, sentence},
};

/// Where the focus goes when a button of the card goes away.
pub const BOX: &str = ".message > textarea";

fn remark(state: &MessageBox) -> String {
    let verdict = &state.verdict;
    let mut remarks = Vec::new();
    match (&state.question, verdict.readings.first()) {
        _ if state.typed_passphrase != state.passphrase && state.draft.is_none() => {
            return "Reading…".to_owned();
        }
        (Some(Question::Read), None) => return "Reading…".to_owned(),
        (Some(Question::Search), _) => remarks
            .extend([sentence(&verdict.problem), "Looking for a misplaced piece…".to_owned()]),
        (_, Some(first)) => {
            let doubts = [
                (verdict.is_plain, "This reads without the passphrase, so anyone can read it."),
                (
                    first.scheme == Scheme::Classic,
                    "Read as Classic, which has no check: a misplaced piece, or a board with no message, can give text too.",
                ),
                (
                    first.has_open_end,
                    "The game goes on after the message, so its last characters may be wrong.",
                ),
            ];
            remarks.extend(
                doubts.iter().filter(|(applies, _)| *applies).map(|(_, doubt)| (*doubt).to_owned()),
            );
            remarks.push(sentence(&verdict.problem));
        }
        _ => remarks.push(sentence(&verdict.problem)),
    }
    remarks.extend(state.rival.iter().map(|(scheme, text)| {
        format!("A reader is shown the {scheme} reading “{text}” first. Change a character, or tell them to choose {}.", state.scheme.name())
    }));
    remarks.join(" ").trim().to_owned()
}

#[component]
pub fn MessageOutcome() -> impl IntoView {
    let message = expect_context::<MessageStore>();
    view! {
        <div id="message-state" class="message-state">
            <Announcement class="error" text=move || sentence(message.state.read().error().unwrap_or_default()) />
            <Announcement class="hint" text=Memo::new(move |_| remark(&message.state.read())) />
            <Later part=Part::Offers quiet=true />
        </div>
    }
}
