//! The tabletop scheme, version 1: a message in where the light and the dark men stand.
//!
//! Its check is long, so that a reader may try very many readings of a photo, and cheap for the same reason.

mod men;
mod placements;
pub(super) mod slips;

use num_bigint::BigUint;

use super::{
    BOARD_LIMIT, EncodeError, Key, Medium, Reader, Scheme, Writer,
    carrier::Carrier,
    cipher_v2::Seal,
    frame_v1,
    frame_v2::{self, MOST_DRAWS},
    frames::{Format, Frame},
    key::Random,
};
use crate::{
    chess::{Board, Colors},
    coding::bits,
    model::text::Code,
};

const NUMBER_BITS: usize = 91;
/// A sealed whole's number has at least so many, so a board of few men never passes for one.
const FEWEST_SEALED_BITS: u32 = 86;

const WHOLE: Seal =
    Seal { domain: "chesscode tabletop whole 1", random_bits: 16, zero_bits: 20, is_salted: true };
const STREAM: Seal =
    Seal { domain: "chesscode tabletop stream 1", random_bits: 16, zero_bits: 24, is_salted: true };

/// What a board holds. Each kind has its own check, so the kind costs no bit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    Whole = 1,
    Part,
    SealedPart,
    SealedWhole,
}

impl Kind {
    const ALL: [Kind; 4] = [Kind::Whole, Kind::Part, Kind::SealedPart, Kind::SealedWhole];

    /// The seal's zeros make up for the shorter one.
    fn check_bits(self) -> usize {
        if self == Kind::SealedWhole { 27 } else { 35 }
    }

    fn payload_bits(self) -> usize {
        NUMBER_BITS - self.check_bits()
    }

    /// The payload, above the top bits of SplitMix64's first to fourth output from that seed.
    fn number(self, payload: u64) -> u128 {
        let mut mixed = payload.wrapping_add(0x9e37_79b9_7f4a_7c15_u64.wrapping_mul(self as u64));
        mixed = (mixed ^ mixed >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        let check = (mixed ^ mixed >> 31) >> (64 - self.check_bits());
        u128::from(payload) << self.check_bits() | u128::from(check)
    }

    fn payload(self, number: u128) -> Option<u64> {
        let payload = (number >> self.check_bits()) as u64;
        let is_too_low = self == Kind::SealedWhole && number >> (FEWEST_SEALED_BITS - 1) == 0;
        (self.number(payload) == number && !is_too_low).then_some(payload)
    }

    /// The board of a payload, unless that would be read as something else, or in two ways.
    fn board(self, payload: &[bool]) -> Option<Board> {
        let payload = bits::to_number(payload) as u64;
        let colors = placements::placement(self.number(payload))?;
        let is_own = |reading| reading == (self, payload);
        (readings(colors).next().is_some() && readings(colors).all(is_own))
            .then(|| men::choose(colors))
    }
}

/// Every check that a placement passes, from any of its four sides.
fn readings(colors: Colors) -> impl Iterator<Item = (Kind, u64)> {
    let numbers = colors.turns().into_iter().map_while(placements::rank);
    numbers.filter(|number| number >> NUMBER_BITS == 0).flat_map(|number| {
        Kind::ALL.into_iter().filter_map(move |kind| Some((kind, kind.payload(number)?)))
    })
}

/// Whether a guess at a board is one of a few thousand, or of far more.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Odds {
    Short,
    /// The check of a sealed whole is then not enough, unless the key opens it too.
    Long,
}

/// Whether a guess at a board can be believed.
pub(crate) fn passes(colors: Colors, odds: Odds, key: Option<&Key>) -> bool {
    readings(colors).any(|(kind, payload)| {
        let opens = || WHOLE.open(key, &bits::of_number(payload.into(), 64)).is_some();
        kind != Kind::SealedWhole || odds == Odds::Short || key.is_some() && opens()
    })
}

fn parts(kind: Kind, stream: &[bool], total: usize) -> Option<Vec<Board>> {
    frame_v2::cut(stream, total, kind.payload_bits()).map(|part| kind.board(&part)).collect()
}

fn stream_bits(total: usize) -> usize {
    frame_v2::stream_bits(total, Kind::Part.payload_bits())
}

fn write_plain(text: &str, code: &[bool]) -> Option<Vec<Board>> {
    let whole = (code.len() <= Kind::Whole.payload_bits()).then(|| Kind::Whole.board(code));
    let stream = [&frame_v1::digest(text), code].concat();
    let mut totals = (1..=BOARD_LIMIT).filter(|&total| stream_bits(total) >= stream.len());
    let whole = whole.flatten().map(|board| vec![board]);
    whole.or_else(|| totals.find_map(|total| parts(Kind::Part, &stream, total)))
}

fn write_sealed(code: &[bool], writer: Writer, random: Random) -> Result<Vec<Board>, EncodeError> {
    let (fewest, length) = (writer.boards.unwrap_or(1), Kind::SealedWhole.payload_bits());
    let total = (fewest.max(2)..=BOARD_LIMIT)
        .find(|&total| STREAM.stream_room(stream_bits(total)) >= code.len())
        .ok_or(EncodeError::TooLong(Medium::Boards))?;
    for _ in 0..MOST_DRAWS {
        let boards = if fewest <= 1 && code.len() <= WHOLE.room(length) {
            let sealed = WHOLE.close(writer.key, &random(WHOLE.random_bits)?, code, length);
            Kind::SealedWhole.board(&sealed).map(|board| vec![board])
        } else {
            let stream = STREAM.close_stream(writer.key, code, stream_bits(total), random)?;
            parts(Kind::SealedPart, &stream, total)
        };
        if let Some(boards) = boards {
            return Ok(boards);
        }
    }
    Err(EncodeError::NoRandomBits)
}

pub(super) struct Tabletop;

impl Carrier for Tabletop {
    fn scheme(&self) -> Scheme {
        Scheme::Tabletop
    }

    fn number(&self, board: &Board) -> Option<BigUint> {
        placements::rank(board.into()).map(BigUint::from)
    }

    fn oldest_format(&self) -> Format {
        Format::Plain
    }

    fn room(&self, format: Format) -> usize {
        match format {
            Format::Sealed => WHOLE.room(Kind::SealedWhole.payload_bits()) - 1,
            _ => Kind::Whole.payload_bits() - 1,
        }
    }

    fn write(
        &self,
        text: &str,
        code: &Code,
        format: Format,
        writer: Writer,
        random: Random,
    ) -> Result<Vec<Board>, EncodeError> {
        match format {
            Format::Sealed => write_sealed(&code.marked(), writer, random),
            _ => write_plain(text, &code.marked()).ok_or(EncodeError::TooLong(Medium::Boards)),
        }
    }

    fn frame(&self, board: &Board, reader: Reader) -> Option<Frame> {
        let (kind, payload) = readings(board.into()).next()?;
        let bits = bits::of_number(payload.into(), kind.payload_bits());
        let frame = match kind {
            Kind::Whole | Kind::Part if reader.key.is_some() => return None,
            Kind::Whole => Frame { format: Format::Plain, part: None, bits },
            Kind::SealedWhole => Frame { format: Format::Sealed, part: None, bits },
            Kind::Part => frame_v2::part(Format::Plain, &bits)?,
            Kind::SealedPart => frame_v2::part(Format::Sealed, &bits)?,
        };
        self.is_valid(&frame, reader).then_some(frame)
    }

    fn unseal(&self, joined: &Frame, key: Option<&Key>) -> Option<Vec<bool>> {
        match joined.part {
            Some(_) => STREAM.open_stream(key, &joined.bits),
            None => WHOLE.open(Some(key?), &joined.bits),
        }
    }
}
