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
mod waiting;

pub(crate) use clock::{Clock, Position};
pub(crate) use compare::{first_difference, parting};
pub(crate) use history::State;
pub(crate) use outside::Outside;
pub(crate) use pyramid::{Pyramid, Summary};
pub(crate) use recorder::{Jump, Watch};
pub(crate) use tape::Tick;

use crate::maze::{Cell, Cost, Direction, Grid, Point};
use crate::search::{Action, Course, Event, Frontier, Report, Route, Solver, Status};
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
        self.first_visit(cell).or_else(|| self.history.first_queued(&self.tape, grid, cell))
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

    /// Where the search is working.
    pub fn head(&self, grid: &Grid, tick: Tick) -> Option<Cell> {
        let event = self.focus(tick)?.1;
        Some(match (event.action, event.via) {
            (Action::Retreat, Some(via)) => grid.beyond(event.cell, via.opposite()),
            _ => event.cell,
        })
    }

    /// The latest event, passing over the jumps that a visit led to.
    fn focus(&self, tick: Tick) -> Option<(Tick, Event)> {
        let recent = (tick.saturating_sub(8)..=tick)
            .rev()
            .filter_map(|tick| Some((tick, self.tape.get(tick)?)));
        recent
            .into_iter()
            .find(|(_, event)| event.action != Action::Queue || self.outside().is_some())
    }

    /// The cells of the wave, heap or stack, those next in line first. Of a heap, only one in `stride`.
    pub fn frontier_cells<'a>(
        &'a self,
        grid: &'a Grid,
        tick: Tick,
        stride: u32,
    ) -> Box<dyn Iterator<Item = Cell> + 'a> {
        match self.frontier {
            Frontier::Wave => {
                let wave =
                    self.steps.ticks(self.steps.containing(tick)).take_while(move |&at| at <= tick);
                Box::new(
                    wave.map_while(|at| {
                        self.tape.get(at).filter(|event| event.action == Action::Visit)
                    })
                    .map(|event| event.cell),
                )
            }
            Frontier::Heap(_) | Frontier::Unknown => {
                Box::new(self.waiting.cells(&self.tape, &self.history, grid, tick, stride))
            }
            Frontier::Stack => Box::new(
                self.head(grid, tick)
                    .into_iter()
                    .flat_map(move |head| self.way_back(grid, head, tick)),
            ),
            Frontier::None => Box::new(std::iter::empty()),
        }
    }

    /// About how many cells the frontier has: on a long run, the most in the steps around `tick`.
    pub fn frontier_size(&self, tick: Tick) -> u32 {
        let step = self.steps.containing(tick);
        self.frontier_sizes.peak(step..=step)
    }

    /// The height of a backtracker's stack.
    pub fn depth(&self, tick: Tick) -> u32 {
        let tick = tick.min(self.route.first().map_or(tick, |first| first - 1));
        tick.saturating_sub(2 * self.retreats.up_to(tick))
    }

    /// The cells from `cell` back toward where the search began, by the links as they stood.
    pub fn way_back(&self, grid: &Grid, cell: Cell, tick: Tick) -> impl Iterator<Item = Cell> {
        let mut via: Option<Direction> = None;
        let mut at = tick;
        let first = self.state(grid, cell, tick).map(|_| cell);
        std::iter::successors(first, move |&cell| {
            // A cell that was jumped over has no link of its own: keep straight on.
            if let Some(state) = self
                .state(grid, cell, at)
                .filter(|state| via.is_none() || state.status != Status::Queued)
            {
                // Going back in time too keeps a walk that crossed itself from looping.
                let link = if self.frontier == Frontier::Stack {
                    state.since
                } else {
                    self.first_visit(cell).filter(|&first| first <= at).unwrap_or(state.since)
                };
                via = if state.status == Status::Queued {
                    state.via
                } else {
                    self.tape.get(link)?.via
                };
                at = link;
            }
            let back = via?.opposite();
            grid.exits(cell).has(back).then(|| grid.beyond(cell, back))
        })
    }

    /// The cell from which `cell` was reached.
    pub fn parent(&self, grid: &Grid, cell: Cell, tick: Tick) -> Option<Cell> {
        let is_visited = |&cell: &Cell| self.first_visit(cell).is_some_and(|first| first <= tick);
        self.way_back(grid, cell, tick).skip(1).find(is_visited)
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
