//! What one pass along a tape can count.

use super::counters::Counter;
use super::nesting::Nesting;
use super::route_index::RouteIndex;
use super::tape::Tape;
use crate::maze::{Cost, Grid};
use crate::search::{Action, Frontier};

#[derive(Default)]
pub(super) struct Tallies {
    pub first_visits: Counter,
    /// Only a stack's are counted.
    pub advances: Counter,
    pub retreats: Counter,
    pub route: RouteIndex,
    /// The greatest distance.
    pub reach: Cost,
}

impl Tallies {
    pub fn of(tape: &Tape, grid: &Grid, frontier: Frontier) -> Self {
        let retreats = tape.nesting().map(Nesting::retreats).cloned().unwrap_or_default();
        let mut tallies = Self { retreats, ..Self::default() };
        let mut visited = vec![0_u64; grid.size().area().div_ceil(64)];
        for (tick, event) in tape.events() {
            tallies.reach = tallies.reach.max(event.distance);
            match event.action {
                Action::Visit => {
                    let (word, bit) =
                        (&mut visited[event.cell.index() / 64], 1 << (event.cell.0 % 64));
                    if std::mem::replace(word, *word | bit) & bit == 0 {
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
