//! The worksheet as exercises to play.

use chesscode::wording::list;
use leptos::{prelude::*, task::spawn_local};

use crate::{
    components::widgets::{Announcement, Button, Checkbox, Hint},
    platform::files,
    stores::{Editor, Notices, WorksheetStore, address, sentence},
    worker::{
        client::{Ticket, ask},
        puzzles::SealSheet,
    },
};

/// It keeps `printed` at the address for the print's QR code, or empty.
#[component]
pub fn Playable(printed: RwSignal<String>) -> impl IntoView {
    let (store, editor, notices) = (
        expect_context::<WorksheetStore>(),
        expect_context::<Editor>(),
        expect_context::<Notices>(),
    );
    let (sealed, has_code) =
        (RwSignal::new(None::<Result<(String, Vec<usize>), String>>), store.has_code);
    Effect::new(move |earlier: Option<Ticket>| {
        earlier.iter().for_each(Ticket::cancel);
        let (job, ticket) = (SealSheet((*store.sheet.get()).clone()), Ticket::default());
        let own = ticket.clone();
        sealed.set(None);
        spawn_local(async move {
            let reply = ask(&job, &own).await.and_then(|reply| reply);
            _ = own.is_cancelled() || sealed.try_set(Some(reply)).is_some();
        });
        ticket
    });
    let fragment = move || Some(sealed.get()?.ok()?.0);
    let address = move || {
        fragment().map(|fragment| format!("{}#{fragment}", address::folder())).unwrap_or_default()
    };
    Effect::new(move || printed.set(if has_code.get() { address() } else { String::new() }));
    let copy = move |()| match address::with(&untrack(fragment).unwrap_or_default()) {
        Ok(address) => {
            has_code.set(true);
            editor.copy("the link to play", &address);
        }
        Err(why) => notices.show(&sentence(&why)),
    };
    let remark = Memo::new(move |last: Option<&String>| match sealed.get() {
        Some(Ok((_, left_out))) if left_out.is_empty() => String::new(),
        Some(Ok((_, left_out))) => {
            format!("Left out, since their solutions are no moves: {}.", list(left_out))
        }
        Some(Err(why)) => sentence(&why),
        None => last.cloned().unwrap_or_default(),
    });
    let enabled = Signal::derive(move || fragment().is_some());
    view! {
        <section class="card part">
            <h2>"To play on a phone"</h2>
            <Hint text="Pupils play each solution on the board. The solutions are in the link, so a determined pupil can find them." />
            <div class="row">
                <Button name="Copy a link to play" enabled on_press=copy />
                <Button name="Save as a file" enabled on_press=move |()| files::download_text("exercises.txt", &untrack(address)) />
                <Checkbox name="Print its QR code" checked=has_code on_change=move |()| has_code.update(|on| *on ^= true) />
            </div>
            <Announcement class="hint" text=remark />
        </section>
    }
}
