//! A whole run in a few ticks for each square, so that a frame of a million squares is one quick pass.

use std::sync::Arc;

use super::history::NEVER;
use super::{Lattice, Replay, Tick};
use crate::maze::Cost;
use crate::search::{Event, Side, Status};

/// What becomes of a square, going by the first of its cells to be visited.
#[derive(Clone, Copy)]
pub(crate) struct Lifetime {
    pub visited: Tick,
    /// When it is backed out of for the last time.
    pub abandoned: Tick,
    /// When the route first enters the square.
    pub routed: Tick,
    /// Its distance, as [`Replay::share_of_reach`] gives it.
    pub share: u8,
    pub side: Side,
}

impl Replay {
    /// A distance out of 255, which is the greatest in the run.
    #[inline]
    pub fn share_of_reach(&self, distance: Cost) -> u8 {
        (256.0 * distance.value() / (self.reach.value() + 1.0)) as u8
    }

    pub fn lifetimes(&self, lattice: &Lattice) -> Arc<Vec<Lifetime>> {
        let blank = Lifetime {
            visited: NEVER,
            abandoned: NEVER,
            routed: NEVER,
            share: 0,
            side: Side::Near,
        };
        let (end, retreats) = (self.at(self.end()), self.retreats().up_to(self.end()) > 0);
        self.lifetimes.get(lattice, || {
            let mut lifetimes = lattice.sample(blank, |corner, span| {
                let visited =
                    self.overview.sample(corner, span, |cell| self.history.first_visit(cell));
                let Some(Event { cell, distance, side, .. }) = self.tape.get(visited) else {
                    return blank;
                };
                let last = if retreats { end.state(cell) } else { None };
                let abandoned = last
                    .filter(|last| last.status == Status::Abandoned)
                    .map_or(NEVER, |last| last.since);
                Lifetime { visited, abandoned, share: self.share_of_reach(distance), side, ..blank }
            });
            for (tick, point, _) in end.route_cells(lattice.window(end.grid().size())) {
                lattice
                    .indexes_of(point)
                    .for_each(|index| lifetimes[index].routed = tick.min(lifetimes[index].routed));
            }
            lifetimes
        })
    }
}
