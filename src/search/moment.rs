//! What a search is told of a recorded step, in order to explain it.

use super::{Event, Query};
use crate::maze::{Cell, Cost, Grid, Point};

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
