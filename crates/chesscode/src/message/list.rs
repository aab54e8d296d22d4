//! Every message in a list of boards, among which some may hold none.

use super::{
    BOARD_LIMIT, DecodeError, Medium, Message, Reader, Scheme,
    boards::{decode_with, detect, scheme_for, view},
    classic,
    frames::{Placed, join_all},
    registry::carriers,
};
use crate::board::Document;

/// Reads boards as a solver gets them: in any order, with decoys, and perhaps with several messages.
/// Without a scheme, all are tried. The messages are in the order of their first boards, and the readings of
/// the same boards stand together, the likeliest first. The error beside them is about a further message.
pub(crate) fn find_in_boards(
    boards: &[Document],
    scheme: Option<Scheme>,
    reader: Reader,
) -> Result<(Vec<Message>, Option<DecodeError>), DecodeError> {
    let read = |boards: &[Document]| match scheme_for(boards, scheme) {
        None => detect(boards, reader),
        Some(own) => match decode_with(boards, own, reader) {
            Err(DecodeError::CheckFails { boards: failed, .. })
                if scheme.is_none() && failed.len() == boards.len() =>
            {
                Err(DecodeError::Unnamed)
            }
            outcome => Ok(vec![outcome?]),
        },
    };
    let as_one = match read(boards) {
        Ok(readings) => return Ok((readings, None)),
        Err(error) if boards.len() < 2 => return Err(error),
        Err(error) => error,
    };
    let (mut messages, mut rest, mut incomplete) = (Vec::<Message>::new(), Vec::new(), None);
    for (place, document) in boards.iter().enumerate() {
        let Some(board) = view(document).ok().filter(|board| board.occupied() != 0) else {
            continue;
        };
        // Read as the original does, decoys would give text too.
        let alone = if scheme == Some(Scheme::Classic) {
            classic::decode_clean(document).map(|clean| vec![clean])
        } else {
            read(std::slice::from_ref(document))
        };
        let readings = alone.unwrap_or_else(|error| {
            if error.is_unreadable_message() {
                incomplete = Some(error)
            } else {
                rest.push((place, board))
            }
            Vec::new()
        });
        for reading in readings {
            let is_same =
                |old: &&mut Message| (old.scheme, &old.text) == (reading.scheme, &reading.text);
            match messages.iter_mut().find(is_same) {
                Some(again) => again.places.push(place),
                None => messages.push(Message { places: vec![place], ..reading }),
            }
        }
    }
    let mut part_count = 0;
    for carrier in carriers(scheme) {
        let parts: Vec<Placed> = rest
            .iter()
            .filter_map(|(place, board)| Some((*place, carrier.frame(board, reader)?)))
            .collect();
        part_count += parts.len();
        let lack = join_all(&parts, &|frames| carrier.assemble(frames, reader), &mut messages);
        incomplete = incomplete.or(lack);
    }
    messages.sort_by_key(|found| found.places.first().copied());
    // A few boards that fail beside parts are slips, and worth naming. Many are decoys.
    let has_slips = (1..=3).contains(&rest.len().saturating_sub(part_count));
    match incomplete {
        _ if !messages.is_empty() => Ok((messages, incomplete)),
        Some(missing)
            if !has_slips || boards.len() > BOARD_LIMIT || missing.is_unreadable_message() =>
        {
            Err(missing)
        }
        _ if boards.len() > BOARD_LIMIT => {
            Err(DecodeError::NoMessage { medium: Medium::Boards, classic_cause: None })
        }
        _ => Err(as_one),
    }
}
