//! `--at`: which positions of a game are meant.

use std::str::FromStr;

use crate::{board::Document, game::Game, wording::counted};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moment {
    Plies(usize),
    End,
    Every,
    /// A puzzle's position after its first move, and otherwise the start.
    Task,
}

impl FromStr for Moment {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Moment, &'static str> {
        match text {
            "start" => Ok(Moment::Plies(0)),
            "end" => Ok(Moment::End),
            "every" => Ok(Moment::Every),
            "task" => Ok(Moment::Task),
            _ => text
                .parse()
                .map(Moment::Plies)
                .or(Err("expected start, end, every, task or a number of plies")),
        }
    }
}

pub(crate) fn positions(game: &Game, moment: Option<Moment>) -> Result<Vec<Document>, String> {
    Ok(match moment {
        Some(Moment::Every) => game.positions().collect(),
        _ => nodes(game, moment)?.into_iter().map(|node| game.position(node)).collect(),
    })
}

/// Without a moment: the FEN that the game gives, or else its end.
pub(crate) fn nodes(game: &Game, moment: Option<Moment>) -> Result<Vec<usize>, String> {
    let node = match moment {
        None if game.is_set_up() => 0,
        None | Some(Moment::End) => game.end(),
        Some(Moment::Task) => 0,
        Some(Moment::Every) => return Ok(game.main_line().collect()),
        Some(Moment::Plies(plies)) => game.main_line().nth(plies).ok_or_else(|| {
            format!(
                "the game has only {}, not the {plies} of --at",
                counted(game.main_line().count() - 1, "half-move")
            )
        })?,
    };
    Ok(vec![node])
}
