//! Dense and natural, which differ only in how they number boards and in the sizes of their fields.

use num_bigint::BigUint;

use super::{
    EncodeError, Key, Reader, Scheme, Writer,
    carrier::Carrier,
    classic,
    frame_v1::{self, Packing},
    frame_v2::Formats,
    frames::{Format, Frame},
    key::Random,
    registry::{DENSE, NATURAL},
};
use crate::{board::Document, chess::Board, model::text::Code};

pub(super) struct Numbered {
    pub scheme: Scheme,
    pub number: fn(&Board) -> Option<BigUint>,
    pub board: fn(BigUint) -> Option<Board>,
    pub to_document: fn(Board) -> Document,
    pub one: Packing,
    pub two: Formats,
}

/// Every frame that a board passes for in dense and natural. No later scheme may join them here.
fn all_frames(board: &Board, key: Option<&Key>) -> Vec<Frame> {
    let frames = |carrier: &'static Numbered| {
        let number = (carrier.number)(board)?;
        Some(carrier.frame_v1(&number, key).into_iter().chain(carrier.two.frames(&number, key)))
    };
    [&DENSE, &NATURAL].into_iter().filter_map(frames).flatten().collect()
}

/// Version 2 writes and reads only such boards, so it can never take an older board for its own.
fn reads_one_way(board: &Board, key: Option<&Key>) -> bool {
    let frames = all_frames(board, key);
    frames.len() == 1
        && (key.is_none() || all_frames(board, None).iter().all(|frame| *frame == frames[0]))
        && classic::decode_clean(&board.to_diagram().into()).is_err()
}

impl Numbered {
    fn frame_v1(&self, number: &BigUint, key: Option<&Key>) -> Option<Frame> {
        Some(frame_v1::frame(self.one.payload(number, key)?, self.one.payload_bits))
    }
}

impl Carrier for Numbered {
    fn scheme(&self) -> Scheme {
        self.scheme
    }

    fn number(&self, board: &Board) -> Option<BigUint> {
        (self.number)(board)
    }

    fn document(&self, board: Board) -> Document {
        (self.to_document)(board)
    }

    fn unseal(&self, joined: &Frame, key: Option<&Key>) -> Option<Vec<bool>> {
        self.two.open(joined, key)
    }

    fn room(&self, format: Format) -> usize {
        if format == Format::One { self.one.payload_bits } else { self.two.room(format) - 1 }
    }

    /// Version 1 is for the first coder's codes, on as few boards as can be and without a key.
    fn write(
        &self,
        text: &str,
        code: &Code,
        format: Format,
        writer: Writer,
        random: Random,
    ) -> Result<Vec<Board>, EncodeError> {
        // Starts over when the alternatives run out.
        let pick = |numbers: &mut dyn Iterator<Item = BigUint>,
                    will_do: &dyn Fn(&Board) -> bool| {
            let boards = numbers.filter_map(self.board).filter(will_do);
            let found: Vec<Board> = boards.take(writer.skip.saturating_add(1)).collect();
            found.get(writer.skip % found.len().max(1)).copied()
        };
        let first = |numbers: &mut dyn Iterator<Item = BigUint>| {
            pick(numbers, &|board| reads_one_way(board, writer.key))
        };
        match format {
            Format::One => frame_v1::write(text, code.bits(), self.one.payload_bits, |payload| {
                pick(&mut self.one.numbers(payload, None), &|_| true)
            }),
            Format::Plain => self.two.write_plain(text, &code.marked(), &first),
            Format::Sealed => self.two.write_sealed(
                &code.marked(),
                writer.key,
                writer.boards.unwrap_or(1),
                random,
                &first,
            ),
        }
    }

    fn frame(&self, board: &Board, reader: Reader) -> Option<Frame> {
        let number = (self.number)(board)?;
        let is_valid = |frame: &Frame| self.is_valid(frame, reader);
        self.frame_v1(&number, reader.key).filter(is_valid).or_else(|| {
            let frame = self.two.frames(&number, reader.key).next();
            frame.filter(|frame| reads_one_way(board, reader.key) && is_valid(frame))
        })
    }
}
