//! The observer that turns a run into a [`Replay`].

use std::sync::Arc;

use super::counters::{Counter, Samples};
use super::history::History;
use super::pyramid::Pyramid;
use super::route_index::RouteIndex;
use super::run::Run;
use super::steps::Steps;
use super::tape::{Tape, Tick};
use super::waiting::Waiting;
use super::wrong_turn::WrongTurns;
use super::{Board, Replay};
use crate::maze::{Cell, Cost, Grid};
use crate::search::{Action, Event, Frontier, Query};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Jump {
    pub tick: Tick,
    pub from: Cell,
    pub to: Cell,
}

#[derive(Clone)]
pub(super) struct Recorder {
    pub tape: Tape,
    pub steps: Steps,
    /// For a compact recording, what its queueing is worked out from.
    compact: Option<Query>,
    frontier_sizes: Samples,
    jumps: Vec<Jump>,
}

impl Recorder {
    pub fn new(grid: &Grid, compact: Option<Query>) -> Self {
        Self {
            tape: Tape::new(grid),
            steps: Steps::default(),
            compact,
            frontier_sizes: Samples::default(),
            jumps: Vec::new(),
        }
    }

    #[inline]
    pub fn see(&mut self, event: Event) {
        match event.action {
            Action::Queue if self.compact.is_some() => return,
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
    pub fn finish(self, board: &Arc<Board>, run: Box<dyn Run>, frontier: Frontier) -> Replay {
        let Self { tape, steps, compact, frontier_sizes, jumps } = self;
        let (grid, visits_once) = (board.grid(), compact.is_some());
        let queues = matches!(frontier, Frontier::Heap(_) | Frontier::Queue);
        let history = match compact {
            Some(query) => History::compact(&tape, grid, queues.then_some(query)),
            None => History::full(&tape, grid),
        };
        let [mut first_visits, mut advances, mut retreats] = [(); 3].map(|()| Counter::default());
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
        let overview = || Pyramid::new(grid.size(), |cell| history.first_visit(cell));
        let waiting =
            || if queues { Waiting::of(&tape, &history, grid) } else { Waiting::default() };
        let (((), overview), waiting) = rayon::join(|| rayon::join(along_tape, overview), waiting);
        let replay = Replay {
            wrong_turns: WrongTurns::default(),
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
            jumps,
            first_visits,
            advances,
            retreats,
        };
        Replay { wrong_turns: WrongTurns::of(&replay), ..replay }
    }
}
