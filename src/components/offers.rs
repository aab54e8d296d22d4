//! What came of writing or reading, besides the text: remarks, further readings and repairs.

use chesscode::message::{DecodeError, Message, Repair, Scheme};
use leptos::prelude::*;

use super::widgets::{Announcement, Button};
use crate::{
    platform::{dom::Target, files},
    state::{
        News,
        message_box::{Event, MessageBox, Setback},
    },
    stores::{Editor, Landmarks, MessageStore},
};

#[component]
pub fn Offer(text: String, children: Children) -> impl IntoView {
    view! { <div class="offer"><p>{text}</p>{children()}</div> }
}

/// Where the focus goes from a button that has done its job.
fn home() -> Target {
    let landmarks = expect_context::<Landmarks>();
    Target::from(landmarks.message_box).or(landmarks.square)
}

/// A button that sends an event, and exists only while that makes sense.
#[component]
pub fn Remedy(name: &'static str, event: Event, applies: fn(&MessageBox) -> bool) -> impl IntoView {
    let message = expect_context::<MessageStore>();
    let on_press = Callback::new(move |()| message.send(event.clone()));
    view! { <Show when=move || applies(&message.state.read())><Button name class="small" then_focus=home() on_press /></Show> }
}

/// Its children are further buttons.
#[component]
pub fn Findings(children: Children) -> impl IntoView {
    let message = expect_context::<MessageStore>();
    let editor = expect_context::<Editor>();
    let news = Memo::new(move |_| News::of(&message.state.read()));
    let offers = Memo::new(move |_| news.with(|news| (news.others.clone(), news.repairs.clone())));
    let other = move |(text, reading): (String, Message)| {
        let is_doubtful =
            reading.scheme == Scheme::Classic && message.state.read_untracked().text().is_empty();
        let button = match reading.file {
            Some(file) => {
                let on_press = move |()| files::download("message.bin", &files::blob(&file, "application/octet-stream"));
                Some(view! { <Button name="Download the file" class="small" on_press /> }.into_any())
            }
            None => is_doubtful.then(|| {
                let on_press = move |()| editor.review_with(|review, _| review.doubts.clear());
                view! { <Button name="Confirm the board" class="small" then_focus=home() on_press /> }.into_any()
            }),
        };
        view! { <Offer text>{Vec::from_iter(button)}</Offer> }.into_any()
    };
    let repair = move |(text, repair): (String, Repair)| {
        view! { <Offer text><Button name="Apply" class="small" then_focus=home() on_press=move |()| message.accept(&repair) /></Offer> }.into_any()
    };
    let has_failed = |state: &MessageBox| {
        matches!(state.setback, Some(Setback::ReadFailed(_) | Setback::SearchFailed(_)))
            || matches!(state.verdict.problem, Some(DecodeError::TableMissing(_)))
    };
    view! {
        <div class="row findings">
            <Announcement class="hint" text=Memo::new(move |_| news.read().remark.clone()) />
            <Remedy name="Read again" event=Event::Reread applies=has_failed />
            {children()}
        </div>
        <div class="offers" aria-live="polite">
            {move || {
                let (others, repairs) = offers.get();
                others.into_iter().map(other).chain(repairs.into_iter().map(repair)).collect::<Vec<_>>()
            }}
        </div>
    }
}
