//! A recorded run. Any cell's state at any moment is a look-up, so a frame is a pure function of a
//! replay and a [`Tick`], and seeking costs the same as stepping.

mod clock;
mod compare;
mod history;
mod narrate;
mod outside;
mod pyramid;
mod recorder;
mod route;
mod steps;
mod tally;
mod tape;
#[cfg(test)]
mod tests;
mod trail;
mod waiting;

pub(crate) use clock::{Clock, Position};
pub(crate) use compare::{first_difference, parting};
pub(crate) use history::State;
pub(crate) use outside::Outside;
pub(crate) use pyramid::{Pyramid, Summary};
pub(crate) use recorder::{Jump, Watch};
pub(crate) use tape::Tick;

use crate::maze::{Cell, Cost, Grid, Point};
use crate::search::{Course, Event, Frontier, Report, Route, Solver};
use history::{History, NEVER};
use route::RouteIndex;
use steps::Steps;
use tally::{Counter, Samples};
use tape::Tape;
use waiting::Waiting;

pub(crate) struct Replay {
    pub author: Author,
    pub steps: Steps,
    pub frontier: Frontier,
    /// The size of the frontier along the run.
    pub frontier_sizes: Samples,
    /// The greatest distance in the run, which fixes the gradient once and for all.
    pub reach: Cost,
    /// What a cheapest route costs, if the maze has one.
    pub cheapest: Option<Cost>,
    tape: Tape,
    history: History,
    /// The first visit to each block of cells.
    overview: Pyramid<Tick>,
    waiting: Waiting,
    route: RouteIndex,
    jumps: Vec<Jump>,
    first_visits: Counter,
    retreats: Counter,
}

/// Who made a run.
pub(crate) enum Author {
    Solver { solver: Solver, course: Course, report: Report },
    Outside(Outside),
}

impl Replay {
    /// The tick at which the run is over.
    pub fn end(&self) -> Tick {
        self.tape.len()
    }

    /// The final route, from start to goal.
    pub fn route(&self) -> Option<&Route> {
        match &self.author {
            Author::Solver { report, .. } => report.route(),
            Author::Outside(outside) => outside.audit.route.as_ref(),
        }
    }

    pub fn outside(&self) -> Option<&Outside> {
        match &self.author {
            Author::Solver { .. } => None,
            Author::Outside(outside) => Some(outside),
        }
    }

    /// Whether the distances are the search's own, and so worth printing.
    pub fn has_distances(&self) -> bool {
        self.outside().is_none_or(|outside| outside.gives_distances)
    }

    /// The event that brought the run to `tick`.
    pub fn event(&self, tick: Tick) -> Option<Event> {
        self.tape.get(tick)
    }

    #[inline]
    pub fn state(&self, grid: &Grid, cell: Cell, tick: Tick) -> Option<State> {
        self.history.state(&self.tape, grid, cell, tick)
    }

    /// When the run first visits `cell`, if it ever does.
    pub fn first_visit(&self, cell: Cell) -> Option<Tick> {
        Some(self.history.first_visit(cell)).filter(|&tick| tick != NEVER)
    }

    /// When the run first visits `cell` or, failing that, queues it.
    pub fn reached_at(&self, grid: &Grid, cell: Cell) -> Option<Tick> {
        self.first_visit(cell).or_else(|| self.history.first_queued(grid, cell))
    }

    /// The cell visited first in the square of `span` cells a side at `corner`, if any is by `tick`.
    #[inline]
    pub fn pioneer(&self, corner: Point, span: u32, tick: Tick) -> Option<Event> {
        let first = self.overview.sample(corner, span, |cell| self.history.first_visit(cell));
        if first <= tick { self.tape.get(first) } else { None }
    }

    /// How many different cells have been visited.
    pub fn visited(&self, tick: Tick) -> u32 {
        self.first_visits.up_to(tick)
    }

    /// The jumps made by `tick`, oldest first.
    pub fn jumps(&self, tick: Tick) -> &[Jump] {
        &self.jumps[..self.jumps.partition_point(|jump| jump.tick <= tick)]
    }

    /// The route as far as it is laid, or at least all of that between two corners.
    /// Only one cell in `stride` is given.
    pub fn route_within(
        &self,
        corners: (Point, Point),
        stride: u32,
        tick: Tick,
    ) -> impl Iterator<Item = Event> {
        self.route.ticks_within(corners, stride, tick).filter_map(|tick| self.tape.get(tick))
    }
}
