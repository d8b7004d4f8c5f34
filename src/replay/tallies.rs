//! What one pass along a tape can count.

use super::counters::{CellSet, Counter};
use super::route_index::RouteIndex;
use super::tape::Tape;
use crate::maze::{Cost, Grid};
use crate::search::{Action, Frontier};

#[derive(Default)]
pub(super) struct Tallies {
    pub first_visits: Counter,
    /// Only a stack's are counted.
    pub advances: Counter,
    /// Those of a nested run are left to its tape.
    pub retreats: Counter,
    pub route: RouteIndex,
    /// The greatest distance.
    pub reach: Cost,
}

impl Tallies {
    pub fn of(tape: &Tape, grid: &Grid, frontier: Frontier) -> Self {
        let mut tallies = Self::default();
        let mut visited = CellSet::new(grid.size());
        for (tick, event) in tape.events() {
            tallies.reach = tallies.reach.max(event.distance);
            match event.action {
                Action::Visit => {
                    if visited.insert(event.cell) {
                        tallies.first_visits.add(tick);
                    }
                    if frontier == Frontier::Stack {
                        tallies.advances.add(tick);
                    }
                }
                Action::Retreat => tallies.retreats.add(tick),
                Action::Route => tallies.route.add(tick, grid.point(event.cell)),
                Action::Queue | Action::Jump { .. } => {}
            }
        }
        tallies
    }
}
