//! The card that shows the picture, what was assumed, and what is in doubt.

use std::sync::Arc;

use chesscode::{board::Square, picture::vision::Extent, wording::counted};
use leptos::prelude::*;

use super::photo::Photo;
use crate::{
    components::widgets::{Announcement, Button, Group, Hint, Text, icons},
    state::Finding,
    stores::{Editor, Landmarks, MessageStore, Pictures, Tools, sentence},
};

/// More doubts than this are tapped on the board, not listed.
const MOST_LISTED: usize = 12;

fn verdict(finding: &Finding, doubts: usize) -> String {
    match &finding.read {
        None => {
            "No chessboard was found. If there is one, drag the four corners onto it.".to_owned()
        }
        Some((_, scan)) if doubts > 0 && (scan.extent != Extent::Whole || doubts > MOST_LISTED) => {
            sentence(&scan.doubt().unwrap_or_default())
        }
        Some(_) if doubts > 0 => format!("Unsure of {}. Tap to check:", counted(doubts, "square")),
        Some((_, scan)) if scan.is_checked => {
            "The message’s own check confirms every square.".to_owned()
        }
        Some((board, _)) if board.colors.is_some() => {
            "This is a real board, so only the colours of its men could be read.".to_owned()
        }
        Some(_) => "No square is in doubt. To correct one, tap it in the picture.".to_owned(),
    }
}

/// Takes one of several boards, or all.
#[component]
fn BoardChoice() -> impl IntoView {
    let editor = expect_context::<Editor>();
    let read = Memo::new(move |_| {
        let findings = &editor.review.read().findings;
        (0..findings.len()).filter(|&index| findings[index].read.is_some()).collect::<Vec<_>>()
    });
    let button = move |name: String, indices: Vec<usize>| {
        let own = indices.clone();
        let pressed = move || {
            let findings = &editor.review.read().findings;
            (0..findings.len()).all(|index| findings[index].place.is_some() == own.contains(&index))
        };
        let on_press = move |()| editor.review_with(|review, work| review.take(&indices, work));
        view! { <Button name class="small" pressed on_press /> }.into_any()
    };
    let buttons = move || {
        let one = |(index, number): (usize, usize)| button(format!("Only {number}"), vec![index]);
        let all = button(format!("All {} boards", read.read().len()), read.get());
        [all].into_iter().chain(read.get().into_iter().zip(1..).map(one)).collect::<Vec<_>>()
    };
    let has_several = move || read.read().len() > 1;
    view! { <Show when=has_several><Group class="row" name="Boards to take"><span class="hint">"Take"</span>{buttons}</Group></Show> }
}

#[component]
fn Findings(shown: Memo<(usize, Finding)>) -> impl IntoView {
    let pictures = expect_context::<Pictures>();
    let editor = expect_context::<Editor>();
    let tools = expect_context::<Tools>();
    let doubts = Memo::new(move |_| {
        shown.read().1.place.map_or(Vec::new(), |place| editor.review.read().doubts_on(place))
    });
    let doubt = move |square: Square| {
        view! { <Button name=square.to_string() class="small" on_press=move |()| tools.examined.set(Some(square)) /> }.into_any()
    };
    let listed =
        move || Some(doubts.get()).filter(|doubts| doubts.len() <= MOST_LISTED).unwrap_or_default();
    let assumption = move || {
        shown.read().1.read.as_ref().map_or(String::new(), |read| sentence(&read.1.assumption()))
    };
    let turn = move |()| {
        let index = shown.read_untracked().0;
        editor.review_with(|review, work| review.turn(index, work));
    };
    view! {
        <Announcement class="verdict" text=move || verdict(&shown.read().1, doubts.read().len()) />
        <Show when=move || !doubts.read().is_empty()>
            <Group class="row doubts" name="Doubtful squares" node_ref=pictures.doubts>
                <For each=listed key=ToString::to_string children=doubt />
                <Button name="The board is right" class="small" then_focus=pictures.turn on_press=move |()| editor.confirm_board() />
            </Group>
        </Show>
        <Show when=move || shown.read().1.read.is_some()>
            <div class="row"><Hint text=assumption /><Button name="Turn the board" class="small turn" node_ref=pictures.turn on_press=turn /></div>
        </Show>
        <BoardChoice />
        <Photo shown />
        <p class="hint" id="corner-help">"If the grid is off, drag its corners, or move them with the arrow keys."</p>
    }
}

#[component]
pub fn PictureCard() -> impl IntoView {
    let pictures = expect_context::<Pictures>();
    let message = expect_context::<MessageStore>();
    let editor = expect_context::<Editor>();
    let landmarks = expect_context::<Landmarks>();
    let index = Memo::new(move |_| editor.with_work(|work| editor.review.read().shown(work)));
    // It keeps its last value while the card goes away.
    let shown = Memo::new(move |last: Option<&(usize, Finding)>| {
        let now = index.get().map(|index| (index, editor.review.read().findings[index].clone()));
        now.or(last.cloned()).unwrap_or((0, Finding { picture: 0, read: None, place: None }))
    });
    let clues = Memo::new(move |_| {
        (message.state.read().passphrase.clone(), editor.review.read().findings.len())
    });
    Effect::new(move || {
        clues.with(|_| ());
        untrack(|| pictures.settle_again());
    });
    let close = move |()| {
        pictures.stop();
        editor.review_with(|review, _| {
            let findings = Arc::make_mut(&mut review.findings);
            match findings.iter().position(|finding| finding.read.is_none()) {
                Some(unread) => drop(findings.remove(unread)),
                None => findings.clear(),
            }
        });
    };
    let is_reading = Signal::derive(move || !pictures.progress.read().is_empty());
    let has_picture = Signal::derive(move || index.read().is_some());
    let name = move || {
        index.get().map_or(String::new(), |_| pictures.picture(&shown.read().1).file.name())
    };
    let has_bare_doubts = move || {
        !has_picture.get()
            && !editor
                .with_work(|work| editor.review.read().doubts_on(work.boards.place()).is_empty())
    };
    view! {
        <Show when=has_bare_doubts>
            <div class="offer">
                <p>"The squares with a question mark were doubtful in the picture."</p>
                <Button name="The board is right" class="small" then_focus=landmarks.open_button on_press=move |()| editor.confirm_board() />
            </div>
        </Show>
        <Show when=move || has_picture.get() || is_reading.get()>
            <section class="card picture-card">
                <div class="card-head">
                    <h2>"Picture"</h2>
                    <p class="hint file-name" role="status"><Text of=move || if is_reading.get() { pictures.progress.get() } else { name() } /></p>
                    <Show when=move || is_reading.get()><Button name="Stop" class="small" on_press=move |()| pictures.stop() /></Show>
                    <Show when=move || has_picture.get()><Button name="Close the picture" icon=icons::CLOSE then_focus=landmarks.open_button on_press=close /></Show>
                </div>
                <Show when=move || has_picture.get()><Findings shown /></Show>
            </section>
        </Show>
    }
}
