//! Which parts of the page are open.

use leptos::prelude::*;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Screen {
    #[default]
    Studio,
    Reader,
    Worksheet,
    Player,
}

impl Screen {
    /// The end of its address. A player's is the puzzle's link.
    pub fn fragment(self) -> &'static str {
        match self {
            Screen::Reader => "#read",
            Screen::Worksheet => "#worksheet",
            Screen::Studio | Screen::Player => "#",
        }
    }

    /// Goes there, so that Back returns.
    pub fn open(self) {
        drop(location().assign(self.fragment()));
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tab {
    #[default]
    Notations,
    Position,
    Style,
    Saved,
}

/// A dialog over a screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Popup {
    Open,
    Share,
    Help,
    Player,
    Kit,
    ReaderCards,
    Worksheet,
    Solution,
    Camera,
    SetUp,
}

#[derive(Clone, Copy, Default)]
pub struct Panels {
    pub screen: RwSignal<Screen>,
    /// What follows the `#` of the player's screen, and whether the reader is open over it.
    pub puzzle: RwSignal<Option<String>>,
    pub is_player_reading: RwSignal<bool>,
    pub tab: RwSignal<Tab>,
    pub popup: RwSignal<Option<Popup>>,
    /// Disclosures that stay as they were left.
    pub more_notations: RwSignal<bool>,
    pub puzzle_maker: RwSignal<bool>,
    pub position_parts: [RwSignal<bool>; 3],
}
