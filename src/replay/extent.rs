//! The part of a grid that a run has had to do with. A draft has no need to look at the rest.

use std::ops::Range;

use crate::maze::{Cell, Size};

/// The cells from a first to a last, in reading order. It begins empty.
#[derive(Clone, Default)]
pub(super) struct Extent(Range<u32>);

impl Extent {
    #[inline]
    pub fn include(&mut self, Cell(cell): Cell) {
        let first = if self.0.is_empty() { cell } else { self.0.start.min(cell) };
        self.0 = first..self.0.end.max(cell + 1);
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        self.0.clone().map(Cell)
    }

    pub fn rows(&self, size: Size) -> Range<u32> {
        self.0.start / size.width()..self.0.end.div_ceil(size.width())
    }
}
