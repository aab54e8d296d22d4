//! Pixels.

/// More detail than this only costs time: twelve diagrams on a page still get 40 pixels a square.
const WORKING_PIXELS: usize = 6_000_000;

/// A picture to read. A large one is kept smaller.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    pub(crate) width: usize,
    pub(crate) height: usize,
    pub(crate) pixels: Vec<[u8; 3]>,
}

pub(crate) fn luma([red, green, blue]: [u8; 3]) -> u8 {
    ((77 * u32::from(red) + 150 * u32::from(green) + 29 * u32::from(blue) + 128) >> 8) as u8
}

fn on_white([red, green, blue, alpha]: [u8; 4]) -> [u8; 3] {
    [red, green, blue].map(|value| 255 - (u16::from(255 - value) * u16::from(alpha) / 255) as u8)
}

impl Picture {
    /// From rows of red, green and blue. `None` unless there are whole rows, and at least one.
    pub fn from_rgb(width: usize, bytes: &[u8]) -> Option<Picture> {
        Picture::from_bytes(width, bytes, |pixel: [u8; 3]| pixel)
    }

    /// The same with alpha. What is transparent counts as white paper.
    pub fn from_rgba(width: usize, bytes: &[u8]) -> Option<Picture> {
        Picture::from_bytes(width, bytes, on_white)
    }

    /// By what whole factor a picture of this size is reduced. A decoder may as well do that itself.
    pub fn reduction(width: usize, height: usize) -> usize {
        let factor = (width as f64 * height as f64 / WORKING_PIXELS as f64).sqrt().ceil() as usize;
        factor.min(width).min(height).max(1)
    }

    fn from_bytes<const N: usize>(
        width: usize,
        bytes: &[u8],
        color: impl Fn([u8; N]) -> [u8; 3],
    ) -> Option<Picture> {
        let (pixels, rest) = bytes.as_chunks::<N>();
        if pixels.is_empty() || !rest.is_empty() || !pixels.len().is_multiple_of(width) {
            return None;
        }
        Some(averaged(width, pixels, Picture::reduction(width, pixels.len() / width), color))
    }

    /// The mean of its pixels, from 0 for black to 1 for white.
    pub fn brightness(&self) -> f32 {
        let sum: u64 = self.pixels.iter().map(|&pixel| u64::from(luma(pixel))).sum();
        sum as f32 / self.pixels.len() as f32 / 255.0
    }

    /// With each block of `factor` by `factor` pixels made one.
    pub(crate) fn reduced(&self, factor: usize) -> Picture {
        averaged(self.width, &self.pixels, factor.min(self.width).min(self.height), |pixel| pixel)
    }

    /// The colour at a point, where the first pixel spans 0 to 1. The edge goes on outwards.
    #[inline]
    pub(crate) fn color_at(&self, x: f32, y: f32) -> [f32; 3] {
        let x = (x - 0.5).clamp(0.0, (self.width - 1) as f32);
        let y = (y - 0.5).clamp(0.0, (self.height - 1) as f32);
        let (left, top) = (x as usize, y as usize);
        let (right, bottom) = ((left + 1).min(self.width - 1), (top + 1).min(self.height - 1));
        let mix = |a: [f32; 3], b: [f32; 3], share: f32| -> [f32; 3] {
            std::array::from_fn(|channel| a[channel] + (b[channel] - a[channel]) * share)
        };
        let [upper, lower] = [top, bottom].map(|row| {
            let [a, b] = [left, right].map(|column| self.pixels[row * self.width + column]);
            mix(a.map(f32::from), b.map(f32::from), x - left as f32)
        });
        mix(upper, lower, y - top as f32)
    }
}

fn averaged<T: Copy>(
    width: usize,
    source: &[T],
    factor: usize,
    color: impl Fn(T) -> [u8; 3],
) -> Picture {
    let (new_width, height) = (width / factor, source.len() / width / factor);
    if factor == 1 {
        return Picture { width, height, pixels: source.iter().map(|&one| color(one)).collect() };
    }
    let (mut pixels, count) = (Vec::with_capacity(new_width * height), (factor * factor) as u32);
    for band in source.chunks_exact(width * factor) {
        let mut sums = vec![[count / 2; 3]; new_width];
        for row in band.chunks_exact(width) {
            for (sum, block) in sums.iter_mut().zip(row.chunks_exact(factor)) {
                for &pixel in block {
                    sum.iter_mut().zip(color(pixel)).for_each(|(sum, one)| *sum += u32::from(one));
                }
            }
        }
        pixels.extend(sums.iter().map(|sum| sum.map(|total| (total / count) as u8)));
    }
    Picture { width: new_width, height, pixels }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_whole_rows_are_a_picture() {
        for (width, length) in [(0, 3), (2, 0), (2, 9), (1, 4)] {
            assert_eq!(Picture::from_rgb(width, &vec![0; length]), None, "{width}, {length}");
        }
    }

    #[test]
    fn what_is_transparent_is_white() {
        let picture = Picture::from_rgba(2, &[0, 0, 0, 0, 10, 20, 30, 255]).unwrap();
        assert_eq!(picture.pixels, [[255; 3], [10, 20, 30]]);
    }
}
