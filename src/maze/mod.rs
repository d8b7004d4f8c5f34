//! The maze as a graph: cells, their open sides and costs, a start and goals.

mod cost;
mod direction;
mod end;
mod grid;
mod place;
mod tile;

pub use cost::Cost;
pub use direction::{Direction, Exits, Moves};
pub use end::End;
pub use grid::{Grid, Side, Walls};
pub use place::{Cell, MAX_CELLS, Point, Size, SizeError};
pub use tile::Tile;

/// A grid and the ends to search between. Either end may still be missing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Maze {
    grid: Grid,
    start: Option<Cell>,
    goals: Vec<Cell>,
}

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

impl Maze {
    /// A maze with no ends yet.
    pub fn new(grid: Grid) -> Self {
        Self { grid, start: None, goals: Vec::new() }
    }

    /// The cells and the openings between them.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// Where routes begin.
    pub fn start(&self) -> Option<Cell> {
        self.start
    }

    /// Where routes may end, in reading order. Any one will do.
    pub fn goals(&self) -> &[Cell] {
        &self.goals
    }

    /// Whether `cell` is one of the goals.
    pub fn is_goal(&self, cell: Cell) -> bool {
        self.goals.binary_search(&cell).is_ok()
    }

    /// Whether `cell` is the start or a goal.
    pub fn is_end(&self, cell: Cell) -> bool {
        self.start == Some(cell) || self.is_goal(cell)
    }

    /// Moves the start to a floor cell.
    pub fn set_start(&mut self, point: Point) -> Result<(), Blocked> {
        self.start = Some(self.grid.floor(point)?);
        Ok(())
    }

    /// Replaces the goals with these floor cells.
    pub fn set_goals(&mut self, points: impl IntoIterator<Item = Point>) -> Result<(), Blocked> {
        let goals = points.into_iter().map(|point| self.grid.floor(point));
        self.goals = goals.collect::<Result<_, _>>()?;
        self.goals.sort_unstable();
        self.goals.dedup();
        Ok(())
    }

    /// Allows or forbids diagonal moves.
    pub fn set_moves(&mut self, moves: Moves) {
        self.grid.set_moves(moves);
    }

    /// For edits, which must leave the ends on floor.
    pub(crate) fn grid_mut(&mut self) -> &mut Grid {
        &mut self.grid
    }

    /// For ends that are known to be on floor, with the goals in reading order.
    pub(crate) fn restore_ends(&mut self, start: Option<Cell>, goals: Vec<Cell>) {
        (self.start, self.goals) = (start, goals);
    }
}
