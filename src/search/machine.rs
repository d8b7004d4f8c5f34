//! What an algorithm provides. The built-in ones and yours implement the same trait.

use std::ops::ControlFlow;

use super::{About, Backtracking, Driving, Event, Explanation, Moment, Query};
use crate::maze::{Cell, Grid};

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

    /// How far it has driven and turned, if it is a mouse.
    fn driving(&self) -> Option<Driving> {
        None
    }

    /// Fails if the algorithm does not apply to `grid`.
    fn suits(_grid: &Grid) -> Result<(), Unsuited> {
        Ok(())
    }

    /// The viewer's caption for a step: what it did, and why.
    fn explain(moment: &Moment) -> Explanation {
        format!("It {} at distance {}.", moment.event.describe(moment.grid), moment.event.distance)
            .into()
    }
}

/// Whether a search goes on after a step.
pub type Step = ControlFlow<Ending>;

/// How a [`Machine`] stops.
#[derive(Clone, Debug)]
#[non_exhaustive]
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

/// Why a solver cannot run on a maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Unsuited {
    /// The maze has no start.
    #[error("the maze has no start")]
    NoStart,
    /// The maze has no goal.
    #[error("the maze has no goal")]
    NoGoal,
    /// The algorithm of this name would apply with [`Moves::Eight`](crate::maze::Moves::Eight).
    #[error("{0} needs diagonal moves")]
    NeedsDiagonals(&'static str),
    /// The algorithm does not apply, for this reason.
    #[error("{0}")]
    Algorithm(&'static str),
}

/// What a [`Machine`]'s type says, as a value.
#[derive(Clone, Copy)]
pub(crate) struct Definition {
    pub about: About,
    pub suits: fn(&Grid) -> Result<(), Unsuited>,
    pub explain: fn(&Moment) -> Explanation,
}

impl Definition {
    pub const fn of<M: Machine>() -> Self {
        Self { about: M::ABOUT, suits: M::suits, explain: M::explain }
    }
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
