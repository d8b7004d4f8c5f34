//! Why a maze cannot be built or changed that way.

use super::{Point, Size, SizeError};

/// Why a point cannot be stood on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Blocked {
    /// The point is outside a grid of this size.
    #[error("{0} is off the {1} grid")]
    OffGrid(Point, Size),
    /// The point is a wall.
    #[error("{0} is a wall")]
    Wall(Point),
}

/// Why some numbers or tiles are not a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GridError {
    /// There are no cells, or too many.
    #[error(transparent)]
    Size(#[from] SizeError),
    /// A grid of this size was given this many cells.
    #[error("a {0} grid has {area} cells, and {1} were given", area = .0.area())]
    Length(Size, usize),
    /// This row, counted from 0, is not as long as the first.
    #[error("row {0} is not as long as row 0")]
    Ragged(usize),
    /// Floor cannot cost this.
    #[error("floor costs from 1 to 9, and not {0}")]
    Cost(u8),
}

/// Why a change to a maze was refused. The maze is then as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum EditError {
    /// The point is outside a grid of this size.
    #[error("{0} is off the {1} grid")]
    OffGrid(Point, Size),
    /// The start or a goal is there.
    #[error("{0} is an end of the maze, so it cannot be a wall")]
    End(Point),
    /// A tile was set among thin walls.
    #[error("this maze has thin walls, so set the sides of its cells")]
    ThinWalls,
    /// A side was set among blocks.
    #[error("this maze has walls that fill cells, so set its tiles")]
    Blocks,
    /// The side is a diagonal, or the edge of the grid.
    #[error("only a side between two cells can change")]
    NoSuchSide,
}
