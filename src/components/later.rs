//! The parts that the first message does not need. Their code is a second download.

use leptos::prelude::*;

use super::widgets::{Each, Hint};

#[derive(Clone, Copy)]
pub enum Part {
    Notations,
    Position,
    Style,
    Variant,
    Problem,
    Pockets,
    Export,
    Worksheet,
    Saved,
    Picker {
        open: RwSignal<bool>,
    },
    MarkOptions,
    Offers,
    Explanation,
    Passphrase,
    PuzzleMaker,
    GameStepper,
    GameCard,
    GamePanels,
    Examples,
    /// The picture and the file that are open.
    Sources,
    /// The dialogs, and the small board.
    Overlays,
    Player,
}

/// Builds any part. The context holds it once it has been downloaded.
pub type Builder = fn(Part) -> AnyView;

#[component]
pub fn Later(
    part: Part,
    /// Says nothing while it waits.
    #[prop(optional)]
    quiet: bool,
) -> impl IntoView {
    let builder = expect_context::<RwSignal<Option<Builder>>>();
    let view = move |()| match builder.get() {
        Some(build) => vec![untrack(|| build(part))],
        None if quiet => Vec::new(),
        None => vec![view! { <Hint text="This part has not been downloaded yet." /> }.into_any()],
    };
    view! { <Each of=view /> }
}
