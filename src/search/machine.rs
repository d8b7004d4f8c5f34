//! What every algorithm provides.

use std::ops::ControlFlow;

use super::{Backtracking, Course, Event};
use crate::maze::{Cell, Cost, End, Grid, Point};

/// Whether a search goes on after a step.
pub(super) type Step = ControlFlow<Ending>;

pub(super) enum Ending {
    /// The route, from either end.
    Found(Vec<Cell>),
    NoRoute,
    Stuck,
}

/// A search that can be taken one step at a time. Its origins are never among its targets.
pub(super) trait Machine: Sized {
    const ABOUT: About;

    /// Why the algorithm does not apply to `grid`, and what to use instead.
    fn objection(_grid: &Grid) -> Option<&'static str> {
        None
    }

    fn start(grid: &Grid, course: Course) -> Self;

    fn step(&mut self, grid: &Grid, observe: &mut impl FnMut(Event)) -> Step;

    fn frontier_len(&self) -> usize;

    fn tally(&self) -> Tally;

    /// Says in plain words what a recorded step did, and why.
    fn explain(moment: &Moment) -> String;

    /// Kept out of line, so that each machine's loop has the registers to itself.
    #[inline(never)]
    fn run(&mut self, grid: &Grid, steps: &mut u64, observe: &mut impl FnMut(Event)) -> Ending {
        loop {
            *steps += 1;
            if let ControlFlow::Break(ending) = self.step(grid, observe) {
                return ending;
            }
        }
    }
}

/// The facts about an algorithm that the rest of the program needs.
#[derive(Clone, Copy)]
pub(crate) struct About {
    pub name: &'static str,
    pub summary: &'static str,
    /// The end that it starts from unless reversed.
    pub from: End,
    pub promise: Promise,
    pub frontier: Frontier,
    pub footprint: Footprint,
}

/// What is always true of an algorithm's routes.
#[derive(Clone, Copy)]
pub(crate) enum Promise {
    Cheapest,
    FewestMoves,
    Nothing,
}

/// How an algorithm keeps the cells that it has yet to deal with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Frontier {
    /// The cells of the latest step.
    Wave,
    /// Queued cells, taken by a rank.
    Heap(Rank),
    /// The trail back to the origin.
    Stack,
    /// Queued cells, taken in an order that only another program knows.
    Unknown,
    None,
}

/// What a heap is ordered by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rank {
    /// g, the cost so far.
    Distance,
    /// h, the estimate of what is left.
    Estimate,
    /// f = g + h.
    Total,
}

impl Rank {
    #[inline]
    pub fn of(self, distance: Cost, estimate: Cost) -> Cost {
        match self {
            Self::Distance => distance,
            Self::Estimate => estimate,
            Self::Total => distance + estimate,
        }
    }
}

/// How much a recording of an algorithm has to keep.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Footprint {
    /// It visits a cell once and queues only a visited cell's neighbours, so its visits say it all.
    Sweep,
    /// Anything else.
    Wander,
}

pub(super) struct Tally {
    pub visited: u64,
    pub backtracking: Option<Backtracking>,
}

impl Tally {
    pub fn visited(visited: u64) -> Self {
        Self { visited, backtracking: None }
    }
}

/// The last thing that a search did to a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Status {
    Queued,
    Visited,
    Abandoned,
}

/// A recorded step, as far as it has been played.
pub(crate) struct Moment<'a> {
    pub grid: &'a Grid,
    pub course: &'a Course,
    pub step: u64,
    /// The step's latest event other than a queueing.
    pub event: Event,
    /// The event that came before it, in any step.
    pub previous: Option<Event>,
    /// How many events the step has recorded.
    pub events: u32,
    /// The state of any cell after those events.
    pub status: &'a dyn Fn(Cell) -> Option<Status>,
}

impl Moment<'_> {
    pub fn point(&self) -> Point {
        self.grid.point(self.event.cell)
    }
}
