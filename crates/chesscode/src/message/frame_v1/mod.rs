//! Frames, version 1: from a text to the payloads of its boards, and back.
//!
//! A text that fits one board is that board's whole payload. A longer one, after a 32-bit digest of it,
//! is cut into parts, each after eight bits: its index (6), whether it is the last, and whether it is short.

mod packing;

pub(super) use packing::{Mixing, Packing, Payload, hash};

use super::{
    BOARD_LIMIT, EncodeError, Medium,
    frames::{Format, Frame, Part},
};
use crate::{chess::Board, coding::bits};

const HEADER_BITS: usize = 8;
const LAST: u128 = 1 << 6;
const SHORT: u128 = 1 << 7;
pub(super) const DIGEST_BITS: usize = 32;
/// A short part gives up this many bits at its top, to be counted through until a board is found.
const SPARE_BITS: usize = 16;

pub(super) fn digest(text: &str) -> Vec<bool> {
    bits::unpack(&hash("chesscode text 1", text.as_bytes()))
}

fn part_bits(payload_bits: usize, header: u128) -> usize {
    payload_bits - HEADER_BITS - if header & SHORT == 0 { 0 } else { SPARE_BITS }
}

pub(super) fn write(
    text: &str,
    code: &[bool],
    payload_bits: usize,
    board: impl Fn(Payload) -> Option<Board>,
) -> Result<Vec<Board>, EncodeError> {
    if code.len() <= payload_bits
        && let Some(board) = board(Payload::Whole(bits::to_number(code)))
    {
        return Ok(vec![board]);
    }
    let stream = [&digest(text), code].concat();
    let (mut rest, mut boards) = (&stream[..], Vec::new());
    while !rest.is_empty() {
        if boards.len() + rest.len().div_ceil(part_bits(payload_bits, 0)) > BOARD_LIMIT {
            return Err(EncodeError::TooLong(Medium::Boards));
        }
        let short =
            (0..1u128 << SPARE_BITS).map(|spare| SHORT | spare << (payload_bits - SPARE_BITS));
        let attempt = |flags| {
            let (part, after) = rest.split_at(part_bits(payload_bits, flags).min(rest.len()));
            let header = flags | boards.len() as u128 | if after.is_empty() { LAST } else { 0 };
            Some((board(Payload::Part(bits::to_number(part) << HEADER_BITS | header))?, after))
        };
        let found = std::iter::once(0).chain(short).find_map(attempt);
        let (board, after) = found.ok_or(EncodeError::TooLong(Medium::Boards))?;
        boards.push(board);
        rest = after;
    }
    Ok(boards)
}

pub(super) fn frame(payload: Payload, payload_bits: usize) -> Frame {
    let (part, bits) = match payload {
        Payload::Whole(payload) => (None, bits::of_number(payload, payload_bits)),
        Payload::Part(payload) => {
            let index = (payload % LAST) as usize;
            let total = (payload & LAST != 0).then_some(index + 1);
            let bits = bits::of_number(payload >> HEADER_BITS, part_bits(payload_bits, payload));
            (Some(Part { index, total, tag: 0, is_rare: payload & SHORT != 0 }), bits)
        }
    };
    Frame { format: Format::One, part, bits }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::message::carrier::Carrier;
    use crate::{
        message::{Reader, dense_v1, registry::DENSE},
        model::english_v1,
    };

    /// The natural scheme fails to find a board too rarely to test the fallback with it.
    #[test]
    fn bits_move_to_further_boards_when_none_is_found() {
        let picky = |payload| match payload {
            Payload::Part(bits) if bits >> 111 == 3 && bits & SHORT != 0 => {
                dense_v1::PACKING.numbers(payload, None).find_map(dense_v1::board)
            }
            _ => None,
        };
        let written = |text| write(text, &english_v1::compress(text).unwrap(), 127, picky).unwrap();
        for (text, count) in
            [("hi", 1), ("Meet me by the old oak at noon, and bring the second key with you.", 2)]
        {
            let boards = written(text);
            let read = DENSE.decode(&boards, Reader::new(None)).unwrap();
            assert_eq!((boards.len(), read.text.as_str()), (count, text));
        }
        assert_eq!(
            written("hi")[0].to_diagram().to_string(),
            "2n1rN1k/2p2B1N/1qp2Q1b/K1pP4/bP4pp/r3n1pp/B7/1P5P",
            "the layout is frozen"
        );
    }
}
