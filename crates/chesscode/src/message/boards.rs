//! One message, from its boards.

use super::{
    BOARD_LIMIT, DecodeError, Key, Medium, Message, Scheme, classic, likeness, registry::carriers,
};
use crate::{
    board::{Document, Piece},
    chess::{Board, NotOrthodox},
    model::{Models, english_v1},
};

/// What it takes to read a message.
#[derive(Clone, Copy, Debug)]
pub struct Reader<'a> {
    /// With one, only messages that were written with it are found.
    pub key: Option<&'a Key>,
    /// A text in another language than English needs its table.
    pub models: Models,
}

impl Reader<'_> {
    /// With the models that are built in.
    pub fn new(key: Option<&Key>) -> Reader<'_> {
        Reader { key, models: Models::embedded() }
    }
}

/// Reads boards in one scheme. They may come in any order, and only their pieces count.
///
/// # Errors
///
/// If the boards are not exactly one message in that scheme. [`verdict`](crate::verdict) reads lists.
pub fn decode(
    boards: &[Document],
    scheme: Scheme,
    key: Option<&Key>,
) -> Result<Message, DecodeError> {
    decode_with(boards, scheme, Reader::new(key))
}

pub(crate) fn decode_with(
    boards: &[Document],
    scheme: Scheme,
    reader: Reader,
) -> Result<Message, DecodeError> {
    if scheme != Scheme::Tabletop && scheme_for(boards, None).is_some() {
        return Err(DecodeError::Unnamed);
    }
    match (carriers(Some(scheme)).next(), &orthodox(boards)?[..]) {
        (Some(carrier), boards) => carrier.decode(boards, reader),
        _ if scheme != Scheme::Classic => Err(DecodeError::OtherMedium(scheme)),
        (_, [_]) => classic::decode(&boards[0]),
        _ => Err(DecodeError::Classic("a classic message is one board".to_owned())),
    }
}

/// Every clean reading of boards that are exactly one message, the likeliest first. There is at least one.
pub(super) fn detect(boards: &[Document], reader: Reader) -> Result<Vec<Message>, DecodeError> {
    let (mut readings, mut cause, mut classic_cause) = (Vec::new(), None, None);
    for carrier in carriers(None) {
        match decode_with(boards, carrier.scheme(), reader) {
            Ok(message) => readings.push(message),
            Err(DecodeError::CheckFails { boards: failed, .. }) if failed.len() == boards.len() => {
            }
            // Its check is so long that any other reading would be chance.
            Err(error) if carrier.scheme() == Scheme::Tabletop => return Err(error),
            Err(error) => cause = cause.or(Some(error)),
        }
    }
    if let ([board], None) = (boards, reader.key) {
        match classic::decode_clean(board) {
            Ok(message) => readings.push(message),
            Err(error) => classic_cause = Some(error.to_string()),
        }
    }
    // Any check but tabletop's passes by chance now and then. What tells such a reading is that nobody would write it.
    if readings.len() > 1 {
        readings.sort_by_cached_key(|reading| {
            (reading.scheme != Scheme::Tabletop).then(|| english_v1::surprise(&reading.text))
        });
    }
    if readings.is_empty() {
        Err(cause.unwrap_or(DecodeError::NoMessage { medium: Medium::Boards, classic_cause }))
    } else {
        Ok(readings)
    }
}

/// A board as the schemes see it, with a pawn for each unnamed man.
pub(super) fn view(document: &Document) -> Result<Board, NotOrthodox> {
    Board::try_from(&document.diagram)
        .or_else(|_| Board::try_from(&document.diagram.with_pawns_for(Piece::is_unnamed)))
}

/// The scheme to try, or none for all. Only tabletop can do without the men's names.
pub(super) fn scheme_for(boards: &[Document], named: Option<Scheme>) -> Option<Scheme> {
    let has_unnamed = |board: &Document| board.diagram.has_unnamed();
    named.or((!boards.is_empty() && boards.iter().all(has_unnamed)).then_some(Scheme::Tabletop))
}

pub(super) fn orthodox(boards: &[Document]) -> Result<Vec<Board>, DecodeError> {
    if !(1..=BOARD_LIMIT).contains(&boards.len()) {
        return Err(DecodeError::BoardCount(boards.len()));
    }
    let numbered = |(document, board): (&Document, usize)| {
        view(document).map_err(|why| DecodeError::NotOrthodox { board, cause: why.to_string() })
    };
    boards.iter().zip(1..).map(numbered).collect()
}

/// The number that a scheme gives a board, with its highest byte first.
pub(crate) fn bytes_of_board(board: &Board, scheme: Scheme) -> Option<Vec<u8>> {
    Some(carriers(Some(scheme)).next()?.number(board)?.to_bytes_be())
}

/// What a board that passes a check holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Passing {
    Whole,
    Part,
}

/// For trying several guesses at a board. One that passes by chance would spoil a real position.
pub(crate) fn passing(board: &Board, scheme: Scheme, reader: Reader) -> Option<Passing> {
    let frame = carriers(Some(scheme)).next()?.frame(board, reader)?;
    if scheme == Scheme::Dense && likeness::is_plainly_chess(board) {
        return None;
    }
    Some(if frame.part.is_none() { Passing::Whole } else { Passing::Part })
}
