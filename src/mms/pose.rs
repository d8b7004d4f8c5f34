//! Where a mouse is, to half a cell, and what is in its way.

use crate::maze::{Cell, Direction, Grid, Point};

/// A place and a heading.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pose {
    /// In half cells from the top left. Both are odd in the middle of a cell, and even at a post.
    pub place: Point,
    pub heading: Direction,
}

/// What a half step leads to.
pub(super) enum Ahead {
    Post,
    /// The middle of this cell.
    Middle(Cell),
    /// This side of this cell.
    Side(Cell, Direction),
}

impl Pose {
    pub fn in_cell(cell: Point, heading: Direction) -> Self {
        Self { place: Point::new(2 * cell.x + 1, 2 * cell.y + 1), heading }
    }

    /// On the line between two cells, mms counts it in the upper one or the one on the right.
    pub fn cell(self) -> Point {
        Point::new(self.place.x / 2, (self.place.y - 1) / 2)
    }

    pub fn is_between_cells(self) -> bool {
        self.place.x.is_multiple_of(2) || self.place.y.is_multiple_of(2)
    }

    pub(super) fn turned(self, eighths: u32) -> Self {
        Self { heading: self.heading.rotated(eighths), ..self }
    }

    pub(super) fn forward(self) -> Self {
        Self { place: self.place.offset(self.heading.delta()), ..self }
    }

    pub(super) fn ahead(self, grid: &Grid) -> Ahead {
        let (from, to) = (self.place, self.forward().place);
        let crossed = Point::new((from.x + to.x) / 4, (from.y + to.y) / 4);
        let middle = Self::in_cell(crossed, self.heading).place;
        let side = Direction::STRAIGHT.into_iter().find(|way| middle.offset(way.delta()) == to);
        match (grid.size().cell(crossed), side) {
            (Some(cell), Some(way)) => Ahead::Side(cell, way),
            (Some(cell), None) if to == middle => Ahead::Middle(cell),
            _ => Ahead::Post,
        }
    }
}

impl Ahead {
    /// The cell that the half step crosses, unless it is blocked.
    pub fn crossing(&self, grid: &Grid) -> Option<Cell> {
        match *self {
            Self::Post => None,
            Self::Middle(cell) => Some(cell),
            Self::Side(cell, way) => grid.exits(cell).has(way).then_some(cell),
        }
    }
}
