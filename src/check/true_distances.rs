//! The true distances that a trace is held to.

use std::sync::Arc;

use super::{Expect, Line, Task, Trace};
use crate::maze::{Cell, Cost, Direction, End, Grid};
use crate::search::{Algorithm, Distances};

/// What all of a trace's distances are measured by.
#[derive(Clone)]
pub(super) struct Yardstick {
    /// From where it begins.
    pub near: Arc<TrueDistances>,
    /// From the other end, if it searches from there too.
    pub far: Option<Arc<TrueDistances>>,
    /// The distance of an origin.
    pub zero: f64,
}

impl Yardstick {
    /// Every fair one for the trace, the usual one first.
    pub fn all(trace: &Trace, task: Task) -> Vec<Self> {
        let origin =
            trace.origin(task).and_then(|(_, spot)| task.maze.grid().floor(spot.point()).ok());
        let fars = match origin.and_then(|origin| second_origin(trace, task, origin)) {
            Some(second) => Vec::from_iter(TrueDistances::all(task, Some(second)).map(Some)),
            None => vec![None],
        };
        let with_fars = |near: Arc<TrueDistances>| {
            fars.iter().map(move |far| Self {
                near: Arc::clone(&near),
                far: far.clone(),
                zero: 0.0,
            })
        };
        TrueDistances::all(task, origin).flat_map(with_fars).collect()
    }

    pub fn sides(&self) -> impl Iterator<Item = &TrueDistances> {
        [Some(&*self.near), self.far.as_deref()].into_iter().flatten()
    }

    /// From the nearer end.
    pub fn distance(&self, cell: Cell) -> Option<Cost> {
        self.sides().filter_map(|side| side.distance(cell)).min()
    }
}

/// The other end, if the trace begins again there instead of arriving.
fn second_origin(trace: &Trace, task: Task, origin: Cell) -> Option<Cell> {
    let (maze, grid) = (task.maze, task.maze.grid());
    let entered = || trace.lines.iter().filter_map(|line| Some((line, task.cell(line.entry()?)?)));
    let is_other_end =
        |cell| if maze.is_goal(origin) { Some(cell) == maze.start() } else { maze.is_goal(cell) };
    let (earlier, (line, end)) =
        entered().enumerate().find(|&(_, (_, cell))| is_other_end(cell))?;
    let is_at_zero = matches!(line, Line::Visit(_, belief, _) | Line::Queue(_, belief, _) if belief.get() == Some(0.0));
    // A half that begins after the other has spread, and does nothing more, is a wrong distance.
    let is_arrival = earlier > 2 && entered().nth(earlier + 1).is_none();
    let is_beside = |(_, cell)| grid.neighbours(end).any(|(_, next)| next == cell);
    (maze.is_end(origin) && (is_at_zero && !is_arrival || !entered().take(earlier).any(is_beside)))
        .then_some(end)
}

/// One honest way to measure distance from one end.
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
    /// A search from a goal may start from all of them, and may pay for the cells that it enters or
    /// for those that it leaves.
    fn all(Task { maze, rubric }: Task, origin: Option<Cell>) -> impl Iterator<Item = Arc<Self>> {
        let grid = maze.grid();
        let from_goal = origin.is_some_and(|origin| maze.is_goal(origin));
        let all_goals = (from_goal && maze.goals().len() > 1).then(|| maze.goals().to_vec());
        let measures: &[_] = match rubric.expect {
            Expect::FewestMoves => &[Measure::Moves],
            _ if from_goal && grid.has_terrain() => {
                &[Measure::Cost(End::Start), Measure::Cost(End::Goal)]
            }
            _ => &[Measure::Cost(End::Start)],
        };
        let origins = std::iter::once(Vec::from_iter(origin)).chain(all_goals);
        origins.flat_map(move |origins| {
            measures.iter().map(move |&measure| Arc::new(Self::new(grid, origins.clone(), measure)))
        })
    }

    fn new(grid: &Grid, origins: Vec<Cell>, measure: Measure) -> Self {
        let truth = match measure {
            Measure::Cost(from) => Distances::cheapest(grid, from, &origins),
            Measure::Moves => Distances::by(Algorithm::Bfs, grid, End::Start, &origins),
        };
        Self { origins, measure, truth }
    }

    /// The same measure, on a grid with other moves.
    pub fn on(&self, grid: &Grid) -> Self {
        Self::new(grid, self.origins.clone(), self.measure)
    }

    /// From the same cells, counting moves.
    pub fn in_moves(&self, grid: &Grid) -> Self {
        Self::new(grid, self.origins.clone(), Measure::Moves)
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
