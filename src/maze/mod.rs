//! The maze as a graph: cells, their open sides and costs, a start and goals.
//!
//! ```
//! use meiro::maze::{Grid, Maze, Point, Tile};
//!
//! let mut maze = Maze::new(Grid::of_rows(&[[1, 1, 1], [0, 5, 1]])?);
//! maze.set_start(Point::new(0, 0))?;
//! maze.set_goals([Point::new(2, 1)])?;
//! maze.set_tile(Point::new(2, 0), Tile::WALL)?;
//! assert_eq!(maze.to_string(), "S.*\n*5G\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod coordinates;
mod cost;
mod direction;
mod end;
mod error;
mod grid;
mod jumps;
mod text;
mod tile;

pub use coordinates::{Cell, MAX_CELLS, Point, Size, SizeError};
pub use cost::Cost;
pub use direction::{Direction, Exits, Moves};
pub use end::End;
pub use error::{Blocked, EditError, GridError};
pub use grid::{Grid, Side, Walls};
pub use tile::Tile;

pub(crate) use jumps::JumpTable;
pub(crate) use text::{ROUTE, Text, UNSEEN_WALL, WATER};

/// A grid and the ends to search between. Either end may still be missing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Maze {
    grid: Grid,
    start: Option<Cell>,
    goals: Vec<Cell>,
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

    /// Changes a cell of a maze of blocks.
    pub fn set_tile(&mut self, point: Point, tile: Tile) -> Result<(), EditError> {
        let cell = self.cell_to_edit(point)?;
        match self.grid.walls() {
            Walls::Thin => Err(EditError::ThinWalls),
            Walls::Blocks if tile == Tile::WALL && self.is_end(cell) => Err(EditError::End(point)),
            Walls::Blocks => {
                self.grid.set_tile(cell, tile);
                Ok(())
            }
        }
    }

    /// Changes the thin wall between `point` and its neighbour that way.
    pub fn set_side(&mut self, point: Point, way: Direction, side: Side) -> Result<(), EditError> {
        let cell = self.cell_to_edit(point)?;
        match self.grid.walls() {
            Walls::Blocks => Err(EditError::Blocks),
            Walls::Thin if way.is_diagonal() || !self.grid.has_neighbour(cell, way) => {
                Err(EditError::NoSuchSide)
            }
            Walls::Thin => {
                self.grid.set_side(cell, way, side);
                Ok(())
            }
        }
    }

    fn cell_to_edit(&self, point: Point) -> Result<Cell, EditError> {
        self.grid.size().cell(point).ok_or(EditError::OffGrid(point, self.grid.size()))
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
