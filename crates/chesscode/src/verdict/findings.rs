//! What was found.

use super::Carriers;
use crate::{
    chess::Board,
    message::{DecodeError, Message, Repair, Scheme, classic},
};

/// All that can be said of a reading.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Verdict {
    /// The clean readings. Those of the same boards stand together, the likeliest first.
    pub messages: Vec<Message>,
    /// Short readings and files that may be chance. There are some only if there is no message.
    pub guesses: Vec<Message>,
    /// Why there is no message, or what a further one lacks.
    pub problem: Option<DecodeError>,
    /// Whether the key opened nothing, and the messages were found without it. Anyone may have written those.
    pub is_plain: bool,
    /// What the original Chesscode would show for a board that has no clean reading.
    pub as_original: Option<String>,
    /// Whether a board fails its check, and [no search](super::Query::search) for the slip has been made.
    pub can_search: bool,
    /// Guesses at what the boards were meant to be, the likeliest first.
    pub offers: Vec<Repair>,
}

impl Verdict {
    /// What can be told without any table: a classic reading, or that a lone board is empty or not orthodox.
    /// The flag says whether [`Query::read`](super::Query::read) could find more.
    pub fn at_a_glance(carriers: &Carriers) -> (Verdict, bool) {
        let ([diagram], []) = (&carriers.boards[..], &carriers.games[..]) else {
            return (Verdict::default(), true);
        };
        match Board::try_from(diagram) {
            Err(_) if diagram.has_unnamed() => (Verdict::default(), true),
            Err(why) => {
                (DecodeError::NotOrthodox { board: 1, cause: why.to_string() }.into(), false)
            }
            Ok(board) if board.occupied() == 0 => (Verdict::default(), false),
            Ok(_) => {
                let messages = Vec::from_iter(classic::decode_clean(&diagram.clone().into()));
                (Verdict { messages, ..Verdict::default() }, true)
            }
        }
    }

    /// The likeliest reading of each message that was written as the reader expects: with the key, if there is one.
    pub fn answers(&self) -> impl Iterator<Item = &Message> {
        self.readings().map(|readings| &readings[0])
    }

    pub(super) fn readings(&self) -> impl Iterator<Item = &[Message]> {
        let messages = if self.is_plain { &[] } else { &self.messages[..] };
        messages.chunk_by(|one, other| {
            one.places == other.places && one.scheme.medium() == other.scheme.medium()
        })
    }

    /// Whether the boards pass their checks, and only a passphrase or a table is lacking.
    pub fn is_locked(&self) -> bool {
        self.problem.as_ref().is_some_and(DecodeError::is_unreadable_message)
    }

    /// Whether some boards or games are part of a message that is not whole.
    pub fn is_incomplete(&self) -> bool {
        use DecodeError::{CheckFails, Further, Missing};
        matches!(self.problem, Some(Missing { .. } | CheckFails { .. } | Further(_)))
    }

    /// For boards that were written in a scheme: the other reading that a reader is shown first.
    pub fn rival(&self, written: Scheme) -> Option<&Message> {
        self.messages.first().filter(|first| first.scheme != written)
    }
}

impl From<DecodeError> for Verdict {
    fn from(problem: DecodeError) -> Verdict {
        Verdict { problem: Some(problem), ..Verdict::default() }
    }
}
