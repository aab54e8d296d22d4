//! The one place that names the parts of the second download. The build cuts the program here.

use leptos::prelude::*;

use super::{dialogs::Dialogs, player::Player};
use crate::{
    components::{
        board::{Dock, Pockets},
        examples::Examples,
        file_card::FileCard,
        game::{GameCard, GameStepper},
        later::{Builder, Part},
        mark_options::MarkOptions,
        message::{Explanation, Offers, Passphrase},
        panels::{GamePanels, NotationPanels},
        picker::Picker,
        picture::PictureCard,
        puzzle::PuzzleMaker,
        tabs::{ExportTab, PositionTab, SavedDiagrams, StyleTab},
        variant::{ProblemTab, VariantTab},
        worksheet::WorksheetTab,
    },
    stores::{Opener, Reader, WorksheetStore, offer_readings},
};

/// The ways into the second download.
#[derive(Clone, Copy)]
pub struct SecondHalf {
    pub(super) build: Builder,
    pub(super) read: Reader,
    /// Adds the stores that only this half uses to the context.
    pub(super) provide: fn(),
}

pub const SECOND_HALF: SecondHalf = SecondHalf {
    build: build_part,
    read: Opener::read,
    provide: || {
        provide_context(WorksheetStore::new(expect_context(), expect_context()));
        offer_readings(expect_context());
    },
};

fn build_part(part: Part) -> AnyView {
    match part {
        Part::Notations => view! { <NotationPanels /> }.into_any(),
        Part::Position => view! { <PositionTab /> }.into_any(),
        Part::Style => view! { <StyleTab /> }.into_any(),
        Part::Variant => view! { <VariantTab /> }.into_any(),
        Part::Problem => view! { <ProblemTab /> }.into_any(),
        Part::Pockets => view! { <Pockets /> }.into_any(),
        Part::Export => view! { <ExportTab /> }.into_any(),
        Part::Worksheet => view! { <WorksheetTab /> }.into_any(),
        Part::Saved => view! { <SavedDiagrams /> }.into_any(),
        Part::MarkOptions => view! { <MarkOptions /> }.into_any(),
        Part::Examples => view! { <Examples /> }.into_any(),
        Part::Sources => view! { <PictureCard /><FileCard /> }.into_any(),
        Part::Picker { open } => view! { <Picker open /> }.into_any(),
        Part::Offers => view! { <Offers /> }.into_any(),
        Part::Passphrase => view! { <Passphrase /> }.into_any(),
        Part::Explanation => view! { <Explanation /> }.into_any(),
        Part::PuzzleMaker => view! { <PuzzleMaker /> }.into_any(),
        Part::GameStepper => view! { <GameStepper /> }.into_any(),
        Part::GameCard => view! { <GameCard /> }.into_any(),
        Part::GamePanels => view! { <GamePanels /> }.into_any(),
        Part::Overlays => view! { <Dialogs /><Dock /> }.into_any(),
        Part::Player => view! { <Player /> }.into_any(),
    }
}
