//! The true distances that a trace is held to.

use crate::maze::{Cell, Cost, Direction, End, Grid, Maze};
use crate::search::{Algorithm, Distances};

/// One honest way to measure distance from where a trace begins.
pub(super) struct TrueDistances {
    origins: Vec<Cell>,
    measure: Measure,
    truth: Distances,
}

#[derive(Clone, Copy, PartialEq)]
enum Measure {
    /// What the cells entered cost, walking from this end.
    Cost(End),
    Moves,
}

impl TrueDistances {
    /// Every fair way to measure a search that begins at `origin`, the usual one first. A BFS counts
    /// moves on terrain, and a search from a goal may start from all of them, and may pay for the
    /// cells that it enters or for those that it leaves.
    pub fn all(maze: &Maze, origin: Option<Cell>) -> impl Iterator<Item = Self> {
        let grid = maze.grid();
        let from_goal = origin.is_some_and(|origin| maze.is_goal(origin));
        let all_goals = (from_goal && maze.goals().len() > 1).then(|| maze.goals().to_vec());
        let measures = [
            Some(Measure::Cost(End::Start)),
            (from_goal && grid.has_terrain()).then_some(Measure::Cost(End::Goal)),
            (!grid.is_uniform()).then_some(Measure::Moves),
        ];
        let origins = std::iter::once(Vec::from_iter(origin)).chain(all_goals);
        origins.flat_map(move |origins| {
            measures
                .into_iter()
                .flatten()
                .map(move |measure| Self::new(grid, origins.clone(), measure))
        })
    }

    fn new(grid: &Grid, origins: Vec<Cell>, measure: Measure) -> Self {
        let truth = match measure {
            Measure::Cost(from) => Distances::cheapest(grid, from, &origins),
            Measure::Moves => Distances::by(Algorithm::Bfs, grid, End::Start, &origins),
        };
        Self { origins, measure, truth }
    }

    pub fn is_origin(&self, cell: Cell) -> bool {
        self.origins.binary_search(&cell).is_ok()
    }

    pub fn distance(&self, cell: Cell) -> Option<Cost> {
        self.truth.get(cell)
    }

    /// The distance of `cell` by way of its neighbour in that direction.
    pub fn distance_through(&self, grid: &Grid, cell: Cell, way: Direction) -> Option<Cost> {
        let neighbour = grid.beyond(cell, way);
        let cost = match self.measure {
            Measure::Cost(End::Start) => grid.cost(way, cell),
            Measure::Cost(End::Goal) => grid.cost(way, neighbour),
            Measure::Moves => Cost::STRAIGHT,
        };
        Some(self.distance(neighbour)? + cost)
    }
}
