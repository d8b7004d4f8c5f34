//! The observer that turns a run into a [`Replay`].

use std::sync::Arc;

use super::counters::Samples;
use super::extent::Extent;
use super::history::History;
use super::pyramid::Pyramid;
use super::run::Run;
use super::steps::Steps;
use super::tallies::Tallies;
use super::tape::{Pattern, Tape};
use super::waiting::Waiting;
use super::wrong_turn::WrongTurns;
use super::{Board, Replay};
use crate::maze::Grid;
use crate::search::{About, Action, Event, Frontier, Query, Rank, Recording};

#[derive(Clone)]
pub(super) struct Recorder {
    pub tape: Tape,
    pub steps: Steps,
    /// For a compact recording, what its queueing is worked out from.
    compact: Option<Query>,
    frontier_sizes: Samples,
    extent: Extent,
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
        let mut extent = Extent::empty(grid.size());
        compact.iter().flat_map(Query::origins).for_each(|&origin| extent.include(origin));
        Self {
            extent,
            tape: Tape::new(grid, pattern),
            steps: Steps::default(),
            compact,
            frontier_sizes: Samples::default(),
        }
    }

    #[inline]
    pub fn see(&mut self, event: Event) {
        self.extent.include(event.cell);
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
        let Self { tape, steps, compact, frontier_sizes, extent } = self;
        let wrong_turns = WrongTurns::of(&*run, &tape, board, frontier);
        let (grid, queues) =
            (board.grid(), matches!(frontier, Frontier::Heap(_) | Frontier::Queue));
        let history = || match compact {
            Some(query) => History::compact(&tape, grid, queues.then_some(query)),
            None => History::full(&tape, grid, extent.cells()),
        };
        let (history, Tallies { first_visits, advances, retreats, route, reach }) =
            rayon::join(history, || Tallies::of(&tape, grid, frontier));
        let (overview, waiting) = rayon::join(
            || {
                Pyramid::new(
                    grid.size(),
                    |rows| extent.touches(rows),
                    |cell| history.first_visit(cell),
                )
            },
            || {
                if queues {
                    Waiting::of(&tape, &history, grid, extent.cells())
                } else {
                    Waiting::default()
                }
            },
        );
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
