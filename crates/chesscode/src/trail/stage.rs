//! One stage, as its player sees it.

use crate::{
    board::Color,
    link::{Link, Parameters},
    puzzle::{Brief, Grid, Method, Proof},
};

/// All that a player is meant to have of a stage.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[allow(missing_docs)]
pub struct Stage {
    pub title: String,
    pub story: String,
    pub hints: Vec<String>,
    /// The boards or games and their style, unless they are found in a room.
    pub scene: Option<Link>,
    /// The letter card, if the page shows it.
    pub grid: Option<Grid>,
    /// The moves of an [`Exercise`](crate::puzzle::Exercise), if it is one.
    pub moves: String,
    pub has_reader: bool,
    pub can_skip: bool,
    /// Whether the answer counts only beside the passphrase.
    pub needs_passphrase: bool,
    /// The answer, if the player may ask for it. It is sealed if it needs the passphrase.
    pub(super) reveal: String,
    /// What the player sees on success. Unless it is an exercise's, it is known only then.
    pub success: String,
    /// How many stages the trail has.
    pub total: usize,
}

impl Stage {
    /// Without its answer and its success.
    pub(super) fn of(proof: &Proof, total: usize) -> Stage {
        let brief = &proof.puzzle.brief;
        let is_exercise = brief.method == Method::Moves;
        let scene = Link { brief: Brief::default(), puzzle: false, ..proof.puzzle.clone() };
        let is_blank = scene.boards.iter().all(|board| board.diagram.pieces().next().is_none());
        Stage {
            title: brief.heading(!scene.games.is_empty()).to_owned(),
            story: brief.story.clone(),
            hints: brief.given_hints().map(str::to_owned).collect(),
            scene: (is_exercise || !brief.is_in_room && !is_blank).then_some(scene),
            grid: proof.grid.clone().filter(|_| brief.card().is_some_and(|card| card.is_shown)),
            moves: if is_exercise { proof.answers.concat() } else { String::new() },
            has_reader: brief.has_reader && !is_exercise,
            can_skip: proof.can_skip,
            needs_passphrase: proof.is_secret,
            total,
            ..Stage::default()
        }
    }

    /// Whether the player may ask for the answer.
    pub fn can_reveal(&self) -> bool {
        !self.reveal.is_empty()
    }

    /// Its own keys begin with a dash, and stand beside those of its scene.
    pub(super) fn write_v1(&self) -> String {
        let mut keys = self.scene.as_ref().map(Link::to_parameters).unwrap_or_default();
        keys.put("-of", self.total);
        for (key, text) in [
            ("-title", &self.title),
            ("-story", &self.story),
            ("-moves", &self.moves),
            ("-reveal", &self.reveal),
            ("-success", &self.success),
        ] {
            keys.put(key, text);
        }
        (1..).zip(&self.hints).for_each(|(number, hint)| keys.put(&format!("-hint{number}"), hint));
        if let Some(Grid { letters, pieces, length }) = &self.grid {
            keys.put("-grid", letters);
            keys.put("-pieces", pieces.map_or(String::new(), |color| color.to_string()));
            keys.put("-length", length);
        }
        keys.put_if(self.has_reader, "-reader", 1);
        keys.put_if(self.can_skip, "-skip", 1);
        keys.put_if(self.needs_passphrase, "-locked", 1);
        keys.to_string().replace("%20", "+")
    }

    pub(super) fn read_v1(query: &str) -> Option<Stage> {
        let keys = Parameters::parse(query);
        let text = |key: &str| keys.get(key).unwrap_or_default().to_owned();
        let grid = |letters: &str| Grid {
            letters: letters.chars().take(64).collect(),
            pieces: Color::ALL.into_iter().find(|color| color.to_string() == text("-pieces")),
            length: text("-length").parse().unwrap_or(0),
        };
        let hints = (1..=Brief::MOST_HINTS).map_while(|number| keys.get(&format!("-hint{number}")));
        Some(Stage {
            title: text("-title"),
            story: text("-story"),
            hints: hints.map(str::to_owned).collect(),
            scene: keys.get("v").map(|_| Link::from_parameters(&keys)).transpose().ok()?,
            grid: keys.get("-grid").map(grid),
            moves: text("-moves"),
            has_reader: text("-reader") == "1",
            can_skip: text("-skip") == "1",
            needs_passphrase: text("-locked") == "1",
            reveal: text("-reveal"),
            success: text("-success"),
            total: text("-of").parse().ok()?,
        })
    }
}
