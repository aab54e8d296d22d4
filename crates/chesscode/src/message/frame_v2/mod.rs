//! Frames, version 2: other languages, passphrases, and texts that are spread over boards.
//!
//! Boards are numbered as in version 1, and the checks have other domains. A part starts with its
//! index and the number of parts, and if they are many with a tag that tells them from another message's.

mod schemes;

use num_bigint::BigUint;
pub(super) use schemes::{DENSE, NATURAL};

use super::{
    BOARD_LIMIT, EncodeError, Key, Medium,
    cipher_v2::Seal,
    frame_v1::{self, Packing, Payload},
    frames::{Format, Frame, Part},
    key::Random,
};
use crate::{chess::Board, coding::bits};

const INDEX_BITS: usize = 6;
const TAG_BITS: usize = 8;
/// So few parts are quickly tried in every combination.
const MOST_UNTAGGED: usize = 4;
/// A writer draws random bits again if they lead to no board. It never needs nearly so many draws.
pub(super) const MOST_DRAWS: usize = 10_000;

fn header_bits(total: usize) -> usize {
    2 * INDEX_BITS + if total > MOST_UNTAGGED { TAG_BITS } else { 0 }
}

/// The length of the stream in so many parts of this length.
pub(super) fn stream_bits(total: usize, part_bits: usize) -> usize {
    total * (part_bits - header_bits(total))
}

/// Each part's header and its share of a stream, which is padded with zeros.
pub(super) fn cut(
    stream: &[bool],
    total: usize,
    part_bits: usize,
) -> impl Iterator<Item = Vec<bool>> {
    let tag = frame_v1::hash("chesscode tag 2", &bits::pack(stream))[0];
    (0..total).map(move |index| {
        let header = index | (total - 1) << INDEX_BITS | usize::from(tag) << (2 * INDEX_BITS);
        let mut part = bits::of_number(header as u128, header_bits(total));
        let share = part_bits - part.len();
        part.extend(stream.iter().skip(index * share).take(share));
        part.resize(part_bits, false);
        part
    })
}

pub(super) fn part(format: Format, part: &[bool]) -> Option<Frame> {
    let field = |range| Some(bits::to_number(part.get(range)?) as usize);
    let (index, total) = (field(0..INDEX_BITS)?, field(INDEX_BITS..2 * INDEX_BITS)? + 1);
    let tag = field(2 * INDEX_BITS..header_bits(total))? as u8;
    (index < total && (total > 1 || format == Format::Plain)).then(|| Frame {
        format,
        part: Some(Part { index, total: Some(total), tag, is_rare: false }),
        bits: part[header_bits(total)..].to_vec(),
    })
}

/// Where the check of a sealed whole stands.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Check {
    /// Around the seal. It needs no key.
    Outside,
    /// The seal's zeros are the only one, so the board shows nothing without the key.
    Inside,
}

/// One scheme's formats.
pub(super) struct Formats {
    plain: Packing,
    sealed: Packing,
    whole: Seal,
    stream: Seal,
    check: Check,
    /// A sealed board's number has at least so many bits, so a board of few pieces never passes for one.
    fewest_sealed_bits: u64,
}

/// Gives the board of the first of some numbers that has one, and that reads in one way only.
pub(super) type FirstBoard<'a> = &'a dyn Fn(&mut dyn Iterator<Item = BigUint>) -> Option<Board>;

fn frame(format: Format, packing: &Packing, number: &BigUint, key: Option<&Key>) -> Option<Frame> {
    match packing.payload(number, key)? {
        Payload::Whole(payload) => {
            Some(Frame { format, part: None, bits: bits::of_number(payload, packing.payload_bits) })
        }
        Payload::Part(payload) => part(format, &bits::of_number(payload, packing.payload_bits)),
    }
}

fn parts(
    packing: &Packing,
    stream: &[bool],
    total: usize,
    key: Option<&Key>,
    first: FirstBoard,
) -> Option<Vec<Board>> {
    let board =
        |part: Vec<bool>| first(&mut packing.numbers(Payload::Part(bits::to_number(&part)), key));
    cut(stream, total, packing.payload_bits).map(board).collect()
}

impl Formats {
    fn sealed_whole_bits(&self) -> usize {
        if self.check == Check::Outside { self.sealed.payload_bits } else { self.sealed.bits() }
    }

    /// The longest marked code that one board holds.
    pub fn room(&self, format: Format) -> usize {
        match format {
            Format::Sealed => self.whole.room(self.sealed_whole_bits()),
            _ => self.plain.payload_bits,
        }
    }

    /// Every frame that a number passes for. A whole that had to be opened for that comes as a plain one.
    pub fn frames(
        &self,
        number: &BigUint,
        key: Option<&Key>,
    ) -> impl Iterator<Item = Frame> + use<> {
        let unsealed = match (key, self.check) {
            (None, _) => frame(Format::Plain, &self.plain, number, None),
            (Some(_), Check::Outside) => None,
            (Some(_), Check::Inside) => {
                let sealed: Vec<bool> =
                    (0..self.sealed_whole_bits()).map(|place| number.bit(place as u64)).collect();
                self.whole.open(key, &sealed).map(|bits| Frame {
                    format: Format::Plain,
                    part: None,
                    bits,
                })
            }
        };
        let sealed = frame(Format::Sealed, &self.sealed, number, key)
            .filter(|frame| frame.part.is_some() || self.check == Check::Outside)
            .filter(|_| number.bits() >= self.fewest_sealed_bits);
        unsealed.into_iter().chain(sealed)
    }

    /// The marked code in a sealed whole, or in joined parts. Only parts are ever under the public key.
    pub fn open(&self, joined: &Frame, key: Option<&Key>) -> Option<Vec<bool>> {
        match joined.part {
            Some(_) => self.stream.open_stream(key, &joined.bits),
            None => self.whole.open(Some(key?), &joined.bits),
        }
    }

    pub fn write_plain(
        &self,
        text: &str,
        code: &[bool],
        first: FirstBoard,
    ) -> Result<Vec<Board>, EncodeError> {
        if code.len() <= self.plain.payload_bits
            && let Some(board) =
                first(&mut self.plain.numbers(Payload::Whole(bits::to_number(code)), None))
        {
            return Ok(vec![board]);
        }
        let stream = [&frame_v1::digest(text), code].concat();
        let fits = |&total: &usize| stream_bits(total, self.plain.payload_bits) >= stream.len();
        // Should a part find no board, one more part changes them all.
        let boards = (1..=BOARD_LIMIT)
            .filter(fits)
            .find_map(|total| parts(&self.plain, &stream, total, None, first));
        boards.ok_or(EncodeError::TooLong(Medium::Boards))
    }

    /// On at least `fewest` boards, which must be two or more if there is no key.
    pub fn write_sealed(
        &self,
        code: &[bool],
        key: Option<&Key>,
        fewest: usize,
        random: Random,
        first: FirstBoard,
    ) -> Result<Vec<Board>, EncodeError> {
        let length = |total| stream_bits(total, self.sealed.payload_bits);
        let total = (fewest.max(2)..=BOARD_LIMIT)
            .find(|&total| self.stream.stream_room(length(total)) >= code.len());
        let total = total.ok_or(EncodeError::TooLong(Medium::Boards))?;
        for _ in 0..MOST_DRAWS {
            let boards = if fewest <= 1 && code.len() <= self.room(Format::Sealed) {
                let fresh = random(self.whole.random_bits)?;
                let sealed =
                    bits::to_number(&self.whole.close(key, &fresh, code, self.sealed_whole_bits()));
                let board = match self.check {
                    Check::Outside => first(&mut self.sealed.numbers(Payload::Whole(sealed), key)),
                    Check::Inside => first(&mut [sealed.into()].into_iter()),
                };
                board.map(|board| vec![board])
            } else {
                let stream = self.stream.close_stream(key, code, length(total), random)?;
                parts(&self.sealed, &stream, total, key, first)
            };
            if let Some(boards) = boards {
                return Ok(boards);
            }
        }
        Err(EncodeError::NoRandomBits)
    }
}
