//! Messages to games and back.

use super::{DecodeError, EncodeError, GameMessage, Key, Scheme, registry::Codec};
use crate::{game::Game, model::Models};

/// Hides a text in one game, or in several if it is long. It passes over the first `skip` games that
/// would do, and starts over when they run out; only [`Scheme::Game`] has more than one.
///
/// ```
/// use chesscode::{Models, message::{self, Scheme}};
///
/// let games = message::encode_games("Meet me at noon.", Scheme::Game, None, 0, Models::embedded())?;
/// let found = message::decode_games(&games, None, None, Models::embedded())?;
/// assert_eq!(found[0].text(), Some("Meet me at noon."));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// If the text is too long, or the scheme takes no key, is one for boards, or lacks its model.
pub fn encode_games(
    text: &str,
    scheme: Scheme,
    key: Option<&Key>,
    skip: usize,
    models: Models,
) -> Result<Vec<Game>, EncodeError> {
    match scheme.codec() {
        Codec::Games(_) if key.is_some() && !scheme.has_check() => {
            Err(EncodeError::NoPassphraseInGames(scheme))
        }
        Codec::Games(codec) => (codec.write)(text, key, skip, models),
        _ => Err(EncodeError::OtherMedium(scheme)),
    }
}

/// Every message in the main lines of some games, the sure ones first. There is at least one. Without
/// a scheme all are tried, and with a key only the one that takes it.
///
/// Schemes without a check find a few characters in most games. Unless the user named the scheme,
/// show only readings that are [sure](GameMessage::is_sure), and offer the rest as guesses.
///
/// # Errors
///
/// If there is no reading at all, or some games of a message are missing.
pub fn decode_games(
    games: &[Game],
    scheme: Option<Scheme>,
    key: Option<&Key>,
    models: Models,
) -> Result<Vec<GameMessage>, DecodeError> {
    let mut messages: Vec<GameMessage> = Vec::new();
    for other in Scheme::all()
        .filter(|&other| scheme.map_or(key.is_none() || other.has_check(), |named| named == other))
    {
        match other.codec() {
            Codec::Games(codec) => {
                let found = (codec.read)(games, key, models)?;
                let is_taken = |place: &usize| {
                    messages.iter().any(|message| message.is_sure && message.games.contains(place))
                };
                let new: Vec<_> = found
                    .into_iter()
                    .filter(|message| !message.games.iter().any(is_taken))
                    .collect();
                messages.extend(new);
            }
            _ if scheme.is_some() => return Err(DecodeError::OtherMedium(other)),
            _ => {}
        }
    }
    messages.sort_by_key(|message| {
        (!message.is_sure, message.games.first().copied(), std::cmp::Reverse(message.bytes.len()))
    });
    if messages.is_empty() { Err(DecodeError::NoMessageInGames) } else { Ok(messages) }
}
