//! Where a maze's cells are in its file's own symbols, so that an answer can be drawn in them.

use super::{Id, Symbols};
use crate::maze::Point;

#[derive(Clone, Debug)]
pub(crate) struct Layout {
    pub symbols: Symbols,
    /// What stands between the symbols of a row.
    pub separator: Option<char>,
    /// The columns and rows from one post to the next, in a line drawing.
    pub pitch: Option<Point>,
    pub markers: Markers,
}

/// The symbols that mark the ends, with the options taken into account.
#[derive(Clone, Debug, Default)]
pub(crate) struct Markers {
    pub start: Vec<Id>,
    pub goal: Vec<Id>,
    /// Those that would now mislead: an end that has been moved, or an earlier answer's route.
    pub stale: Vec<Id>,
}

impl Markers {
    pub fn is_end(&self, id: Id) -> bool {
        self.start.contains(&id) || self.goal.contains(&id)
    }
}

impl Layout {
    /// Symbols that mark nothing, with nothing between them.
    pub fn plain(symbols: Symbols, pitch: Option<Point>) -> Self {
        Self { symbols, separator: None, pitch, markers: Markers::default() }
    }

    /// Itself, if it has one symbol for each cell and is no line drawing.
    pub fn if_blocks(&self) -> Option<&Self> {
        self.pitch.is_none().then_some(self)
    }

    /// Where a cell's symbol is.
    pub fn spot(&self, cell: Point) -> Point {
        self.pitch.map_or(cell, |pitch| cell.middle(pitch))
    }

    /// The cell that a symbol is inside of, unless it is part of a line drawing's walls.
    pub fn cell_at(&self, spot: Point) -> Option<Point> {
        let is_inside =
            |pitch: Point| !spot.x.is_multiple_of(pitch.x) && !spot.y.is_multiple_of(pitch.y);
        self.pitch.is_none_or(is_inside).then(|| self.cell_near(spot))
    }

    /// The cell that a symbol is inside of, or below or to the right of.
    pub fn cell_near(&self, spot: Point) -> Point {
        self.pitch.map_or(spot, |pitch| Point::new(spot.x / pitch.x, spot.y / pitch.y))
    }
}
