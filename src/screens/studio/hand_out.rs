//! The ways to hand a puzzle out, once it is known to have a solution.

use std::sync::Arc;

use chesscode::{
    puzzle::{Method, Proof},
    wording::list,
};
use leptos::prelude::*;

use crate::{
    components::{
        puzzle::Puzzle,
        widgets::{Announcement, Button, Hint},
    },
    platform::files,
    stores::{Editor, Notices, Panels, Popup, Sealed, address, sealing, sentence},
};

/// What a determined player can still do, in one sentence.
fn secrecy(proofs: &[Proof]) -> String {
    let any = |holds: fn(&Proof) -> bool| proofs.iter().any(holds);
    let is_open = |proof: &Proof| proof.message.is_some() && !proof.puzzle.brief.is_locked;
    let ways = [
        (any(|proof| !proof.puzzle.brief.forbids_reveal), "ask for the answer"),
        (any(is_open), "run the boards through the reader"),
        (
            any(|proof| proof.puzzle.brief.method == Method::Moves),
            "find an exercise’s moves in the link",
        ),
        (
            any(|proof| proof.puzzle.brief.method != Method::Moves && !proof.is_secret),
            "try short answers one by one, such as all 10,000 codes of a lock",
        ),
        (any(|proof| proof.is_secret), "guess the passphrase, which the link does not hold"),
    ];
    format!(
        "A determined player can still {}.",
        list(ways.iter().filter(|way| way.0).map(|way| way.1))
    )
}

/// Says that the puzzle is being checked, or why it cannot be handed out.
#[component]
pub fn Verdict(sealed: Signal<Option<Result<Arc<Sealed>, String>>>) -> impl IntoView {
    let flaw =
        move || sealed.get().and_then(Result::err).map_or(String::new(), |why| sentence(&why));
    view! { <Announcement class="error" text=flaw /> }
}

#[component]
pub fn Preview() -> impl IntoView {
    let sealed = sealing(expect_context());
    let fragment = move || Some(sealed.get()?.ok()?.fragment.clone());
    view! { <Verdict sealed /><For each=fragment key=String::clone let:fragment><Puzzle fragment is_preview=true /></For> }
}

#[component]
pub fn HandOut() -> impl IntoView {
    let (editor, panels, notices) =
        (expect_context::<Editor>(), expect_context::<Panels>(), expect_context::<Notices>());
    let sealed = sealing(editor);
    let enabled = Signal::derive(move || matches!(*sealed.read(), Some(Ok(_))));
    let fragment = move || {
        sealed
            .get_untracked()
            .and_then(Result::ok)
            .map_or(String::new(), |sealed| sealed.fragment.clone())
    };
    let copy = move |what: &str, fragment: String, instead: &str| match address::with(&fragment) {
        Ok(address) => editor.copy(what, &address),
        Err(_) => notices.show(&format!("The link would be over the limit of 64 KiB. {instead}")),
    };
    let copy_own = move |()| {
        let Ok(outgoing) = editor.outgoing.get_untracked() else { return };
        let fragment = format!("maker=answers-inside&{}", outgoing.puzzle());
        copy(
            "the maker’s link. Keep it from your players",
            fragment,
            "Save the puzzle under Saved, and export that list.",
        );
    };
    // It keeps its last words while the puzzle is checked again, so that nothing jumps.
    let words = Memo::new(move |last: Option<&String>| match sealed.get() {
        Some(outcome) => outcome.map(|sealed| secrecy(&sealed.proofs)).unwrap_or_default(),
        None => last.cloned().unwrap_or("Checking that it can be solved…".to_owned()),
    });
    view! {
        <Verdict sealed />
        <div class="row">
            <Button name="Copy puzzle link" class="primary" enabled on_press=move |()| copy("the puzzle link", fragment(), "Choose “Save as a file”, which Open reads.") />
            <Button name="See the player’s page" enabled on_press=move |()| panels.popup.set(Some(Popup::Player)) />
            <Button name="Printable sheet" enabled on_press=move |()| panels.popup.set(Some(Popup::Kit)) />
            <Button name="Save as a file" enabled on_press=move |()| files::download_text("puzzle.txt", &format!("{}#{}\n", address::folder(), fragment())) />
        </div>
        <Hint text=words />
        <div class="row makers-link">
            <Button name="Copy the maker’s link" class="small" enabled=move || editor.withheld.read().is_none() on_press=copy_own />
            <Hint text="It opens the puzzle here, with every answer. It is not for players." />
        </div>
    }
}
