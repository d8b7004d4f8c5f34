//! The distance of every cell from some origins.

use super::{Action, Algorithm, Course, Event, Solver, explore};
use crate::maze::{Cell, Cost, End, Grid};

/// A distance for each cell that has one.
pub(crate) struct Distances(Vec<u64>);

impl Distances {
    pub fn none(grid: &Grid) -> Self {
        Self(vec![0; grid.size().area()])
    }

    /// What `algorithm` finds with no target to stop it.
    pub fn by(algorithm: Algorithm, grid: &Grid, from: End, origins: &[Cell]) -> Self {
        let mut distances = Self::none(grid);
        explore(algorithm, grid, Course::new(grid, from, origins, &[]), &mut |event| {
            distances.note(event)
        });
        distances
    }

    /// The true costs from the origins, or to them if they are goals.
    pub fn cheapest(grid: &Grid, from: End, origins: &[Cell]) -> Self {
        Self::by(Solver::cheapest_for(grid).algorithm, grid, from, origins)
    }

    /// Keeps the distance of a visit.
    #[inline]
    pub fn note(&mut self, event: Event) {
        if event.action == Action::Visit {
            self.0[event.cell.index()] = event.distance.0 + 1;
        }
    }

    #[inline]
    pub fn get(&self, cell: Cell) -> Option<Cost> {
        self.0[cell.index()].checked_sub(1).map(Cost)
    }
}
