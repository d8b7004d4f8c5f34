//! Flood numbers that are repaired as walls are found, and only where they are asked for.
//!
//! Finding a wall never lowers a number, so an old one is a lower bound, and a good estimate for A*.
//! A number is exact while its chain of downhill moves to a target is whole. To repair one is to
//! search from its cell to the nearest such chain. This is Tree Adaptive A*.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::{Patchwork, SparseCosts};
use crate::maze::{Cell, Cost, Direction, Grid};
use crate::search::Query;

const CUT_OFF: Cost = Cost(u64::MAX / 2);

/// What is known of the way from a cell to a target.
#[derive(Clone, Copy, Default, PartialEq)]
enum Link {
    #[default]
    Doubted,
    Downhill(Direction),
    NoWay,
}

/// Each cell's distance to the targets, on a map whose moves only ever get worse.
pub struct Flood {
    query: Query,
    /// What each number has been raised to, unless it is still the query's estimate.
    raised: SparseCosts,
    links: Patchwork<Link>,
    /// During a repair: each cell's cost from where that began.
    costs: SparseCosts,
    /// By least f. Among equals an exact cell comes first, and then the one furthest on.
    heap: BinaryHeap<(Reverse<Cost>, bool, Cost, Cell)>,
}

impl Flood {
    /// `grid` only decides how large the tables are.
    pub fn new(grid: &Grid, query: Query) -> Self {
        Self {
            query,
            raised: SparseCosts::for_routes(grid),
            links: Patchwork::new(grid.size()),
            costs: SparseCosts::for_routes(grid),
            heap: BinaryHeap::new(),
        }
    }

    pub fn query(&self) -> &Query {
        &self.query
    }

    /// Starts again with other targets, in no more time than the old numbers took.
    pub fn aim(&mut self, query: Query) {
        self.query = query;
        self.raised.clear();
        self.links.clear();
    }

    /// The exact number of `cell`, unless it is cut off from the targets.
    pub fn number(&mut self, map: &Grid, cell: Cell) -> Option<Cost> {
        if !self.is_exact(cell) {
            self.repair(map, cell);
        }
        Some(self.at_least(map, cell)).filter(|&number| number < CUT_OFF)
    }

    /// Whether a move is the first of a cheapest way to a target.
    pub fn is_downhill(&mut self, map: &Grid, cell: Cell, way: Direction) -> bool {
        let Some(here) = self.number(map, cell) else { return false };
        let next = map.beyond(cell, way);
        let cost = self.query.cost(map, cell, way, next);
        self.at_least(map, next) + cost <= here && self.number(map, next) == Some(here - cost)
    }

    /// Takes the news that a move from `cell` has got worse. Whatever flowed that way is in doubt.
    pub fn doubt(&mut self, map: &Grid, cell: Cell) {
        let Link::Downhill(way) = self.links.get(cell) else { return };
        let next = map.beyond(cell, way);
        let through = self.query.cost(map, cell, way, next) + self.at_least(map, next);
        if map.exits(cell).has(way) && through == self.at_least(map, cell) {
            return;
        }
        let mut upstream = vec![cell];
        while let Some(cell) = upstream.pop() {
            self.links.set(cell, Link::Doubted);
            let flows_here = |&(way, next): &(Direction, Cell)| {
                self.links.get(next) == Link::Downhill(way.opposite())
            };
            upstream.extend(map.neighbours(cell).filter(flows_here).map(|(_, next)| next));
        }
    }

    #[inline]
    fn is_exact(&self, cell: Cell) -> bool {
        self.links.get(cell) != Link::Doubted || self.query.is_target(cell)
    }

    #[inline]
    fn at_least(&self, map: &Grid, cell: Cell) -> Cost {
        match self.links.get(cell) {
            Link::NoWay => CUT_OFF,
            _ => self.raised.get(cell).unwrap_or_else(|| self.query.estimate(map, cell)),
        }
    }

    fn repair(&mut self, map: &Grid, first: Cell) {
        self.reach(map, first, Cost::ZERO);
        let mut joined = None;
        while let Some((Reverse(f), is_exact, g, cell)) = self.heap.pop() {
            if g != self.cost(cell) {
                continue;
            }
            if is_exact {
                joined = Some((cell, f)).filter(|_| f < CUT_OFF);
                break;
            }
            for (way, next) in map.neighbours(cell) {
                self.reach(map, next, g + self.query.cost(map, cell, way, next));
            }
        }
        if let Some((cell, _)) = joined {
            self.link_back(map, cell);
        }
        let mut costs = std::mem::take(&mut self.costs);
        costs.for_each(|cell, cost| match joined {
            // No cell on the way can be nearer to a target than the first, less the way to it.
            Some((_, total)) if total > cost + self.at_least(map, cell) => {
                self.raised.set(cell, total - cost)
            }
            Some(_) => {}
            None => self.links.set(cell, Link::NoWay),
        });
        costs.clear();
        self.costs = costs;
        self.heap.clear();
    }

    #[inline]
    fn cost(&self, cell: Cell) -> Cost {
        self.costs.get(cell).unwrap_or(CUT_OFF)
    }

    #[inline]
    fn reach(&mut self, map: &Grid, cell: Cell, g: Cost) {
        if g < self.cost(cell) {
            self.costs.set(cell, g);
            self.heap.push((Reverse(g + self.at_least(map, cell)), self.is_exact(cell), g, cell));
        }
    }

    /// Links the way by which the repair came to an exact cell.
    fn link_back(&mut self, map: &Grid, mut cell: Cell) {
        while self.cost(cell) > Cost::ZERO {
            let leads_here = |&(back, before): &(Direction, Cell)| {
                let cost = self.query.cost(map, before, back.opposite(), cell);
                self.cost(cell).0.checked_sub(cost.0) == Some(self.cost(before).0)
                    && !self.is_exact(before)
            };
            let (back, before) =
                map.neighbours(cell).find(leads_here).expect("it was reached from a neighbour");
            self.links.set(before, Link::Downhill(back.opposite()));
            cell = before;
        }
    }
}
