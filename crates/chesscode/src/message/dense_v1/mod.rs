//! The dense scheme, version 1: 127 bits of payload above a 16-bit check, as a board's number.

mod placements;

use num_bigint::BigUint;

use super::{
    Key, Scheme,
    cipher_v1::SHORTEST_BLOCK,
    frame_v1::{Carrier, Frame},
};
use crate::chess::Board;

const DOMAIN: &str = "chesscode dense 1";
const CHECK_BITS: u64 = 16;
const PAYLOAD_BITS: usize = 127;

pub(super) const CARRIER: Carrier = Carrier {
    scheme: Scheme::Dense,
    payload_bits: PAYLOAD_BITS,
    write,
    read,
    to_document: |board| board.to_diagram().into(),
};

/// The cipher leaves a long number's leading 1 in place, so a short message still needs few pieces.
fn block_bits(number: &BigUint) -> u64 {
    number.bits().saturating_sub(1).max(SHORTEST_BLOCK)
}

fn write(frame: Frame, key: Option<&Key>, _skip: usize) -> Option<Board> {
    let number = (BigUint::from(frame.payload()) << CHECK_BITS) + frame.check(DOMAIN, 0);
    placements::board(match key {
        Some(key) => key.encrypt(DOMAIN, &number, block_bits(&number)),
        None => number,
    })
}

fn read(board: &Board, key: Option<&Key>) -> Option<Frame> {
    let number = placements::rank(board)
        .filter(|number| number.bits() <= PAYLOAD_BITS as u64 + CHECK_BITS)?;
    let number = match key {
        Some(key) => key.decrypt(DOMAIN, &number, block_bits(&number)),
        None => number,
    };
    let check = number.iter_u32_digits().next().unwrap_or(0) as u16;
    Frame::verified((number >> CHECK_BITS).try_into().ok()?, DOMAIN, 0, check, u16::MAX)
}
