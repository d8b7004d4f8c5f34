//! What a search is told of a recorded step, in order to explain it.

use super::{Event, Query};
use crate::maze::{Cell, Cost, Direction, Grid, Point};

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
    /// Set inside a step, while the search looks at one neighbour.
    pub(crate) neighbour: Option<Neighbour>,
    /// How many events the step has recorded.
    pub(crate) events: u32,
    /// The last of those.
    pub(crate) latest: Event,
    /// Whether the step has no more to come.
    pub(crate) is_whole: bool,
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

/// A neighbour that a search looks at, and what comes of it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Neighbour {
    pub from: Cell,
    pub way: Direction,
    pub cell: Cell,
    /// Its distance by this move.
    pub offered: Cost,
    /// What the search knew of it.
    pub before: Option<(Status, Cost)>,
    /// Whether it is labelled, queued or improved.
    pub is_taken: bool,
}

impl Neighbour {
    /// Says where it looks, and then `rest`.
    pub fn explain(self, grid: &Grid, line: usize, rest: &str) -> Explanation {
        let (from, to) = (grid.point(self.from), grid.point(self.cell));
        Explanation::of_line(line, format!("From {from} it looks {} at {to}, {rest}.", self.way))
            .naming(self.cell, "")
    }
}

/// What the viewer says of a step.
#[derive(Clone, Debug, Default)]
pub struct Explanation {
    pub(crate) text: String,
    pub(crate) line: Option<usize>,
    pub(crate) cells: Vec<(Cell, String)>,
}

impl Explanation {
    /// A caption that lights this line of the pseudocode, counted from 0.
    pub fn of_line(line: usize, text: impl Into<String>) -> Self {
        Self { line: Some(line), ..text.into().into() }
    }

    /// Highlights a cell that the caption names, with a score on it unless that is empty.
    pub fn naming(mut self, cell: Cell, score: impl ToString) -> Self {
        self.cells.push((cell, score.to_string()));
        self
    }
}

/// A caption alone.
impl From<String> for Explanation {
    fn from(text: String) -> Self {
        Self { text, ..Self::default() }
    }
}
