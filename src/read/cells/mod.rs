//! Rows of text as a rectangle of symbols, which every text format starts from.

mod border;
mod gather;
mod layout;
mod split;
mod symbol_counts;
mod symbols;

pub(super) use border::Border;
pub(crate) use layout::Layout;
pub(super) use layout::Markers;
pub(crate) use split::Split;
pub(super) use symbol_counts::{Symbol, SymbolCounts};
pub(crate) use symbols::{Bounds, Id, PADDING, Symbols};

use super::unwrap::Rows;
use super::{Problem, ReadError};
use crate::maze::Point;

/// Rows, and how they split into cells. It traces a cell back to its place in the file.
#[derive(Clone, Copy)]
pub(super) struct Table<'a> {
    pub rows: Rows<'a>,
    pub split: Split,
}

impl Table<'_> {
    /// An error about the symbol at `point`, where 0,0 is the first cell of the first row.
    pub fn error_at(self, point: Point, problem: Problem) -> ReadError {
        let Some(row) = self.rows.all.get(point.y as usize) else { return problem.into() };
        let cell = self.split.cells(row).nth(point.x as usize);
        self.rows.error_at(cell.unwrap_or(&row[row.len()..]), problem)
    }

    /// An error about the row at `y`.
    pub fn error_on(self, y: u32, problem: Problem) -> ReadError {
        match self.rows.all.get(y as usize) {
            Some(row) => self.rows.error_on(row, problem),
            None => problem.into(),
        }
    }
}
