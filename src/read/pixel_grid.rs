//! Where a maze's cells are in its picture.

use super::Bounds;
use crate::maze::{Point, Size};

/// The pixel at which each column, and each row, of cells begins. One more ends the last.
pub(super) struct PixelGrid {
    pub columns: Vec<u32>,
    pub rows: Vec<u32>,
}

impl PixelGrid {
    pub fn of_squares(Bounds { first, last }: Bounds, side: u32) -> Self {
        let lines = |first, last: u32| (first..=last + 1).step_by(side as usize).collect();
        Self { columns: lines(first.x, last.x), rows: lines(first.y, last.y) }
    }

    pub fn size(&self) -> Size {
        Size::unchecked(self.columns.len() as u32 - 1, self.rows.len() as u32 - 1)
    }

    pub fn bounds(&self) -> Bounds {
        let last = |lines: &[u32]| lines[lines.len() - 1] - 1;
        Bounds {
            first: Point::new(self.columns[0], self.rows[0]),
            last: Point::new(last(&self.columns), last(&self.rows)),
        }
    }

    /// The width and height of a cell.
    pub fn pitch(&self) -> [f64; 2] {
        let (pixels, cells) = (self.bounds().size(), self.size());
        [Size::width, Size::height].map(|side| f64::from(side(pixels)) / f64::from(side(cells)))
    }

    /// The cell that a pixel is in, or the nearest.
    pub fn cell_near(&self, pixel: Point) -> Point {
        let within = |lines: &[u32], at: u32| {
            lines[1..lines.len() - 1].partition_point(|&line| line <= at) as u32
        };
        Point::new(within(&self.columns, pixel.x), within(&self.rows, pixel.y))
    }

    pub fn note(&self) -> String {
        let [across, down] = self.pitch().map(|pitch| (pitch * 10.0).round() / 10.0);
        let (size, corner) = (self.size(), self.bounds().first);
        format!(
            "read the picture as {size} cells of {across}x{down} pixels, from the pixel {corner}"
        )
    }
}
