//! Every message in some games.

use super::{DecodeError, Medium, Message, Reader, Scheme, chess_steg, chessencryption, game_v2};
use crate::game::Game;

/// Every reading of the main lines, the sure ones first. There is at least one. Without a scheme all are
/// tried, and with a key only the one that takes it.
pub(crate) fn find_in_games(
    games: &[Game],
    scheme: Option<Scheme>,
    reader: Reader,
) -> Result<Vec<Message>, DecodeError> {
    let mut messages: Vec<Message> = Vec::new();
    for other in Scheme::all().filter(|&other| {
        scheme.map_or(reader.key.is_none() || other.has_check(), |named| named == other)
    }) {
        let mut found = match other {
            Scheme::Game => game_v2::read(games, reader)?,
            Scheme::ChessSteg => chess_steg::read(games),
            Scheme::ChessEncryption => chessencryption::read(games),
            _ if scheme.is_some() => return Err(DecodeError::OtherMedium(other)),
            _ => continue,
        };
        let is_taken = |place: &usize| {
            messages.iter().any(|message| !message.may_be_chance && message.places.contains(place))
        };
        found.retain(|message| !message.places.iter().any(is_taken));
        messages.extend(found);
    }
    messages.sort_by_key(|message| {
        (
            message.may_be_chance,
            message.places.first().copied(),
            std::cmp::Reverse(message.bytes().len()),
        )
    });
    if messages.is_empty() {
        Err(DecodeError::NoMessage { medium: Medium::Games, classic_cause: None })
    } else {
        Ok(messages)
    }
}

/// The bytes that a scheme without a check takes from a game, for as long as its moves fit.
pub(crate) fn bytes_of_game(game: &Game, scheme: Scheme) -> Vec<u8> {
    match scheme {
        Scheme::ChessSteg => chess_steg::numbers(game).last().unwrap_or_default(),
        Scheme::ChessEncryption => chessencryption::bytes(game),
        _ => Vec::new(),
    }
}
