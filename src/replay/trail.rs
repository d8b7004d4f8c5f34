//! Where a search is, what it has yet to do, and how it got there.

use super::{Replay, Tick};
use crate::maze::{Cell, Direction, Grid};
use crate::search::{Action, Event, Frontier, Status};

impl Replay {
    /// Where the search is working.
    pub fn head(&self, grid: &Grid, tick: Tick) -> Option<Cell> {
        let event = self.focus(tick)?.1;
        Some(match (event.action, event.via) {
            (Action::Retreat, Some(via)) => grid.beyond(event.cell, via.opposite()),
            _ => event.cell,
        })
    }

    /// The latest event, passing over the jumps that a visit led to.
    pub(super) fn focus(&self, tick: Tick) -> Option<(Tick, Event)> {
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
}
