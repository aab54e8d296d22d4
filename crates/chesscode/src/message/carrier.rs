//! What the schemes on boards that have a check share.

use num_bigint::BigUint;

use super::{
    Capacity, DecodeError, EncodeError, Key, Medium, Message, Reader, Scheme, Writer,
    frame_v1::{self, DIGEST_BITS},
    frames::{self, Format, Frame},
    key::Random,
};
use crate::{
    board::Document,
    chess::Board,
    coding::bits,
    model::{
        english_v1,
        text::{self, Code, NoText},
    },
};

/// One scheme, in all its versions.
pub(super) trait Carrier: Sync {
    fn scheme(&self) -> Scheme;

    fn number(&self, board: &Board) -> Option<BigUint>;

    fn oldest_format(&self) -> Format {
        Format::One
    }

    /// The longest code that one board holds.
    fn room(&self, format: Format) -> usize;

    fn write(
        &self,
        text: &str,
        code: &Code,
        format: Format,
        writer: Writer,
        random: Random,
    ) -> Result<Vec<Board>, EncodeError>;

    /// Adds the state of play, which carries nothing.
    fn document(&self, board: Board) -> Document {
        board.to_diagram().into()
    }

    /// The board's frame, unless it fails every check or is not [valid](Carrier::is_valid).
    fn frame(&self, board: &Board, reader: Reader) -> Option<Frame>;

    /// The marked code in a sealed whole, or in joined parts.
    fn unseal(&self, joined: &Frame, key: Option<&Key>) -> Option<Vec<bool>>;

    /// Whether it is anything but a whole that no text is coded as.
    fn is_valid(&self, frame: &Frame, reader: Reader) -> bool {
        frame.part.is_some()
            || frame.format == Format::Sealed
            || self.open(frame, reader) != Err(DecodeError::Mixed)
    }

    fn decode(&self, boards: &[Board], reader: Reader) -> Result<Message, DecodeError> {
        let frames: Vec<Option<Frame>> =
            boards.iter().map(|board| self.frame(board, reader)).collect();
        let failed: Vec<usize> =
            (1..).zip(&frames).filter(|(_, frame)| frame.is_none()).map(|(n, _)| n).collect();
        if !failed.is_empty() {
            return Err(DecodeError::CheckFails { scheme: self.scheme(), boards: failed });
        }
        let message = self.assemble(&frames.into_iter().flatten().collect::<Vec<_>>(), reader)?;
        Ok(Message { places: (0..boards.len()).collect(), ..message })
    }

    /// Reads frames that are exactly one message.
    fn assemble(&self, frames: &[Frame], reader: Reader) -> Result<Message, DecodeError> {
        self.open(&frames::joined(frames, Medium::Boards)?, reader)
    }

    fn open(&self, joined: &Frame, reader: Reader) -> Result<Message, DecodeError> {
        let locked = if reader.key.is_some() {
            DecodeError::WrongPassphrase
        } else {
            DecodeError::NeedsPassphrase
        };
        let opened;
        let (digest, code) = match (joined.format, joined.part) {
            (Format::Sealed, _) => {
                opened = self.unseal(joined, reader.key).ok_or(locked.clone())?;
                (&[][..], &opened[..])
            }
            (_, Some(_)) => joined.bits.split_at_checked(DIGEST_BITS).ok_or(DecodeError::Mixed)?,
            (_, None) => (&[][..], &joined.bits[..]),
        };
        let text = match joined.format {
            Format::One => english_v1::expand(code).ok_or(NoText::Invalid),
            _ => text::expand(code, reader.models),
        };
        let text = match text {
            Err(NoText::Invalid) if joined.format == Format::Sealed => Err(locked),
            Ok(text) if !digest.is_empty() && frame_v1::digest(&text) != digest => {
                Err(DecodeError::Mixed)
            }
            text => text.map_err(DecodeError::from),
        }?;
        let format = if reader.key.is_some() && joined.format == Format::Plain {
            Format::Sealed
        } else {
            joined.format
        };
        let used = bits::trimmed(code).len().saturating_sub(usize::from(format != Format::One));
        let capacity = Some(Capacity { used, room: self.room(format) });
        Ok(Message { capacity, ..Message::new(text, self.scheme(), Vec::new()) })
    }
}
