//! The distance of every cell from some origins.

use std::ops::Range;

use super::catalogue::AnyMachine;
use super::dijkstra::Dijkstra;
use super::structures::CostTable;
use super::{Action, Algorithm, Ending, Event, Machine, Query};
use crate::maze::{Cell, Cost, End, Grid, Maze};

/// A distance map: a cost for each cell that can be reached.
#[derive(Clone, Debug)]
pub struct Distances {
    table: CostTable,
    /// Where the grid's cells are in the table.
    cells: Range<usize>,
}

impl Distances {
    /// What it costs to get from the start to each cell. With no start, no cell has a distance.
    pub fn from_start(maze: &Maze) -> Self {
        Self::cheapest(maze.grid(), End::Start, maze.start().as_slice())
    }

    /// What it costs to get from each cell to the goal that is cheapest from there.
    pub fn to_goal(maze: &Maze) -> Self {
        Self::cheapest(maze.grid(), End::Goal, maze.goals())
    }

    /// The distance of `cell`, unless it is a wall or cut off.
    #[inline]
    pub fn get(&self, cell: Cell) -> Option<Cost> {
        self.table.cost(self.cells.start + cell.index())
    }

    /// The cells that have a distance, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = (Cell, Cost)> {
        (0..self.cells.len() as u32).map(Cell).filter_map(|cell| Some((cell, self.get(cell)?)))
    }

    pub(crate) fn none(grid: &Grid) -> Self {
        Self { table: CostTable::for_any(grid.size().area()), cells: 0..grid.size().area() }
    }

    /// What `algorithm` finds with no target to stop it.
    pub(crate) fn by(algorithm: Algorithm, grid: &Grid, from: End, origins: &[Cell]) -> Self {
        let area = grid.size().area();
        // Another search's label may be the length of a walk, which can exceed any route's cost.
        let table = match algorithm {
            Algorithm::Bfs => CostTable::for_routes(grid, area),
            _ => CostTable::for_any(area),
        };
        let mut distances = Self { table, cells: 0..area };
        explore(algorithm, grid, from, origins, &mut |event| distances.note(event));
        distances
    }

    /// The true costs from the origins, or to them if they are goals.
    pub(crate) fn cheapest(grid: &Grid, from: End, origins: &[Cell]) -> Self {
        if grid.is_uniform() {
            return Self::by(Algorithm::Bfs, grid, from, origins);
        }
        let query = Query::new(grid, from, origins, &[]);
        let mut dijkstra = Dijkstra::start(grid, &query);
        while dijkstra.step(grid, &query, &mut |_| {}).is_continue() {}
        let (table, first) = dijkstra.tree.into_table();
        Self { table, cells: first..first + grid.size().area() }
    }

    /// Keeps the distance of a visit.
    #[inline]
    pub(crate) fn note(&mut self, event: Event) {
        if event.action == Action::Visit {
            self.table.set(self.cells.start + event.cell.index(), event.distance, 0);
        }
    }
}

/// Runs `algorithm` with no target, so that it covers all that it can reach.
pub(crate) fn explore(
    algorithm: Algorithm,
    grid: &Grid,
    from: End,
    origins: &[Cell],
    observe: &mut impl FnMut(Event),
) {
    let query = Query::new(grid, from, origins, &[]);
    AnyMachine::start(algorithm, grid, &query).run(grid, &query, observe);
}

/// The route that `algorithm` finds on a bare grid, from its origin on.
pub(super) fn route_on(algorithm: Algorithm, grid: &Grid, query: &Query) -> Option<Vec<Cell>> {
    let (ending, _) = AnyMachine::start(algorithm, grid, query).run(grid, query, &mut |_| {});
    let (Ending::Found(mut cells) | Ending::Shown(mut cells)) = ending else { return None };
    if !query.is_origin(cells[0]) {
        cells.reverse();
    }
    Some(cells)
}
