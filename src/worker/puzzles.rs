//! Sealing puzzles, and playing them.

use chesscode::{
    link::Link,
    puzzle::Proof,
    sheet::Worksheet,
    trail::{self, Player, Stage},
};
use serde::{Deserialize, Serialize};
use wasm_bindgen::JsValue;

use super::job::{Job, Memory};

/// Checks that a maker's link can be solved, and gives what follows the `#` of the player's.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Seal {
    pub link: Link,
    pub passphrase: String,
}

impl Job for Seal {
    type Reply = Result<(Vec<Proof>, String), String>;

    fn needs_moves(&self) -> bool {
        self.link.stages().iter().flat_map(|stage| &stage.games).any(|game| !game.is_set_up())
    }

    fn run(self, memory: &mut Memory, _: &JsValue) -> Self::Reply {
        let proofs = trail::prove(&self.link, memory.reader(&self.passphrase));
        let sealed =
            proofs.and_then(|proofs| Ok((trail::seal(&proofs, &self.passphrase)?, proofs)));
        sealed.map(|(fragment, proofs)| (proofs, fragment)).map_err(|flaw| flaw.to_string())
    }
}

/// The same for a worksheet, with the numbers of the diagrams that cannot be played.
#[derive(Serialize, Deserialize)]
pub struct SealSheet(pub Worksheet);

impl Job for SealSheet {
    type Reply = Result<(String, Vec<usize>), String>;

    fn run(self, _: &mut Memory, _: &JsValue) -> Self::Reply {
        let (proofs, left_out) = trail::exercises(&self.0);
        if proofs.is_empty() {
            return Err(
                "no diagram has a solution in moves, so there is nothing to play".to_owned()
            );
        }
        Ok((trail::seal(&proofs, "").map_err(|flaw| flaw.to_string())?, left_out))
    }
}

#[derive(Serialize, Deserialize)]
pub enum Request {
    Look,
    Answer(String),
    Reveal,
}

#[derive(Serialize, Deserialize)]
pub struct Play {
    pub fragment: String,
    pub progress: Vec<String>,
    pub passphrase: String,
    pub request: Request,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Played {
    pub stages: Vec<Stage>,
    pub progress: Vec<String>,
    pub revealed: String,
}

impl Job for Play {
    type Reply = Result<Played, String>;

    fn needs_moves(&self) -> bool {
        self.fragment.contains("pgn=")
    }

    fn run(self, memory: &mut Memory, _: &JsValue) -> Self::Reply {
        let played = Player::new(&self.fragment, &self.progress, memory.reader(&self.passphrase))
            .and_then(|mut player| {
                let revealed = match &self.request {
                    Request::Look => String::new(),
                    Request::Answer(guess) => player.answer(guess).map(|_| String::new())?,
                    Request::Reveal => player.reveal()?,
                };
                Ok(Played { stages: player.stages, progress: player.progress, revealed })
            });
        played.map_err(|obstacle| obstacle.to_string())
    }
}
