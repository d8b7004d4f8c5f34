//! The parts of a grid that a run has had to do with. A draft has no need to look at the rest.

use std::ops::Range;

use crate::maze::{Cell, Size};

/// How many cells, in reading order, are included together.
const STRETCH: u32 = 1024;

#[derive(Clone)]
pub(super) struct Extent {
    size: Size,
    is_included: Vec<bool>,
}

impl Extent {
    pub fn empty(size: Size) -> Self {
        Self { size, is_included: vec![false; size.area().div_ceil(STRETCH as usize)] }
    }

    #[inline]
    pub fn include(&mut self, cell: Cell) {
        self.is_included[(cell.0 / STRETCH) as usize] = true;
    }

    /// In reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        let included = (0..).zip(&self.is_included).filter(|&(_, &is_included)| is_included);
        let end = |stretch: u32| ((stretch + 1) * STRETCH).min(self.size.area() as u32);
        included.flat_map(move |(stretch, _)| stretch * STRETCH..end(stretch)).map(Cell)
    }

    pub fn touches(&self, rows: Range<u32>) -> bool {
        let [first, end] = [rows.start, rows.end].map(|row| row * self.size.width());
        self.is_included[(first / STRETCH) as usize..end.div_ceil(STRETCH) as usize].contains(&true)
    }
}
