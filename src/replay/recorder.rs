//! The observer that turns a run into a [`Replay`].

use std::sync::Arc;

use super::counters::{Counter, Samples};
use super::history::History;
use super::nesting::Nesting;
use super::pyramid::Pyramid;
use super::route_index::RouteIndex;
use super::run::Run;
use super::steps::Steps;
use super::tape::{Pattern, Tape};
use super::waiting::Waiting;
use super::wrong_turn::WrongTurns;
use super::{Board, Replay};
use crate::maze::{Cell, Cost, Grid};
use crate::search::{About, Action, Event, Frontier, Query, Rank, Recording};

#[derive(Clone)]
pub(super) struct Recorder {
    pub tape: Tape,
    pub steps: Steps,
    /// For a compact recording, what its queueing is worked out from.
    compact: Option<Query>,
    frontier_sizes: Samples,
    /// The first and last cells that it has had to do with. A draft has no need to look at the rest.
    bounds: [Cell; 2],
}

impl Recorder {
    /// One that keeps every event whole.
    pub fn new(grid: &Grid) -> Self {
        Self::keeping(grid, Pattern::Unknown, None)
    }

    /// One that leaves out what follows from the way that an algorithm works.
    pub fn for_algorithm(grid: &Grid, about: About, query: &Query) -> Self {
        let pattern = match (about.recording, about.frontier) {
            (Recording::Nested, _) => Pattern::Nested,
            (_, Frontier::Heap(Rank::Total)) => Pattern::Ranked(query.clone()),
            _ => Pattern::Unknown,
        };
        Self::keeping(grid, pattern, (about.recording == Recording::Compact).then(|| query.clone()))
    }

    fn keeping(grid: &Grid, pattern: Pattern, compact: Option<Query>) -> Self {
        let origins = compact.as_ref().map_or(&[][..], Query::origins);
        Self {
            bounds: [
                origins.first().copied().unwrap_or(Cell(u32::MAX)),
                origins.last().copied().unwrap_or(Cell(0)),
            ],
            tape: Tape::new(grid, pattern),
            steps: Steps::default(),
            compact,
            frontier_sizes: Samples::default(),
        }
    }

    #[inline]
    pub fn see(&mut self, event: Event) {
        self.bounds = [self.bounds[0].min(event.cell), self.bounds[1].max(event.cell)];
        if event.action != Action::Queue || self.compact.is_none() {
            self.tape.push(event);
        }
    }

    #[inline]
    pub fn end_step(&mut self, frontier_size: usize) {
        if self.tape.len() == self.steps.last_end() {
            self.tape.push_idle();
        }
        self.steps.push(self.tape.len());
        self.frontier_sizes.add(self.steps.count(), frontier_size);
    }

    /// Builds the indexes. The search's own memory is free by now, and so is that which judges its
    /// route before they are begun, so the three never add up.
    pub fn finish(self, board: &Arc<Board>, run: Box<dyn Run>, frontier: Frontier) -> Replay {
        let Self { tape, steps, compact, frontier_sizes, bounds: [first, last] } = self;
        let cells = || (first.0..last.0 + 1).map(Cell);
        let wrong_turns = WrongTurns::of(&*run, &tape, board, frontier);
        let (grid, visits_once) = (board.grid(), compact.is_some());
        let queues = matches!(frontier, Frontier::Heap(_) | Frontier::Queue);
        let history = match compact {
            Some(query) => History::compact(&tape, grid, queues.then_some(query)),
            None => History::full(&tape, grid, cells()),
        };
        let [mut first_visits, mut advances] = [(); 2].map(|()| Counter::default());
        let mut retreats = tape.nesting().map(Nesting::retreats).cloned().unwrap_or_default();
        let (mut route, mut reach) = (RouteIndex::default(), Cost::ZERO);
        let along_tape = || {
            for (tick, event) in tape.events() {
                reach = reach.max(event.distance);
                match event.action {
                    Action::Visit if visits_once || history.first_visit(event.cell) == tick => {
                        first_visits.add(tick)
                    }
                    Action::Retreat => retreats.add(tick),
                    Action::Route => route.add(tick, grid.point(event.cell)),
                    _ => {}
                }
                if frontier == Frontier::Stack && event.action == Action::Visit {
                    advances.add(tick);
                }
            }
        };
        let rows = grid.point(first).y..grid.point(last).y + 1;
        let overview = || Pyramid::new(grid.size(), rows, |cell| history.first_visit(cell));
        let waiting = || {
            if queues { Waiting::of(&tape, &history, grid, cells()) } else { Waiting::default() }
        };
        let (((), overview), waiting) = rayon::join(|| rayon::join(along_tape, overview), waiting);
        Replay {
            wrong_turns,
            board: Arc::clone(board),
            run,
            steps,
            frontier,
            frontier_sizes,
            reach,
            tape,
            history,
            overview,
            lifetimes: Default::default(),
            waiting,
            route,
            first_visits,
            advances,
            retreats,
        }
    }
}
