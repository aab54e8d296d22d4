//! James Stanley's chess-steg: the text is one number, and each move a digit of it.

use num_bigint::BigUint;

use super::{EncodeError, Message, Scheme, decoded::as_text};
use crate::{
    chess::{Move, Play},
    game::{Game, LONGEST_GAME, Outcome},
};

/// No move holds a whole byte.
const LONGEST_TEXT: usize = LONGEST_GAME;

/// The moves that do not mate, by their SAN.
fn options(play: &Play) -> Vec<Move> {
    let mut named: Vec<(String, Move)> = play
        .moves()
        .into_iter()
        .map(|legal| (play.san(legal), legal))
        .filter(|(san, _)| !san.ends_with('#'))
        .collect();
    named.sort_unstable_by(|a, b| a.0.cmp(&b.0));
    named.into_iter().map(|(_, legal)| legal).collect()
}

pub(super) fn write(text: &str) -> Result<Vec<Game>, EncodeError> {
    let (mut number, mut play, mut moves) =
        (BigUint::from_bytes_le(&[text.as_bytes(), &[1]].concat()), Play::start(), Vec::new());
    while number != BigUint::ZERO {
        let options = options(&play);
        if moves.len() == LONGEST_GAME || text.len() > LONGEST_TEXT {
            return Err(EncodeError::GameTooLong);
        } else if options.is_empty() {
            return Err(EncodeError::DeadEnd);
        }
        let played = options[usize::try_from(&number % options.len()).unwrap_or_default()];
        number /= options.len();
        play.play(played);
        moves.push(played);
    }
    Ok(vec![Game::of_moves(Play::start(), &moves, Outcome::Win(!play.turn()))])
}

/// The bytes of the number after each move, the lowest first.
pub(super) fn numbers(game: &Game) -> impl Iterator<Item = Vec<u8>> {
    let (mut number, mut unit, mut play) = (BigUint::ZERO, BigUint::from(1u8), Play::start());
    game.moves_from_the_start().map_while(move |played| {
        let options = options(&play);
        number += &unit * options.iter().position(|&option| option == played)?;
        unit *= options.len();
        play.play(played);
        Some(number.to_bytes_le())
    })
}

/// The longest text that the game, or any beginning of it, holds.
fn text(game: &Game) -> Option<Vec<u8>> {
    let (mut printable, mut whole) = (None, None);
    for mut bytes in numbers(game) {
        whole = (bytes.pop() == Some(1) && str::from_utf8(&bytes).is_ok()).then_some(bytes);
        printable = whole.clone().filter(|bytes| as_text(bytes).is_some()).or(printable);
    }
    // Control characters are believed only where the game stops right after them.
    whole.or(printable)
}

pub(super) fn read(games: &[Game]) -> Vec<Message> {
    let message =
        |(place, game)| Some(Message::unchecked(text(game)?, Scheme::ChessSteg, vec![place]));
    games.iter().enumerate().filter_map(message).collect()
}
