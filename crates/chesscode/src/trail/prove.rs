//! Solves a puzzle as its player would, before it is handed out.

use crate::{
    board::{Color, Document},
    import::Item,
    link::Link,
    message::{DecodeError, Medium, Message, Reader},
    puzzle::{Brief, Card, CardError, Exercise, Method, Proof},
    render::Style,
    sheet::{Task, Worksheet},
    verdict::{Carriers, Query},
};

/// Why a puzzle cannot be handed out.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)]
pub enum Flaw {
    /// Stages count from 1.
    #[error("in stage {0}, {1}")]
    InStage(usize, Box<Flaw>),
    #[error(
        "no message can be read here; type one, enter its passphrase, or choose another way to solve it"
    )]
    NoMessage,
    #[error("the message cannot be read: {0}")]
    Unreadable(DecodeError),
    #[error(
        "a reader cannot tell so short a text in this scheme from chance; make it 12 characters or longer"
    )]
    TooShort,
    #[error("a reader is shown another text first; change a character")]
    Rival,
    #[error(transparent)]
    Card(#[from] CardError),
    #[error(
        "a letter card would give the message away without its passphrase; type the card’s own text"
    )]
    CardOfSecret,
    #[error(
        "the card would show its text in one run, even without the board; choose a more scattered position"
    )]
    CardInPlainSight,
    #[error("there are no moves to play; choose Play moves beside the pieces, and play them")]
    NoMoves,
    #[error("type its answer")]
    NoAnswer,
    #[error("a stage has at most {} right answers", Brief::MOST_ANSWERS)]
    TooManyAnswers,
    #[error("a trail has at most {} stages", Brief::MOST_STAGES)]
    TooManyStages,
    #[error("the puzzle is over the limit of 1 MiB")]
    TooLong,
    #[error("the system gives no random numbers")]
    NoRandomBits,
}

/// A game that is set up counts as a board: the one in view, or else its first.
pub(super) fn carriers(link: &Link) -> Carriers {
    let mut carriers = Carriers::default();
    for (place, game) in link.games.iter().enumerate() {
        let is_board = place == link.cursor.0 && game.is_set_up();
        let item = if is_board {
            Item::Position(link.boards[0].clone())
        } else {
            Item::Game(game.clone())
        };
        // Only a moment can be past a game's end.
        drop(carriers.add(item, None, None));
    }
    if link.games.is_empty() {
        carriers.boards = link.boards.iter().map(|board| board.diagram.clone()).collect();
    }
    carriers
}

/// What the reader shows, and whether that needed the passphrase.
fn read(link: &Link, Reader { key, models }: Reader) -> Result<(Message, bool), Flaw> {
    let mut verdict = Query { scheme: None, key, models }.read(&carriers(link));
    let is_meant = |reading: &Message| Some(reading.scheme) == link.brief.scheme;
    match (verdict.messages.first(), verdict.problem) {
        (None, _) if verdict.guesses.iter().any(is_meant) => Err(Flaw::TooShort),
        (None, Some(DecodeError::NoMessage { .. }) | None) => Err(Flaw::NoMessage),
        (None, Some(problem)) => Err(Flaw::Unreadable(problem)),
        (Some(first), _) if first.text.trim().is_empty() => Err(Flaw::NoMessage),
        (Some(first), _)
            if verdict.messages.iter().any(|other| {
                is_meant(other) && other.places == first.places && other.text != first.text
            }) =>
        {
            Err(Flaw::Rival)
        }
        _ => Ok((verdict.messages.swap_remove(0), key.is_some() && !verdict.is_plain)),
    }
}

/// The moves from the position in view, or from the start if that is the last.
fn exercise(link: &Link) -> Option<(Document, String)> {
    let game = link.games.get(link.cursor.0)?;
    let node = game.next(link.cursor.1).map_or(0, |_| link.cursor.1);
    let board = Document {
        caption: link.boards[0].caption.clone(),
        marks: Vec::new(),
        ..game.position(node)
    };
    let moves = Task::moves_from(game, node);
    Exercise::new(&board, &moves).map(|_| (board, moves))
}

fn prove_stage(link: Link, reader: Reader) -> Result<Proof, Flaw> {
    let own = link.brief.answers.lines().map(str::trim).filter(|answer| !answer.is_empty());
    let answers: Vec<String> = own.map(str::to_owned).collect();
    let mut puzzle = Link { games: Vec::new(), cursor: (0, 0), ..link.clone() };
    let (mut message, mut grid, mut is_secret) = (None, None, false);
    puzzle.brief.is_locked = false;
    let usual = match &link.brief.method {
        Method::Message => {
            let (Message { text, scheme, places, .. }, is_locked) = read(&link, reader)?;
            if scheme.medium() == Medium::Games || link.games.len() > 1 {
                // The rest of a file of games is none of the player's business.
                let games = carriers(&link).games;
                let lone = Some(&places)
                    .filter(|places| places.len() == 1 && scheme.medium() == Medium::Games);
                puzzle.games =
                    lone.map_or(link.games.clone(), |places| vec![games[places[0]].clone()]);
                puzzle.boards = vec![puzzle.games[0].position(0)];
            }
            (puzzle.brief.is_locked, is_secret) = (is_locked, is_locked && answers.is_empty());
            message = Some((text.clone(), scheme));
            text
        }
        Method::Card(card) => {
            let text = match card.text.trim().is_empty().then(|| read(&link, reader)) {
                Some(Ok((_, true))) => return Err(Flaw::CardOfSecret),
                Some(Ok((Message { text, scheme, .. }, false))) => {
                    message.insert((text, scheme)).0.clone()
                }
                _ => card.text.clone(),
            };
            puzzle.boards.truncate(1);
            let (card, board) = (Card { text, ..card.clone() }, &puzzle.boards[0]);
            if grid.insert(card.grid(&board.diagram, link.style.view_of(board))?).shows(&card.text)
            {
                return Err(Flaw::CardInPlainSight);
            }
            card.text
        }
        Method::Moves => {
            let (board, moves) = exercise(&link).ok_or(Flaw::NoMoves)?;
            (puzzle.style.view, puzzle.boards) = (board.turn.into(), vec![board]);
            return Ok(Proof {
                puzzle,
                message,
                grid,
                answers: vec![moves],
                is_secret,
                can_skip: false,
            });
        }
        Method::Story => answers.first().ok_or(Flaw::NoAnswer)?.clone(),
    };
    puzzle.boards.iter_mut().for_each(|board| board.operations.clear());
    let answers = match answers.len() {
        0 => vec![usual],
        1..=Brief::MOST_ANSWERS => answers,
        _ => return Err(Flaw::TooManyAnswers),
    };
    Ok(Proof { puzzle, message, grid, answers, is_secret, can_skip: false })
}

/// Checks that each stage of a maker's link can be solved. The reader has the maker's passphrase.
///
/// # Errors
///
/// With the first stage that cannot.
pub fn prove(link: &Link, reader: Reader) -> Result<Vec<Proof>, Flaw> {
    let stage = |(number, stage)| {
        let place = |flaw| {
            if link.others.is_empty() { flaw } else { Flaw::InStage(number, Box::new(flaw)) }
        };
        prove_stage(stage, reader).map_err(place)
    };
    if link.others.len() >= Brief::MOST_STAGES {
        return Err(Flaw::TooManyStages);
    }
    (1..).zip(link.stages()).map(stage).collect()
}

/// A worksheet's diagrams as exercises, and the numbers of those whose solutions are no moves.
pub fn exercises(sheet: &Worksheet) -> (Vec<Proof>, Vec<usize>) {
    let (mut proofs, mut left_out) = (Vec::new(), Vec::new());
    for (number, task) in (1..).zip(&sheet.tasks) {
        if Exercise::new(&task.board, &task.solution).is_none() {
            left_out.push(number);
            continue;
        }
        let view =
            if task.board.turn == Color::White { Default::default() } else { Color::Black.into() };
        let style = Style { coordinates: true, view, ..Style::default() };
        let mut puzzle =
            Link::new(vec![Document { caption: String::new(), ..task.board.clone() }], style);
        let title = Some(sheet.title.trim()).filter(|title| !title.is_empty());
        puzzle.brief = Brief {
            title: title
                .map_or(format!("Diagram {number}"), |title| format!("{title}: diagram {number}")),
            story: task.board.caption.clone(),
            method: Method::Moves,
            forbids_reveal: true,
            ..Brief::default()
        };
        let answers = vec![task.solution.clone()];
        proofs.push(Proof {
            puzzle,
            message: None,
            grid: None,
            answers,
            is_secret: false,
            can_skip: true,
        });
    }
    (proofs, left_out)
}
