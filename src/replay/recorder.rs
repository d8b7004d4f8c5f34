//! The observer that turns a run into a [`Replay`].

use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};

use super::history::History;
use super::route::RouteIndex;
use super::steps::Steps;
use super::tally::{Counter, Samples};
use super::tape::{Tape, Tick};
use super::waiting::Waiting;
use super::{Author, Pyramid, Replay};
use crate::maze::{Cell, Cost, Grid, Maze};
use crate::search::{Action, Event, Footprint, Frontier, Search, Solver, Unsuited, cheapest_route};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Jump {
    pub tick: Tick,
    pub from: Cell,
    pub to: Cell,
}

/// Lets another thread follow a recording, and call it off.
#[derive(Debug, Default)]
pub(crate) struct Watch {
    events: AtomicU32,
    cancelled: AtomicBool,
}

impl Watch {
    pub fn events(&self) -> u32 {
        self.events.load(Relaxed)
    }

    pub fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }
}

pub(super) struct Recorder {
    pub tape: Tape,
    pub steps: Steps,
    footprint: Footprint,
    frontier_sizes: Samples,
    jumps: Vec<Jump>,
}

impl Recorder {
    pub fn new(grid: &Grid, footprint: Footprint) -> Self {
        Self {
            tape: Tape::new(grid),
            steps: Steps::default(),
            footprint,
            frontier_sizes: Samples::default(),
            jumps: Vec::new(),
        }
    }

    #[inline]
    pub fn see(&mut self, event: Event) {
        match event.action {
            Action::Queue if self.footprint == Footprint::Sweep => return,
            Action::Jump { from } => {
                self.jumps.push(Jump { tick: self.tape.len() + 1, from, to: event.cell })
            }
            _ => {}
        }
        self.tape.push(event);
    }

    #[inline]
    pub fn end_step(&mut self, frontier_size: usize) {
        if self.tape.len() == self.steps.last_end() {
            self.tape.push_idle();
        }
        self.steps.push(self.tape.len());
        self.frontier_sizes.add(self.steps.count(), frontier_size);
    }

    /// Builds the indexes. The search's own memory is free by now, so the two never add up.
    pub fn finish(
        self,
        grid: &Grid,
        author: Author,
        frontier: Frontier,
        cheapest: Option<Cost>,
    ) -> Replay {
        let Self { tape, steps, footprint, frontier_sizes, jumps } = self;
        let queues = matches!(frontier, Frontier::Heap(_) | Frontier::Unknown);
        let history = match (footprint, &author) {
            (Footprint::Sweep, Author::Solver { course, .. }) => {
                History::of_sweep(&tape, grid, queues.then(|| course.clone()))
            }
            _ => History::of_wander(&tape, grid),
        };
        let (mut first_visits, mut retreats) = (Counter::default(), Counter::default());
        let (mut route, mut reach) = (RouteIndex::default(), Cost::ZERO);
        let along_tape = || {
            for (tick, event) in tape.events() {
                reach = reach.max(event.distance);
                let is_first =
                    || footprint == Footprint::Sweep || history.first_visit(event.cell) == tick;
                match event.action {
                    Action::Visit if is_first() => first_visits.add(tick),
                    Action::Retreat => retreats.add(tick),
                    Action::Route => route.add(tick, grid.point(event.cell)),
                    _ => {}
                }
            }
        };
        let overview = || Pyramid::new(grid.size(), |cell| history.first_visit(cell));
        let waiting =
            || if queues { Waiting::of(&tape, &history, grid) } else { Waiting::default() };
        let (((), overview), waiting) = rayon::join(|| rayon::join(along_tape, overview), waiting);
        Replay {
            author,
            steps,
            frontier,
            frontier_sizes,
            reach,
            cheapest,
            tape,
            history,
            overview,
            waiting,
            route,
            jumps,
            first_visits,
            retreats,
        }
    }
}

impl Replay {
    /// Runs `solver` to its end, or gives `None` if that is called off.
    pub fn record(solver: Solver, maze: &Maze, watch: &Watch) -> Result<Option<Self>, Unsuited> {
        let (grid, about) = (maze.grid(), solver.algorithm.about());
        let (course, mut search) = (solver.course(maze)?, Search::new(solver, maze)?);
        let mut recorder = Recorder::new(grid, about.footprint);
        while !search.is_over() {
            search.step(maze, &mut |event| recorder.see(event));
            recorder.end_step(search.frontier_len());
            watch.events.store(recorder.tape.len(), Relaxed);
            if watch.cancelled.load(Relaxed) {
                return Ok(None);
            }
        }
        let report = search.finish(maze);
        let own = report.route().map(|route| route.cost());
        let cheapest = if solver.is_optimal(grid) {
            own
        } else {
            cheapest_route(maze).map(|route| route.cost())
        };
        Ok(Some(recorder.finish(
            grid,
            Author::Solver { solver, course, report },
            about.frontier,
            cheapest,
        )))
    }
}
