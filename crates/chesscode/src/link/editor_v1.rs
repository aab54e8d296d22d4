//! The boards and their style as a query. The second board's keys end in 2, and so on.

use std::fmt;

use super::{
    Parameters, QueryError, brief_v1,
    keys::{self, ReadBoard, SIDES},
};
use crate::{
    board::{Cell, Diagram, Document, Piece, Size, Square},
    coding::BOARD_LIMIT,
    game::Game,
    puzzle::Brief,
    render::Style,
};

/// What a link to the editor holds. It parses from a link, and prints as what follows the `#`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Link {
    /// From 1 to 64 boards.
    pub boards: Vec<Document>,
    /// How they are drawn.
    pub style: Style,
    /// Whether it opens the player’s page, which hides the message.
    pub puzzle: bool,
    /// The words and rules of its puzzle.
    pub brief: Brief,
    /// The piece, if the link is a query for one. It then stands alone on the only board too.
    pub piece: Option<Piece>,
    /// Up to 64 games. The board is then a position of one of them.
    pub games: Vec<Game>,
    /// The place of that game in the list, and the [node](Game::position) of that position.
    pub cursor: (usize, usize),
    /// The other stages of its trail, in order.
    pub others: Vec<Link>,
    /// How many of them come before it.
    pub stage: usize,
}

fn suffix(place: usize) -> String {
    if place == 0 { String::new() } else { (place + 1).to_string() }
}

fn faulty(key: &str, cause: String) -> QueryError {
    QueryError::Parameter { key: key.to_owned(), cause }
}

/// Reads the values of a key for the first, second and later places, for as long as there are any.
fn numbered<T>(
    key: &str,
    mut read: impl FnMut(&str) -> Result<Option<T>, QueryError>,
) -> Result<Vec<T>, QueryError> {
    let mut items = Vec::new();
    while let Some(item) = read(&suffix(items.len()))? {
        if items.len() == BOARD_LIMIT {
            return Err(faulty(&format!("{key}65"), "the limit is 64 boards or games".to_owned()));
        }
        items.push(item);
    }
    Ok(items)
}

impl Link {
    /// A link to these boards.
    pub fn new(boards: Vec<Document>, style: Style) -> Link {
        Link {
            boards,
            style,
            puzzle: false,
            brief: Brief::default(),
            piece: None,
            games: Vec::new(),
            cursor: (0, 0),
            others: Vec::new(),
            stage: 0,
        }
    }

    /// Every stage of its trail, in order, each without the others.
    pub fn stages(&self) -> Vec<Link> {
        let (mut stages, own) =
            (self.others.clone(), Link { others: Vec::new(), stage: 0, ..self.clone() });
        stages.insert(self.stage.min(stages.len()), own);
        stages
    }

    /// The editor's links have `n` near their start. Cut at a slash, one would open as a smaller board.
    pub(crate) fn check_end(parameters: &Parameters) -> Result<(), QueryError> {
        match ["v", "n", "end"].map(|key| parameters.get(key).is_some()) {
            [true, true, false] => Err(faulty(
                "end",
                "it is missing, so the link was cut short; ask for all of it".to_owned(),
            )),
            _ => Ok(()),
        }
    }

    pub(crate) fn read_boards(
        parameters: &Parameters,
        board: ReadBoard,
    ) -> Result<Vec<Document>, QueryError> {
        parameters.read("v", |version| match version {
            "1" => Ok(()),
            _ => Err("this was made by a newer version; reload the page to update".to_owned()),
        })?;
        let mut boards = numbered("f", |suffix| keys::read_board(parameters, suffix, board))?;
        match (parameters.parsed("p")?, boards.is_empty()) {
            (None, true) => return Err(QueryError::NoSubject),
            (Some(_), false) => return Err(QueryError::TwoSubjects),
            (Some(piece), true) => {
                boards.push(Diagram::from_cells(Size::SINGLE, vec![Cell::Piece(piece)]).into())
            }
            (None, false) => {}
        }
        if let Some(count) =
            parameters.number("n", 1, BOARD_LIMIT as u32)?.filter(|&n| n as usize != boards.len())
        {
            return Err(faulty(
                "n",
                format!("the link should have {count} boards but has {}", boards.len()),
            ));
        }
        for (place, document) in boards.iter_mut().enumerate() {
            read_state(parameters, &suffix(place), document)?;
        }
        Ok(boards)
    }

    pub(crate) fn read(parameters: &Parameters, board: ReadBoard) -> Result<Link, QueryError> {
        let boards = Link::read_boards(parameters, board)?;
        let games: Vec<Game> =
            numbered("pgn", |suffix| parameters.parsed(&format!("pgn{suffix}")))?;
        let mut cursor = (0, 0);
        if !games.is_empty() {
            cursor.0 = parameters.number("game", 1, games.len() as u32)?.unwrap_or(1) as usize - 1;
            cursor.1 = parameters
                .number("node", 0, games[cursor.0].plies().len() as u32)?
                .unwrap_or(0) as usize;
        }
        let other = |suffix: &str| {
            let key = format!("other{suffix}");
            match parameters.get(&key).map(Parameters::parse) {
                Some(keys) if keys.get("other").is_some() => {
                    Err(faulty(&key, "a stage has no stages".to_owned()))
                }
                keys => keys.map(|keys| Link::read(&keys, board)).transpose(),
            }
        };
        let others = numbered("other", other)?;
        Ok(Link {
            stage: parameters.number("stage", 1, others.len() as u32 + 1)?.unwrap_or(1) as usize
                - 1,
            others,
            boards,
            style: keys::read_style(parameters)?,
            puzzle: parameters.flag("puzzle")?,
            brief: brief_v1::read(parameters)?,
            piece: parameters.parsed("p")?,
            games,
            cursor,
        })
    }

    /// Its keys, without the closing `end`, for storing beside keys of your own.
    pub fn to_parameters(&self) -> Parameters {
        let mut parameters = Parameters::default();
        parameters.put("v", 1);
        parameters.put_if(self.puzzle, "puzzle", 1);
        parameters.put("n", self.boards.len());
        for (place, document) in self.boards.iter().enumerate() {
            match &self.piece {
                Some(piece) if place == 0 => parameters.put("p", piece.name()),
                _ => keys::write_board(document, &suffix(place), &mut parameters),
            }
            write_state(document, &suffix(place), &mut parameters);
        }
        for (place, game) in self.games.iter().enumerate() {
            parameters.put(&format!("pgn{}", suffix(place)), game);
        }
        parameters.put("brief", brief_v1::write(&self.brief));
        for (place, other) in self.others.iter().enumerate() {
            parameters.put(&format!("other{}", suffix(place)), other.to_parameters());
        }
        parameters.put_if(self.stage > 0, "stage", self.stage + 1);
        parameters.put_if(self.cursor.0 > 0, "game", self.cursor.0 + 1);
        parameters.put_if(self.cursor.1 > 0, "node", self.cursor.1);
        keys::write_style(
            &self.style,
            self.boards.first().map(|board| board.turn).unwrap_or_default(),
            &mut parameters,
        );
        parameters
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}&end=1", self.to_parameters())
    }
}

pub(crate) fn read_state(
    parameters: &Parameters,
    suffix: &str,
    document: &mut Document,
) -> Result<(), QueryError> {
    let key = |name: &str| format!("{name}{suffix}");
    parameters.read(&key("ops"), |text| {
        document.set_operations(text).map_err(|error| error.to_string())
    })?;
    let squares = |text: &str| {
        text.split(',').map(|name| name.parse::<Square>().map_err(|e| e.to_string())).collect()
    };
    if let Some(rooks) = parameters.read(&key("castling"), squares)? {
        document.castling = rooks;
    }
    let side = parameters.choice(&key("side"), SIDES)?.or(parameters.choice(&key("turn"), SIDES)?);
    document.turn = side.unwrap_or(document.turn);
    document.en_passant = parameters.parsed(&key("ep"))?.or(document.en_passant);
    document.halfmove = parameters.number(&key("clock"), 0, u32::MAX)?.unwrap_or(document.halfmove);
    document.fullmove = parameters.number(&key("move"), 1, u32::MAX)?.unwrap_or(document.fullmove);
    document.drop_impossible_rights();
    Ok(())
}

fn write_state(document: &Document, suffix: &str, parameters: &mut Parameters) {
    let key = |name: &str| format!("{name}{suffix}");
    parameters.put_if(document.turn != Default::default(), &key("side"), document.turn.letter());
    parameters.put(
        &key("castling"),
        document.castling.iter().map(Square::to_string).collect::<Vec<_>>().join(","),
    );
    parameters
        .put(&key("ep"), document.en_passant.map_or(String::new(), |square| square.to_string()));
    parameters.put_if(document.halfmove != 0, &key("clock"), document.halfmove);
    parameters.put_if(document.fullmove != 1, &key("move"), document.fullmove);
    parameters.put(&key("ops"), document.operations_text());
}
