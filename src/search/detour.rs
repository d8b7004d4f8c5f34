//! Where a route loses to the cheapest.

use std::ops::Range;

use super::{Distances, Route};
use crate::maze::{Cell, Cost, Grid};

/// Consecutive moves that each lose something, named by the first of them.
///
/// A move's loss is its cost, plus the cheapest cost to a goal after it, less that before it. So a
/// route's detours add up to what it costs beyond the cheapest.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Detour {
    /// Where the first move begins.
    pub from: Cell,
    /// Where it ends.
    pub to: Cell,
    /// What the moves lose together.
    pub extra: Cost,
    /// Which moves of the route they are, counted from 0.
    pub moves: Range<usize>,
}

impl Route {
    /// Its detours in order, given [`Distances::to_goal`] for its maze.
    pub fn detours(&self, grid: &Grid, to_goal: &Distances) -> Vec<Detour> {
        self.each_detour(grid, to_goal).collect()
    }

    /// The same one at a time, as a long route can have millions.
    pub(crate) fn each_detour(
        &self,
        grid: &Grid,
        to_goal: &Distances,
    ) -> impl Iterator<Item = Detour> {
        let rest = |cell| to_goal.get(cell).expect("a route's cells lead to a goal");
        let loss = move |pair: &[Cell]| grid.route_cost(pair) + rest(pair[1]) - rest(pair[0]);
        let mut losses = self.cells().windows(2).map(loss).enumerate();
        std::iter::from_fn(move || {
            let (first, extra) = losses.find(|&(_, loss)| loss > Cost::ZERO)?;
            let (from, to) = (self.cells()[first], self.cells()[first + 1]);
            let mut detour = Detour { from, to, extra, moves: first..first + 1 };
            for (index, loss) in losses.by_ref().take_while(|&(_, loss)| loss > Cost::ZERO) {
                (detour.extra, detour.moves.end) = (detour.extra + loss, index + 1);
            }
            Some(detour)
        })
    }
}

impl Distances {
    /// The cells after `cell` on a cheapest way to a goal, if these are the distances to one.
    pub(crate) fn downhill(&self, grid: &Grid, cell: Cell) -> impl Iterator<Item = Cell> {
        let next = move |&cell: &Cell| {
            let is_cheapest = |&(way, next): &(_, Cell)| {
                self.get(next).map(|rest| rest + grid.cost(way, next)) == self.get(cell)
            };
            grid.neighbours(cell).find(is_cheapest).map(|(_, next)| next)
        };
        std::iter::successors(Some(cell), next).skip(1)
    }
}
