//! The natural scheme, version 1: payload, counter and check choose a likely position.
//!
//! The three are enciphered together, with the all-zero key if there is no passphrase, so that
//! each value of the counter gives an unrelated board. The first that looks like a game is taken.

mod materials;
mod plausible;
mod sampler;

use super::{
    Key, Scheme,
    frame_v1::{Carrier, Frame},
};
use crate::{
    board::{Color, Document, Role},
    chess::{Board, Position},
};

const DOMAIN: &str = "chesscode natural 1";
const PAYLOAD_BITS: usize = 57;
const COUNTER_BITS: usize = 8;
const CHECK_BITS: usize = 12;
const BITS: usize = PAYLOAD_BITS + COUNTER_BITS + CHECK_BITS;
const CHECK_MASK: u16 = (1 << CHECK_BITS) - 1;

pub(super) const CARRIER: Carrier =
    Carrier { scheme: Scheme::Natural, payload_bits: PAYLOAD_BITS, write, read, to_document };

fn write(frame: Frame, key: Option<&Key>, skip: usize) -> Option<Board> {
    let attempt = |counter: u8| {
        let check = frame.check(DOMAIN, counter) & CHECK_MASK;
        let plain = (frame.payload() << COUNTER_BITS | u128::from(counter)) << CHECK_BITS
            | u128::from(check);
        let number = Key::or_public(key).encrypt(DOMAIN, &plain.into(), BITS as u64);
        sampler::board(number.try_into().ok()?, BITS)
    };
    let found: Vec<Board> =
        (0..=u8::MAX).filter_map(attempt).take(skip.saturating_add(1)).collect();
    found.get(skip % found.len().max(1)).copied()
}

fn read(board: &Board, key: Option<&Key>) -> Option<Frame> {
    let number = sampler::number(board, BITS)?;
    let plain =
        u128::try_from(Key::or_public(key).decrypt(DOMAIN, &number.into(), BITS as u64)).ok()?;
    Frame::verified(
        plain >> (COUNTER_BITS + CHECK_BITS),
        DOMAIN,
        (plain >> CHECK_BITS) as u8,
        plain as u16,
        CHECK_MASK,
    )
}

/// White to move, a move number that suits the captures made, and castling where king and rook are at home.
fn to_document(board: Board) -> Document {
    let mut position =
        Position { fullmove: 10 + 2 * (32 - board.occupied().count_ones()), ..board.into() };
    for (color, rank) in Color::ALL.into_iter().zip([0, 56]) {
        if board.get(rank + 4) == Some(Role::King.of(color)) {
            position.castling |= board.set_of(Role::Rook.of(color)) & 0x81 << rank;
        }
    }
    position.to_document()
}
