//! The mean brightness of any box, at the cost of its corners.

use crate::picture::{Picture, luma};

/// For each point between pixels, the sum of all that lies above and to the left. It may wrap,
/// since only differences are used.
pub(crate) struct Sums {
    pub width: usize,
    pub height: usize,
    table: Vec<u32>,
}

impl Sums {
    pub fn of(picture: &Picture) -> Sums {
        let Picture { width, height, .. } = *picture;
        let mut table = vec![0u32; (width + 1) * (height + 1)];
        for (y, pixels) in picture.pixels.chunks_exact(width).enumerate() {
            let (above, row) = table[y * (width + 1)..].split_at_mut(width + 1);
            let mut run = 0u32;
            for ((sum, above), &pixel) in row[1..].iter_mut().zip(&above[1..]).zip(pixels) {
                run = run.wrapping_add(luma(pixel).into());
                *sum = above.wrapping_add(run);
            }
        }
        Sums { width, height, table }
    }

    pub fn row(&self, y: usize) -> &[u32] {
        &self.table[y * (self.width + 1)..][..=self.width]
    }

    /// The mean of the square with this centre and half side, if it lies in the picture.
    #[inline]
    pub fn mean(&self, [x, y]: [f32; 2], half: f32) -> Option<f32> {
        let (left, top, right, bottom) = (x - half, y - half, x + half, y + half);
        if !(left >= 0.0 && top >= 0.0 && right < self.width as f32 && bottom < self.height as f32)
        {
            return None;
        }
        // Counted from the box's own first corner, the sums are small enough for floats.
        let (first_row, first) = (self.row(top as usize), left as usize);
        let whole = |row: &[u32], x: usize| {
            let above = first_row[x].wrapping_sub(first_row[first]);
            row[x].wrapping_sub(row[first]).wrapping_sub(above) as f32
        };
        let at = |x: f32, y: f32| {
            let (column, row) = (x as usize, y as usize);
            let across = |row: &[u32]| {
                let before = whole(row, column);
                before + (whole(row, column + 1) - before) * (x - column as f32)
            };
            let upper = across(self.row(row));
            upper + (across(self.row(row + 1)) - upper) * (y - row as f32)
        };
        let sum = at(right, bottom) - at(left, bottom) - at(right, top) + at(left, top);
        Some(sum / (4.0 * half * half))
    }
}
