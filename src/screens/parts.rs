//! The one place that names the parts of the second download. The build cuts the program here.

use leptos::prelude::*;

use super::{help::Help, sheet::Sheet};
use crate::components::{
    game::{GameCard, GameStepper},
    later::{Builder, Part},
    message::{Explanation, PuzzleActions},
    panels::{GamePanels, Inspector},
    picker::Picker,
    tabs::{ExportTab, FileView, PositionTab, SavedDiagrams, StyleTab},
};
use crate::stores::{Opener, Reader};

/// The ways into the second download.
#[derive(Clone, Copy)]
pub struct SecondHalf {
    pub(super) build: Builder,
    pub(super) read: Reader,
}

pub const SECOND_HALF: SecondHalf = SecondHalf { build: build_part, read: Opener::read };

fn build_part(part: Part) -> AnyView {
    match part {
        Part::Position => view! { <PositionTab /> }.into_any(),
        Part::Style => view! { <StyleTab /> }.into_any(),
        Part::Export => view! { <ExportTab /> }.into_any(),
        Part::Files => view! { <FileView /><SavedDiagrams /> }.into_any(),
        Part::Picker { open } => view! { <Picker open /> }.into_any(),
        Part::Explanation => view! { <Explanation /> }.into_any(),
        Part::PuzzleActions => view! { <PuzzleActions /> }.into_any(),
        Part::GameStepper => view! { <GameStepper /> }.into_any(),
        Part::GameCard => view! { <GameCard /> }.into_any(),
        Part::GamePanels => view! { <GamePanels /> }.into_any(),
        Part::Inspector { name, notation, form, on_form } => {
            view! { <Inspector name notation form on_form /> }.into_any()
        }
        Part::Sheet => view! { <Sheet /> }.into_any(),
        Part::Help => view! { <Help /> }.into_any(),
    }
}
