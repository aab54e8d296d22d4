//! Reads a board with the live camera, and stops by itself as a scanner of QR codes does.

use chesscode::{board::Diagram, picture::vision::Extent};
use leptos::prelude::*;

use crate::{
    components::{
        picture::{Shot, Viewfinder},
        widgets::{Button, Hint},
    },
    stores::{Editor, Panels, Pictures},
};

#[component]
pub fn Scanner() -> impl IntoView {
    let (pictures, panels) = (expect_context::<Pictures>(), expect_context::<Panels>());
    let editor = expect_context::<Editor>();
    let last = RwSignal::new_local(None::<Shot>);
    let take = move |Shot { still, board, .. }| {
        panels.popup.set(None);
        pictures.open_still(still, board.map(|(board, _)| board));
    };
    let diagram = |shot: &Shot| Some(shot.board.as_ref()?.1.diagram.clone());
    // The camera may still point at the last board of a long message.
    let is_known = move |seen: &Diagram| {
        editor.message.read_untracked().verdict.is_incomplete()
            && editor.work().boards.all().iter().any(|board| board.diagram == *seen)
    };
    let on_shot = move |shot: Shot| {
        let is_steady = last.read_untracked().as_ref().and_then(diagram) == diagram(&shot);
        let is_done = shot.board.as_ref().is_some_and(|(board, scan)| {
            let is_clear = board.colors.is_none() && !board.is_empty() && scan.doubts.is_empty();
            (scan.is_checked || is_clear && is_steady && scan.extent == Extent::Whole)
                && !is_known(&scan.diagram)
        });
        if is_done { take(shot) } else { last.set(Some(shot)) }
    };
    view! {
        <Viewfinder on_shot otherwise="You can still choose a picture, paste the board or set it up." />
        <Show when=move || last.read().is_some()>
            <Hint text="It stops by itself when a message reads. For any other board, take the picture." />
            <Button name="Take the picture" on_press=move |()| last.get_untracked().into_iter().for_each(take) />
        </Show>
    }
}
