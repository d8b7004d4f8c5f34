//! What an algorithm provides. The built-in ones and yours implement the same trait.

use std::ops::ControlFlow;

use super::{Backtracking, Event, Query, Unsuited};
use crate::maze::{Cell, Cost, End, Grid, Point};

/// A search that can be taken one step at a time.
///
/// [`Algorithm::of`](super::Algorithm::of) makes it a solver like any other. Every call gets the same
/// grid and query. `examples/own_search.rs` has a whole one.
pub trait Machine: Sized {
    /// Its name, and what is true of it.
    const ABOUT: About;

    /// The search before its first step.
    fn start(grid: &Grid, query: &Query) -> Self;

    /// Takes a step, and tells `observe` what it did. It is not called again after it breaks.
    fn step(&mut self, grid: &Grid, query: &Query, observe: &mut impl FnMut(Event)) -> Step;

    /// How many cells are waiting in its queue, heap or stack.
    fn frontier_len(&self) -> usize;

    /// How many different cells it has visited.
    fn visited(&self) -> u64;

    /// Its advances and retreats, if it counts them.
    fn backtracking(&self) -> Option<Backtracking> {
        None
    }

    /// Fails if the algorithm does not apply to `grid`.
    fn suits(_grid: &Grid) -> Result<(), Unsuited> {
        Ok(())
    }

    /// The viewer's caption for a step: what it did, and why.
    fn explain(moment: &Moment) -> String {
        format!("It {} at distance {}.", moment.event.describe(moment.grid), moment.event.distance)
    }
}

/// Whether a search goes on after a step.
pub type Step = ControlFlow<Ending>;

/// How a [`Machine`] stops.
#[derive(Clone, Debug)]
pub enum Ending {
    /// With the cells of a route, from either end. Further steps then lay it, a move each.
    Found(Vec<Cell>),
    /// With a route that it has itself reported, as [`Action::Route`](super::Action::Route) events.
    Shown(Vec<Cell>),
    /// It has proved that the ends are not connected.
    NoRoute,
    /// It is going in circles.
    Stuck,
}

/// The facts about an algorithm that the rest of meiro needs.
#[derive(Clone, Copy, Debug)]
pub struct About {
    pub(crate) name: &'static str,
    pub(crate) summary: &'static str,
    pub(crate) from: End,
    pub(crate) promise: Promise,
    pub(crate) frontier: Frontier,
    pub(crate) recording: Recording,
}

impl About {
    /// A search from the start that keeps a queue and promises nothing. The summary follows the
    /// word "it", as in "floods in waves".
    pub const fn new(name: &'static str, summary: &'static str) -> Self {
        let (promise, frontier, recording) = (Promise::Nothing, Frontier::Queue, Recording::Full);
        Self { name, summary, from: End::Start, promise, frontier, recording }
    }

    /// Sets the end that it starts from unless it is reversed.
    pub const fn starting_from(self, from: End) -> Self {
        Self { from, ..self }
    }

    /// Sets what is always true of its routes.
    pub const fn promising(self, promise: Promise) -> Self {
        Self { promise, ..self }
    }

    /// Sets how the viewer lists its frontier.
    pub const fn keeping(self, frontier: Frontier) -> Self {
        Self { frontier, ..self }
    }

    /// Opts in to [`Recording::Compact`].
    pub(super) const fn compact(self) -> Self {
        Self { recording: Recording::Compact, ..self }
    }
}

/// What is always true of an algorithm's routes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Promise {
    /// No route costs less.
    Cheapest,
    /// No route has fewer moves.
    FewestMoves,
    /// They only arrive.
    Nothing,
}

/// How an algorithm keeps the cells that it has yet to deal with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Frontier {
    /// The cells that the latest step visited.
    Wave,
    /// The cells that it has queued, taken in an order of its own.
    Queue,
    /// The cells that it has queued, taken by a rank.
    Heap(Rank),
    /// The cells that it has visited and not retreated from.
    Stack,
    /// It keeps none.
    None,
}

/// What a heap is ordered by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rank {
    /// g, the cost so far.
    Distance,
    /// h, the estimate of what is left.
    Estimate,
    /// f = g + h.
    Total,
}

/// How much a replay keeps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Recording {
    /// Every event.
    Full,
    /// No queueing, which is worked out again from the visits. That is right only for a search that
    /// visits a cell once, and then offers each neighbour the way through it.
    Compact,
}

/// A machine's running counts.
pub(super) struct Counts {
    pub frontier_len: usize,
    pub visited: u64,
    pub backtracking: Option<Backtracking>,
}

impl Counts {
    #[inline]
    pub fn of(machine: &impl Machine) -> Self {
        let (frontier_len, visited) = (machine.frontier_len(), machine.visited());
        Self { frontier_len, visited, backtracking: machine.backtracking() }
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
#[derive(Clone, Copy)]
pub struct Moment<'a> {
    /// The grid that was searched.
    pub grid: &'a Grid,
    /// What the search was asked.
    pub query: &'a Query,
    /// The number of the step, from 1.
    pub step: u64,
    /// The step's latest event, passing over the queueing that it led to.
    pub event: Event,
    /// The event that came before it, in any step.
    pub(crate) previous: Option<Event>,
    /// How many events the step has recorded.
    pub(crate) events: u32,
    /// Whether the machine stopped at this step.
    pub(crate) is_last: bool,
    /// The state of any cell after those events.
    pub(crate) status: &'a dyn Fn(Cell) -> Option<Status>,
}

impl Moment<'_> {
    /// Where the event is.
    pub fn point(&self) -> Point {
        self.grid.point(self.event.cell)
    }

    /// The estimate from there.
    pub fn estimate(&self) -> Cost {
        self.query.estimate(self.grid, self.event.cell)
    }
}
