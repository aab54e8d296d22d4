//! What boards or games say. The page can tell classic at a glance; the worker tells the rest.

use std::sync::Arc;

use chesscode::{
    Models, Status,
    board::{Diagram, Document},
    game::Game,
    message::{
        self, Capacity, DecodeError, GameMessage, Key, Repair, RepairSearch, Scheme, classic,
    },
};
use serde::{Deserialize, Serialize};

use super::Work;

/// All of the work that bears on the message.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Carrier {
    Boards(Vec<Diagram>),
    Games(Arc<[Game]>),
}

impl Carrier {
    pub fn of(work: &Work) -> Carrier {
        match work.games.as_ref().filter(|games| !games.current().is_set_up()) {
            Some(games) => Carrier::Games(Arc::clone(games.all())),
            None => Carrier::Boards(
                work.boards.all().iter().map(|board| board.diagram.clone()).collect(),
            ),
        }
    }
}

/// One reading.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reading {
    pub scheme: Scheme,
    /// The text, or else the bytes of a file.
    pub content: Result<String, Vec<u8>>,
    /// The places of its boards or games.
    pub places: Vec<usize>,
    /// Whether the last characters may be wrong.
    pub has_open_end: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Verdict {
    /// The clean readings. The first is shown.
    pub readings: Vec<Reading>,
    /// Short readings and files that may be chance.
    pub guesses: Vec<Reading>,
    /// Why there is no reading, or what a further message lacks.
    pub problem: String,
    pub is_incomplete: bool,
    /// Whether a board fails its check, and no search for the slip has been made.
    pub can_search: bool,
    /// Whether the readings were found without the passphrase that was given.
    pub is_plain: bool,
    pub offers: Vec<Repair>,
    /// How much of a board the first reading takes.
    pub capacity: Option<Capacity>,
}

fn on_boards(message: message::Message, places: &[usize]) -> Reading {
    Reading {
        scheme: message.scheme,
        content: Ok(message.text),
        places: places.to_vec(),
        has_open_end: false,
    }
}

fn in_games(message: GameMessage) -> Reading {
    let content = message.text().map(str::to_owned).ok_or_else(|| message.bytes.clone());
    Reading {
        scheme: message.scheme,
        content,
        places: message.games,
        has_open_end: message.has_open_end,
    }
}

pub fn documents(diagrams: &[Diagram]) -> Vec<Document> {
    diagrams.iter().cloned().map(Document::from).collect()
}

impl Verdict {
    fn lacking(problem: impl ToString) -> Verdict {
        Verdict { problem: problem.to_string(), ..Verdict::default() }
    }

    /// The classic reading or its absence, and whether the worker could find more.
    pub fn at_a_glance(carrier: &Carrier) -> (Verdict, bool) {
        let Carrier::Boards(diagrams) = carrier else { return (Verdict::default(), true) };
        match &documents(diagrams)[..] {
            [board] if let Status::Fairy(why) = board.status() => (
                Verdict::lacking(format!(
                    "messages need an 8×8 board of ordinary pieces, and {why}. Typing one replaces the diagram"
                )),
                false,
            ),
            [board] if board.diagram.pieces().next().is_none() => (Verdict::default(), false),
            [board] => {
                let readings = classic::decode_clean(board).map(|message| on_boards(message, &[0]));
                (Verdict { readings: readings.into_iter().collect(), ..Verdict::default() }, true)
            }
            _ => (Verdict::default(), true),
        }
    }

    /// Everything that there is to read. `scheme` is the one that is chosen, and only words the problem.
    pub fn of(carrier: &Carrier, scheme: Scheme, key: Option<&Key>, models: Models) -> Verdict {
        let read = |key| match carrier {
            Carrier::Boards(diagrams) => Verdict::of_boards(&documents(diagrams), scheme, key),
            Carrier::Games(games) => Verdict::of_games(games, key, models),
        };
        let mut verdict = read(key);
        if key.is_some() && verdict.readings.is_empty() && !verdict.is_incomplete {
            verdict = Some(Verdict { is_plain: true, ..read(None) })
                .filter(|plain| !plain.readings.is_empty())
                .unwrap_or(verdict);
        }
        verdict.capacity = verdict
            .readings
            .first()
            .and_then(|first| message::capacity(first.content.as_ref().ok()?, first.scheme));
        verdict
    }

    fn of_boards(boards: &[Document], scheme: Scheme, key: Option<&Key>) -> Verdict {
        let error = match message::find_all(boards, None, key) {
            Ok(findings) => {
                let of_one = |found: message::Found| {
                    found.readings.into_iter().map(move |message| on_boards(message, &found.boards))
                };
                return Verdict {
                    readings: findings.messages.into_iter().flat_map(of_one).collect(),
                    is_incomplete: findings.incomplete.is_some(),
                    ..Verdict::lacking(
                        findings.incomplete.map_or(String::new(), |error| {
                            format!("in a further message, {error}")
                        }),
                    )
                };
            }
            Err(error) => error,
        };
        let problem = match (&error, boards) {
            (DecodeError::NoMessage { .. }, _) if key.is_some() => {
                "no message for this passphrase".to_owned()
            }
            (DecodeError::NoMessage { classic_cause: Some(why) }, [board])
                if scheme == Scheme::Classic =>
            {
                let lenient =
                    classic::decode(board).ok().filter(|message| !message.text.is_empty());
                let original = lenient.map_or(String::new(), |message| {
                    format!(". The original Chesscode would show “{}”", message.text)
                });
                format!("no message, unless it has a passphrase. As classic, {why}{original}")
            }
            (DecodeError::NoMessage { .. }, _) => {
                "no message. It may need a passphrase, or a piece may be misplaced".to_owned()
            }
            _ => error.to_string(),
        };
        let can_search = RepairSearch::new(boards, None, key).is_needed();
        Verdict {
            is_incomplete: matches!(
                error,
                DecodeError::Missing { .. } | DecodeError::CheckFails { .. }
            ),
            can_search,
            offers: if can_search {
                message::repairs(boards, Some(Scheme::Classic), key)
            } else {
                Vec::new()
            },
            ..Verdict::lacking(problem)
        }
    }

    fn of_games(games: &[Game], key: Option<&Key>, models: Models) -> Verdict {
        let none = if key.is_some() {
            "no message for this passphrase"
        } else {
            "no message in the moves, unless it has a passphrase"
        };
        let found = match message::decode_games(games, None, key, models) {
            Ok(found) => found,
            Err(DecodeError::NoMessageInGames) => return Verdict::lacking(none),
            Err(error) => return Verdict { is_incomplete: true, ..Verdict::lacking(error) },
        };
        let (sure, unsure): (Vec<_>, Vec<_>) =
            found.into_iter().partition(|message| message.is_sure);
        let guesses = unsure
            .into_iter()
            .filter(|guess| sure.is_empty() && guess.is_worth_offering())
            .take(3)
            .map(in_games)
            .collect();
        let problem = if sure.is_empty() { none } else { "" };
        Verdict {
            readings: sure.into_iter().map(in_games).collect(),
            guesses,
            ..Verdict::lacking(problem)
        }
    }

    pub fn text(&self) -> &str {
        self.readings.first().and_then(|first| first.content.as_deref().ok()).unwrap_or_default()
    }
}
