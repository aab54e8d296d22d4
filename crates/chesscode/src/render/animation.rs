//! Animated GIFs, frame by frame.

use gif::{Encoder, Frame, Repeat};

use super::RenderError;

/// In hundredths of a second.
const PAUSE: u16 = 80;
const LAST_PAUSE: u16 = 300;
/// From 1, the best colours, to 30.
const SPEED: i32 = 10;

/// A GIF that is being written. It plays for ever, and rests on its last frame.
pub struct Animation {
    encoder: Encoder<Vec<u8>>,
    width: usize,
    height: usize,
    shown: Vec<u8>,
    /// The latest frame, whose pause is not known yet.
    held: Option<Frame<'static>>,
}

fn fail(cause: impl ToString) -> RenderError {
    RenderError::Animation(cause.to_string())
}

impl Animation {
    /// Starts a GIF of this size in pixels.
    ///
    /// # Errors
    ///
    /// If a side is over 65,535.
    pub fn new(width: u32, height: u32) -> Result<Animation, RenderError> {
        let mut encoder = Encoder::new(
            Vec::new(),
            width.try_into().map_err(fail)?,
            height.try_into().map_err(fail)?,
            &[],
        )
        .map_err(fail)?;
        encoder.set_repeat(Repeat::Infinite).map_err(fail)?;
        Ok(Animation {
            encoder,
            width: width as usize,
            height: height as usize,
            shown: Vec::new(),
            held: None,
        })
    }

    /// Adds a frame of opaque pixels: red, green, blue and alpha, row by row. Only the rectangle that
    /// differs from the frame before is stored.
    ///
    /// # Errors
    ///
    /// If the pixels do not fill the size.
    pub fn add(&mut self, pixels: Vec<u8>) -> Result<(), RenderError> {
        if pixels.len() != self.width * self.height * 4 || pixels.is_empty() {
            return Err(fail("a frame has another size than the first"));
        }
        let (new, old) = (pixels.as_chunks::<4>().0, self.shown.as_chunks::<4>().0);
        let changed = (0..new.len())
            .filter(|&at| old.get(at) != Some(&new[at]))
            .map(|at| (at % self.width, at / self.width));
        let grow = |[left, top, right, bottom]: [usize; 4], (x, y)| {
            [left.min(x), top.min(y), right.max(x), bottom.max(y)]
        };
        let [left, top, right, bottom] = changed.fold([usize::MAX, usize::MAX, 0, 0], grow);
        let (left, top) = (left.min(right), top.min(bottom));
        let mut part: Vec<u8> = (top..=bottom)
            .flat_map(|y| new[y * self.width..][left..=right].as_flattened())
            .copied()
            .collect();
        let frame = Frame::from_rgba_speed(
            (right - left + 1) as u16,
            (bottom - top + 1) as u16,
            &mut part,
            SPEED,
        );
        self.release(PAUSE)?;
        self.held = Some(Frame {
            left: left as u16,
            top: top as u16,
            dispose: gif::DisposalMethod::Keep,
            ..frame
        });
        self.shown = pixels;
        Ok(())
    }

    fn release(&mut self, delay: u16) -> Result<(), RenderError> {
        self.held.take().map_or(Ok(()), |frame| {
            self.encoder.write_frame(&Frame { delay, ..frame }).map_err(fail)
        })
    }

    /// The file.
    ///
    /// # Errors
    ///
    /// If the last frame cannot be packed.
    pub fn finish(mut self) -> Result<Vec<u8>, RenderError> {
        self.release(LAST_PAUSE)?;
        self.encoder.into_inner().map_err(fail)
    }
}
